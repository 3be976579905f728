#include "server/games/tiles/dracones/solitaire.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"

namespace ludus::games::dracones {
namespace {

// Adjectives have no locative. They take the case that it looks like: domī meae, but Athēnīs doctīs and rūrī paternō.
latin::Slot as_it_agrees(const tiles::Face& face, const latin::Slot& reading) {
  latin::Slot slot = reading.agreement();
  if (slot.grammatical_case != latin::Case::locative) return slot;
  const bool is_like_genitive = slot.number == latin::Number::singular && face.word_with(reading).column != "3";
  slot.grammatical_case = is_like_genitive ? latin::Case::genitive : latin::Case::ablative;
  return slot;
}

std::vector<std::string> disagreements(const latin::Slot& one, const latin::Slot& other) {
  std::vector<std::string> properties;
  if (one.grammatical_case != other.grammatical_case) properties.emplace_back("case");
  if (one.number != other.number) properties.emplace_back("number");
  if (one.gender != other.gender) properties.emplace_back("gender");
  return properties;
}

std::string praise_for(const tiles::Judgement& match) {
  if (match.readings.empty()) return "The PRAEMIUM pair.";
  const latin::Slot shared = std::max(match.readings[0].agreement(), match.readings[1].agreement());
  const bool is_locative = shared.grammatical_case == latin::Case::locative;
  return fmt::format("{} {}.", is_locative ? "Together they are" : "Both are", latin::name_of(shared));
}

}  // namespace

Solitaire::Solitaire(const Dealt& dealt) : Race(dealt, dealt.tiles.size(), false) {
  Pile pile{Layout({dealt.tiles.begin(), dealt.tiles.end()}), dealt.tiles};
  for (Tile& tile : pile.tiles) tile.gather_readings();
  copies_.assign(seats(), {pile.layout.all()});
  pile_ = std::make_shared<Pile>(std::move(pile));
}

void Solitaire::require_present(Seat seat, TileId id) const {
  if (id >= pile_->tiles.size() || !copies_[seat].remaining[id])
    throw Refusal("no_such_tile", "That tile is not on the table.");
}

void Solitaire::require_readable(Seat seat, TileId id) const {
  require_present(seat, id);
  if (pile_->layout.is_covered(id, copies_[seat].remaining)) {
    throw Refusal("not_free", "That tile is covered. Take the ones on top of it first.");
  }
}

// A noun goes with an adjective, and PRAEMIUM with PRAEMIUM.
bool Solitaire::can_pair(TileId one, TileId other) const {
  const Kind first = pile_->tiles[one].kind;
  const Kind second = pile_->tiles[other].kind;
  return first == Kind::praemium || second == Kind::praemium ? first == second : first != second;
}

// The two readings that differ least. Nothing if a tile has none in that scope.
std::optional<tiles::Judgement> Solitaire::judge(TileId one, TileId other, tiles::Scope scope) const {
  if (pile_->tiles[one].kind == Kind::praemium) return Judgement{.tiles = {one, other}};
  std::optional<Judgement> best;
  for (const latin::Slot& first : pile_->tiles[one].in(scope)) {
    for (const latin::Slot& second : pile_->tiles[other].in(scope)) {
      std::vector<std::string> fails = disagreements(as_it_agrees(face(one), first), as_it_agrees(face(other), second));
      if (!best || fails.size() < best->fails.size()) best = {{one, other}, {first, second}, std::move(fails)};
    }
  }
  return best;
}

// A reading from outside the level is named only if it does better.
tiles::Judgement Solitaire::judge_match(const TileIds& ids) const {
  const Judgement best = judge(ids[0], ids[1], tiles::Scope::all).value();
  const std::optional<Judgement> inside = judge(ids[0], ids[1], tiles::Scope::level);
  return inside && inside->fails.size() == best.fails.size() ? *inside : best;
}

Solitaire::Decision Solitaire::decide(const TakePair& action, const Occasion& occasion) const {
  const Seat seat = occasion.seat;
  const TileIds& ids = action.ids;
  require_moves_left(seat);
  for (const TileId id : ids) require_present(seat, id);
  for (const TileId id : ids) {
    require_readable(seat, id);
    if (pile_->layout.is_free(id, copies_[seat].remaining)) continue;
    throw Refusal("not_free", "\"{tile}\" is not free: both its north and its south side are blocked.",
                  {{"tile", face(id).text}});
  }
  if (!can_pair(ids[0], ids[1])) {
    throw Refusal("not_a_pair", "Choose one noun and one adjective, or the two PRAEMIUM tiles.");
  }
  const Judgement judgement = judge_match(ids);
  if (!judgement.fails.empty()) return wrong_match(tiles::MoveType::match, judgement, occasion);

  const bool is_praemium = judgement.readings.empty();
  tiles::Success success{tiles::MoveType::match, seat, is_praemium ? points_for_praemium : points_for_a_pair, ids};
  if (tiles_left(seat) == ids.size()) success.ends = tiles::Status::cleared;
  return right_move(success, praise_for(judgement));
}

// Two free tiles that match by readings inside the level. Words come before PRAEMIUM, as there is more to learn there.
std::optional<tiles::Judgement> Solitaire::free_match(Seat seat) const {
  const TileIds free = pile_->layout.free_tiles(copies_[seat].remaining);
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

Solitaire::Decision Solitaire::decide(const Claim&, const Occasion& occasion) const {
  const Seat seat = occasion.seat;
  require_moves_left(seat);
  if (const std::optional<Judgement> match = free_match(seat)) {
    return wrong_claim(
        {*match, tiles::MoveType::no_more, seat, -tiles::cost_of_wrong_claim, if_true(copies_[seat].has_claimed)},
        "There is still a pair among the free tiles.");
  }
  return right_move({.seat = seat, .ends = tiles::Status::no_more}, "No pair is left among the free tiles.");
}

void Solitaire::apply(const tiles::Success& success, const Moment& moment) {
  Race::apply(success, moment);
  if (!success.tiles) return;
  copies_[success.seat].has_claimed = false;
  for (const TileId id : *success.tiles) copies_[success.seat].remaining.reset(id);
}

void Solitaire::apply(const tiles::Mistake& mistake, const Moment& moment) {
  Race::apply(mistake, moment);
  copies_[mistake.seat].has_claimed |= mistake.is_claim();
}

void Solitaire::apply(const Arrival& arrival, const Moment& moment) {
  Race::apply(arrival, moment);
  copies_.push_back({pile_->layout.all()});
}

void Solitaire::describe(const tiles::Success& success, Changes& changes) const {
  Race::describe(success, changes);
  if (success.ends) return;
  const Layout& layout = pile_->layout;
  const Remaining& now = copies_[success.seat].remaining;
  Remaining before = now;
  for (const TileId id : success.tiles.value()) before.set(id);

  size_t place = 0;
  const auto path = [&place] { return fmt::format("/state/tiles/{}", place); };
  for (TileId id = 0; id < pile_->tiles.size(); ++id) {
    if (before[id] && !now[id]) changes.remove_for(success.seat, path());
    if (!now[id]) continue;
    if (layout.is_covered(id, before) != layout.is_covered(id, now) ||
        layout.is_free(id, before) != layout.is_free(id, now)) {
      changes.replace_for(success.seat, path(), shown_tile(id, now));
    }
    ++place;
  }
}

ShownTile Solitaire::shown_tile(TileId id, const Remaining& remaining) const {
  ShownTile shown{pile_->layout.positions()[id], id, pile_->layout.is_free(id, remaining)};
  if (!pile_->layout.is_covered(id, remaining)) {
    shown.text = pile_->tiles[id].text;
    shown.kind = pile_->tiles[id].kind;
  }
  return shown;
}

OwnView Solitaire::view(const Viewer& viewer) const {
  OwnView own{own_race_view(viewer)};
  for (TileId id = 0; viewer.seat && id < pile_->tiles.size(); ++id) {
    if (has_taken(*viewer.seat, id)) continue;
    own.tiles.push_back(shown_tile(id, copies_[*viewer.seat].remaining));
    if (viewer.is_paused) own.tiles.back().text.reset();
  }
  return own;
}

CommonView Solitaire::common_view(const Viewer& viewer) const {
  const auto positions = pile_->layout.positions();
  return {common_race_view(viewer), std::ranges::max(positions, {}, &Position::x).x + 2,
          std::ranges::max(positions, {}, &Position::y).y + 1};
}

std::string Solitaire::title() const { return fmt::format("Dracones, {} tiles", pile_->tiles.size()); }

std::string Solitaire::verdict_on(const Judgement& wrong_match) const {
  const auto reading = [&](size_t place) {
    return fmt::format("{} as {}", face(wrong_match.tiles[place]).text, latin::name_of(wrong_match.readings[place]));
  };
  return fmt::format("They differ in {}, even with {} and {}.", list_of(wrong_match.fails), reading(0), reading(1));
}

}  // namespace ludus::games::dracones
