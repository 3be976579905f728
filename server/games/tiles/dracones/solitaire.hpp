#pragma once

#include "server/games/tiles/dracones/options.hpp"
#include "server/games/tiles/race.hpp"

namespace ludus::games::dracones {

inline constexpr int64_t points_for_a_pair = 80;
inline constexpr int64_t points_for_praemium = 100;

struct Tile {
  Kind kind = Kind::praemium;
  tiles::Face face;
};

// A game of Dracones, in which each player has a copy of the deal.
class Solitaire final : public tiles::Race {
 public:
  explicit Solitaire(const Event& deal);
  std::unique_ptr<Game> clone() const override { return std::make_unique<Solitaire>(*this); }

 private:
  using TileId = tiles::TileId;
  using TileIds = tiles::TileIds;
  using Judgement = tiles::Judgement;

  struct Dealt {
    Layout layout;
    std::vector<Tile> tiles;
  };

  // rules.cpp
  MatchAction match_action() const override { return {"match", 2}; }
  Decision decide_match(Seat seat, const TileIds& ids, GameTime now) const override;
  Decision decide_claim(Seat seat, const Fields& action, GameTime now) const override;
  void require_readable(Seat seat, TileId id) const override;
  void require_present(Seat seat, TileId id) const;
  bool can_pair(TileId one, TileId other) const;
  std::optional<Judgement> judge(TileId one, TileId other, tiles::Scope scope) const;
  Judgement judge_match(const TileIds& ids) const override { return judge(ids[0], ids[1], tiles::Scope::all).value(); }
  std::optional<Judgement> free_match(Seat seat) const;
  void add_seat() override;
  void apply_move(Seat seat, const Event& move, GameTime at) override;
  size_t tiles_left(Seat seat) const override { return remaining_[seat].count(); }
  bool has_taken(Seat seat, TileId id) const override { return !remaining_[seat][id]; }

  // view.cpp
  std::string title() const override;
  Json setting() const override;
  Json table_view(std::optional<Seat> seat) const override;
  Json shown_tile(TileId id, const Remaining& remaining) const;
  void describe_move(Seat seat, const Event& move, Changes& changes) const override;
  const tiles::Face& face(TileId id) const override { return dealt_->tiles[id].face; }
  std::string verdict_on(const Judgement& wrong_match) const override;

  std::shared_ptr<const Dealt> dealt_;
  std::vector<Remaining> remaining_;  // by seat
  std::vector<bool> has_claimed_;     // by seat: wrongly, since the last pair was taken
};

}  // namespace ludus::games::dracones
