#include <fmt/format.h>

#include "protocol/refusal.hpp"
#include "server/games/tiles/dracones/solitaire.hpp"

namespace ludus::games::dracones {
namespace {

std::vector<std::string> disagreements(const latin::Slot& one, const latin::Slot& other) {
  std::vector<std::string> properties;
  if (one.grammatical_case != other.grammatical_case) properties.emplace_back("case");
  if (one.number != other.number) properties.emplace_back("number");
  if (one.gender != other.gender) properties.emplace_back("gender");
  return properties;
}

}  // namespace

Solitaire::Solitaire(const Event& deal) : Race(deal), has_claimed_(seats()) {
  std::vector<Position> positions;
  std::vector<Tile> dealt_tiles;
  for (const Json& tile : deal.at("tiles")) {
    positions.push_back({.z = tile.at("z"), .y = tile.at("y"), .x = tile.at("x")});
    const auto kind = Fields::of_options(tile).choice("kind", kind_names).value();
    dealt_tiles.push_back({static_cast<Kind>(kind), tiles::Face::from_stored(tile)});
  }
  dealt_ = std::make_shared<Dealt>(Dealt{Layout(std::move(positions)), std::move(dealt_tiles)});
  remaining_.assign(seats(), dealt_->layout.all());
}

void Solitaire::require_present(Seat seat, TileId id) const {
  if (id >= dealt_->tiles.size() || !remaining_[seat][id])
    throw Refusal("no_such_tile", "That tile is not on the table.");
}

void Solitaire::require_readable(Seat seat, TileId id) const {
  require_present(seat, id);
  if (dealt_->layout.is_covered(id, remaining_[seat])) {
    throw Refusal("not_free", "That tile is covered. Take the ones on top of it first.");
  }
}

// A noun goes with an adjective, and PRAEMIUM with PRAEMIUM.
bool Solitaire::can_pair(TileId one, TileId other) const {
  const Kind first = dealt_->tiles[one].kind;
  const Kind second = dealt_->tiles[other].kind;
  return first == Kind::praemium || second == Kind::praemium ? first == second : first != second;
}

// The two readings that differ least. Nothing if a tile has none in that scope.
std::optional<tiles::Judgement> Solitaire::judge(TileId one, TileId other, tiles::Scope scope) const {
  if (dealt_->tiles[one].kind == Kind::praemium) return Judgement{.tiles = {one, other}};
  std::optional<Judgement> best;
  for (const latin::Slot& first : dealt_->tiles[one].face.in(scope)) {
    for (const latin::Slot& second : dealt_->tiles[other].face.in(scope)) {
      std::vector<std::string> fails = disagreements(first, second);
      if (!best || fails.size() < best->fails.size()) best = {{one, other}, {first, second}, std::move(fails)};
    }
  }
  return best;
}

Decision Solitaire::decide_match(Seat seat, const TileIds& ids, GameTime now) const {
  for (const TileId id : ids) require_present(seat, id);
  for (const TileId id : ids) {
    require_readable(seat, id);
    if (dealt_->layout.is_free(id, remaining_[seat])) continue;
    throw Refusal("not_free", fmt::format("\"{}\" is not free: both its north and its south side are blocked.",
                                          dealt_->tiles[id].face.text));
  }
  if (!can_pair(ids[0], ids[1])) {
    throw Refusal("not_a_pair", "Choose one noun and one adjective, or the two PRAEMIUM tiles.");
  }
  const Judgement judgement = judge_match(ids);
  if (!judgement.fails.empty()) return wrong_match(seat, judgement, now);

  const bool is_praemium = judgement.readings.empty();
  Event move = move_event("match", seat, is_praemium ? points_for_praemium : points_for_a_pair);
  move["tiles"] = ids;
  if (tiles_left(seat) == ids.size()) move["ends"] = "cleared";
  return right_move(std::move(move), is_praemium ? "The PRAEMIUM pair."
                                                 : fmt::format("Both are {}.", latin::name_of(judgement.readings[0])));
}

// Two free tiles that match by readings inside the level. Words come before PRAEMIUM, as there is more to learn there.
std::optional<tiles::Judgement> Solitaire::free_match(Seat seat) const {
  const TileIds free = dealt_->layout.free_tiles(remaining_[seat]);
  std::optional<Judgement> praemium;
  for (const TileId one : free) {
    for (const TileId other : free) {
      if (other <= one || !can_pair(one, other)) continue;
      std::optional<Judgement> judgement = judge(one, other, tiles::Scope::level);
      if (!judgement || !judgement->fails.empty()) continue;
      if (!judgement->readings.empty()) return judgement;
      praemium = std::move(judgement);
    }
  }
  return praemium;
}

Decision Solitaire::decide_claim(Seat seat, const Fields& /*action*/, GameTime /*now*/) const {
  if (const std::optional<Judgement> match = free_match(seat)) {
    Event mistake = mistake_event("no_more", seat, tiles::cost_of_wrong_claim, *match);
    if (has_claimed_[seat]) mistake["again"] = true;
    return wrong_claim(std::move(mistake), "There is still a pair among the free tiles.");
  }
  Event move = move_event("no_more", seat, 0);
  move["ends"] = "no_more";
  return right_move(std::move(move), "No pair is left among the free tiles.");
}

void Solitaire::add_seat() {
  remaining_.push_back(dealt_->layout.all());
  has_claimed_.push_back(false);
}

void Solitaire::apply_move(Seat seat, const Event& move, GameTime /*at*/) {
  if (move.at("type") == "no_more") has_claimed_[seat] = true;
  if (move.at("type") != "match" || move.at("result") != "right") return;
  has_claimed_[seat] = false;
  for (const Json& id : move.at("tiles")) remaining_[seat].reset(id.get<TileId>());
}

}  // namespace ludus::games::dracones
