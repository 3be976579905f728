#pragma once

#include "server/games/tiles/dracones/messages.hpp"
#include "server/games/tiles/race.hpp"

namespace ludus::games::dracones {

inline constexpr int64_t points_for_a_pair = 80;
inline constexpr int64_t points_for_praemium = 100;

// A game of Dracones, in which each player has a copy of the deal.
class Solitaire final : public tiles::Race {
 public:
  using Dealt = dracones::Dealt;
  using Action = std::variant<TakePair, Claim, tiles::AskHint>;
  using Race::apply, Race::decide, Race::describe, Race::read;

  explicit Solitaire(const Dealt& dealt);

  static void read(const Json& sent, TakePair& action) { action.ids = tiles::read_tile_ids(sent, 2); }
  Decision decide(const TakePair& action, const Occasion& occasion) const;
  Decision decide(const Claim&, const Occasion& occasion) const;

  void apply(const tiles::Success& success, const Moment& moment) override;
  void apply(const tiles::Mistake& mistake, const Moment& moment) override;
  void apply(const Arrival& arrival, const Moment& moment) override;
  void describe(const tiles::Success& success, Changes& changes) const override;

  OwnView view(const Viewer& viewer) const;
  CommonView common_view(const Viewer& viewer) const;

 private:
  using TileId = tiles::TileId;
  using TileIds = tiles::TileIds;
  using Judgement = tiles::Judgement;

  // Copies of the game share this.
  struct Pile {
    Layout layout;
    std::vector<Tile> tiles;
  };

  struct Copy {
    Remaining remaining;
    bool has_claimed = false;  // wrongly, since the last pair was taken
  };

  const tiles::Face& face(TileId id) const override { return pile_->tiles.at(id); }
  Judgement judge_match(const TileIds& ids) const override;
  std::string verdict_on(const Judgement& wrong_match) const override;
  std::string title() const override;
  size_t tiles_left(Seat seat) const override { return copies_[seat].remaining.count(); }
  bool has_taken(Seat seat, TileId id) const override { return !copies_[seat].remaining[id]; }
  void require_readable(Seat seat, TileId id) const override;

  void require_present(Seat seat, TileId id) const;
  bool can_pair(TileId one, TileId other) const;
  std::optional<Judgement> judge(TileId one, TileId other, tiles::Scope scope) const;
  std::optional<Judgement> free_match(Seat seat) const;
  ShownTile shown_tile(TileId id, const Remaining& remaining) const;

  std::shared_ptr<const Pile> pile_;
  std::vector<Copy> copies_;  // by seat
};

}  // namespace ludus::games::dracones
