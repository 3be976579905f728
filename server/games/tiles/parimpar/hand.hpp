#pragma once

#include "server/games/tiles/parimpar/level.hpp"
#include "server/games/tiles/parimpar/table.hpp"

namespace ludus::games::parimpar {

inline constexpr int64_t bonus_for_tenses = 20;
inline constexpr int64_t bonus_for_clearing = 50;
inline constexpr int64_t bonus_for_each_open_tile = 2;
inline constexpr int64_t cost_of_help = 10;

// At a shared table, a tile that has lain for less than this was most likely meant for the one that it replaced.
inline constexpr GameTime time_to_see_a_tile{1500};

struct Tile {
  Colour colour = Colour::red;
  tiles::Face face;
};

// A game of Parimpar, at one table or at one for each player.
class Hand final : public tiles::Race {
 public:
  explicit Hand(const Event& deal);
  std::unique_ptr<Game> clone() const override { return std::make_unique<Hand>(*this); }

 private:
  using TileId = tiles::TileId;
  using TileIds = tiles::TileIds;
  using Judgement = tiles::Judgement;

  struct Dealt {
    Json level;
    std::vector<Tile> tiles;
  };

  // What a player's wrong claims have brought since their last group.
  struct Help {
    bool has_claimed = false;
    TileIds group;  // empty until a tile of it is shown
    size_t shown = 0;
  };

  // The move that brought a tile to a shared table.
  struct Arrival {
    Seat seat = 0;
    GameTime at{};
  };

  const Table& table_of(Seat seat) const { return tables_[is_shared_ ? 0 : seat]; }
  bool is_one_table() const override { return is_shared_; }
  size_t tiles_left(Seat seat) const override { return table_of(seat).tiles_left(); }
  bool has_taken(Seat seat, TileId id) const override { return table_of(seat).was_taken(id); }

  // rules.cpp
  MatchAction match_action() const override { return {"group", group_size}; }
  Decision decide_match(Seat seat, const TileIds& ids, GameTime now) const override;
  Decision decide_claim(Seat seat, const Fields& action, GameTime now) const override;
  Decision decide_wrong_claim(Seat seat, const TileIds& group) const;
  void require_readable(Seat seat, TileId id) const override;
  void require_seen(Seat seat, TileId id, GameTime now) const override;
  std::array<Card, group_size> cards_of(std::span<const TileId> ids, tiles::Scope scope) const;
  std::optional<TileIds> group_inside_level(const Table& table) const;
  Judgement judge_match(const TileIds& ids) const override;
  void add_seat() override;
  void apply_move(Seat seat, const Event& move, GameTime at) override;

  // view.cpp
  std::string title() const override;
  Json setting() const override {
    return {{"level", dealt_->level}, {"level_about", Level::read(dealt_->level).grammar()}};
  }
  Json table_view(std::optional<Seat> seat) const override;
  Json shown_help(Seat seat) const;
  Json shown_tile(TileId id, size_t place) const;
  Json shown_tiles(const Table& table) const;
  void describe_move(Seat seat, const Event& move, Changes& changes) const override;
  const tiles::Face& face(TileId id) const override { return dealt_->tiles[id].face; }
  Json described(TileId id) const override;
  std::string verdict_on(const Judgement& wrong_match) const override;

  std::shared_ptr<const Dealt> dealt_;
  bool is_shared_;
  std::vector<Table> tables_;
  std::vector<Help> help_;  // by seat
  std::map<TileId, Arrival> arrivals_;
};

}  // namespace ludus::games::parimpar
