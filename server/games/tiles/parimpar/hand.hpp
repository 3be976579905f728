#pragma once

#include "server/games/tiles/parimpar/messages.hpp"
#include "server/games/tiles/parimpar/table.hpp"
#include "server/games/tiles/race.hpp"

namespace ludus::games::parimpar {

inline constexpr int64_t bonus_for_tenses = 20;
inline constexpr int64_t bonus_for_clearing = 50;
inline constexpr int64_t bonus_for_each_open_tile = 2;
inline constexpr int64_t cost_of_help = 10;

// At a shared table, a tile that has lain for less than this was most likely meant for the one that it replaced.
inline constexpr GameTime time_to_see_a_tile{1500};

// A game of Parimpar, at one table or at one for each player.
class Hand final : public tiles::Race {
 public:
  using Dealt = parimpar::Dealt;
  using Action = std::variant<TakeGroup, Claim, tiles::AskHint>;
  using Race::apply, Race::attempt_in, Race::decide, Race::describe, Race::read;

  explicit Hand(Dealt dealt);

  static void read(const Json& sent, TakeGroup& action) { action.ids = tiles::read_tile_ids(sent, group_size); }
  static void read(const Json& sent, Claim& claim) {
    claim.version = Fields::of_request(sent).integer("version", 0, INT64_MAX);
  }
  Decision decide(const TakeGroup& action, const Occasion& occasion) const;
  Decision decide(const Claim& claim, const Occasion& occasion) const;

  void apply(const tiles::Success& success, const Moment& moment) override;
  void apply(const tiles::Mistake& mistake, const Moment& moment) override;
  void apply(const Arrival& arrival, const Moment& moment) override;
  void describe(const tiles::Success& success, Changes& changes) const override;
  void describe(const tiles::Mistake& mistake, Changes& changes) const override;

  std::optional<Attempt> attempt_in(const tiles::Success& success) const override;
  OwnView view(const Viewer& viewer) const;
  CommonView common_view(const Viewer& viewer) const { return {common_race_view(viewer), dealt_->level, level_about_}; }

 private:
  using TileId = tiles::TileId;
  using TileIds = tiles::TileIds;
  using Judgement = tiles::Judgement;

  // What a player's wrong claims have brought since their last group.
  struct Help {
    bool has_claimed = false;
    TileIds group;  // empty until a tile of it is shown
    size_t shown = 0;
  };

  // The move that brought a tile to a shared table.
  struct Origin {
    Seat seat = 0;
    GameTime at{};
  };

  const tiles::Face& face(TileId id) const override { return dealt_->tiles.at(id); }
  Omittable<std::string_view> colour_of(TileId id) const override { return enumerator_name(dealt_->tiles[id].colour); }
  Judgement judge_match(const TileIds& ids) const override;
  std::string verdict_on(const Judgement& wrong_match) const override;
  std::string title() const override;
  size_t tiles_left(Seat seat) const override { return table_of(seat).tiles_left(); }
  bool has_taken(Seat seat, TileId id) const override { return table_of(seat).was_taken(id); }
  void require_readable(Seat seat, TileId id) const override;
  void require_seen(TileId id, const Occasion& occasion) const override;

  const Table& table_of(Seat seat) const { return tables_[is_one_table() ? 0 : seat]; }
  Decision decide_wrong_claim(Seat seat, const TileIds& group) const;
  std::array<Card, group_size> cards_of(std::span<const TileId> ids, tiles::Scope scope) const;
  Choice choice_for(const TileIds& ids) const;
  std::optional<TileIds> group_inside_level(const Table& table) const;
  std::span<const TileId> shown_help(Seat seat) const { return std::span(help_[seat].group).first(help_[seat].shown); }
  ShownTile shown_tile(TileId id, size_t place) const { return {id, face(id).text, dealt_->tiles[id].colour, place}; }
  std::vector<ShownTile> shown_tiles(const Table& table) const;

  std::shared_ptr<const Dealt> dealt_;
  std::string level_about_;
  std::vector<Table> tables_;
  std::vector<Help> help_;  // by seat
  std::map<TileId, Origin> origins_;
};

}  // namespace ludus::games::parimpar
