#include "server/games/tiles/parimpar/hand.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/ascii.hpp"
#include "server/games/tiles/parimpar/level.hpp"

namespace ludus::games::parimpar {
namespace {

tiles::Judgement judgement_of(const tiles::TileIds& ids, const Choice& choice) {
  tiles::Judgement judgement{.tiles = ids, .readings = {choice.readings.begin(), choice.readings.end()}};
  for (const Property property : choice.fails) judgement.fails.emplace_back(enumerator_name(property));
  return judgement;
}

std::string_view value_of(std::string_view property, Colour colour, const latin::Slot& reading) {
  constexpr std::string_view none = "none";
  const auto name = [none](const auto& feature) { return feature ? latin::name_of(*feature) : none; };
  if (property == enumerator_name(Property::person))
    return reading.person ? latin::name_of_person(*reading.person) : none;
  if (property == enumerator_name(Property::number)) return name(reading.number);
  if (property == enumerator_name(Property::mood)) return name(reading.mood);
  if (property == enumerator_name(Property::tense)) return name(reading.tense);
  if (property == enumerator_name(Property::voice)) return name(reading.voice);
  return enumerator_name(colour);
}

bool has_every_property(const latin::Slot& reading) { return reading.person.has_value(); }

}  // namespace

Hand::Hand(Dealt dealt)
    : Race(dealt, dealt.tiles.size(), dealt.shared),
      level_about_(Level::of(dealt.level).grammar()),
      tables_(dealt.shared ? 1 : seats(), Table(dealt.tiles.size())),
      help_(seats()) {
  for (Tile& tile : dealt.tiles) {
    tile.gather_readings();
    std::ranges::stable_partition(tile.readings, has_every_property);
  }
  dealt_ = std::make_shared<Dealt>(std::move(dealt));
}

void Hand::require_readable(Seat seat, TileId id) const {
  if (table_of(seat).has(id)) return;
  if (is_one_table() && table_of(seat).was_taken(id))
    throw Refusal("no_such_tile", "That tile has just been taken.").because("taken");
  throw Refusal("no_such_tile", "That tile is not on the table.");
}

void Hand::require_seen(TileId id, const Occasion& occasion) const {
  const auto origin = origins_.find(id);
  if (origin == origins_.end() || origin->second.seat == occasion.seat) return;
  if (occasion.now - origin->second.at < time_to_see_a_tile) {
    throw Refusal("table_changed", "New tiles have only just come. Look again.");
  }
}

std::array<Card, group_size> Hand::cards_of(std::span<const TileId> ids, tiles::Scope scope) const {
  const auto card = [&](size_t place) -> Card {
    const Tile& tile = dealt_->tiles[ids[place]];
    return {tile.colour, tile.in(scope)};
  };
  return {card(0), card(1), card(2)};
}

// Only readings with every property count, unless a tile of a fixed deal has none. One from outside the level is named
// only if it does better.
Choice Hand::choice_for(const TileIds& ids) const {
  std::array<Card, group_size> cards = cards_of(ids, tiles::Scope::all);
  if (std::ranges::all_of(cards, [](const Card& card) { return has_every_property(card.readings.front()); })) {
    for (Card& card : cards) {
      card.readings = {card.readings.begin(), std::ranges::partition_point(card.readings, has_every_property)};
    }
  }
  Choice best = best_choice(cards);
  cards = cards_of(ids, tiles::Scope::level);
  if (std::ranges::any_of(cards, [](const Card& card) { return card.readings.empty(); })) return best;
  Choice inside = best_choice(cards);
  const bool pays_less = best.fails.empty() && best.has_different_tenses() && !inside.has_different_tenses();
  return inside.fails.size() > best.fails.size() || pays_less ? best : inside;
}

tiles::Judgement Hand::judge_match(const TileIds& ids) const { return judgement_of(ids, choice_for(ids)); }

Hand::Decision Hand::decide(const TakeGroup& action, const Occasion& occasion) const {
  const Seat seat = occasion.seat;
  const TileIds& ids = action.ids;
  require_moves_left(seat);
  for (const TileId id : ids) require_readable(seat, id);
  const Choice choice = choice_for(ids);
  if (!choice.fails.empty()) return wrong_match(tiles::MoveType::group, judgement_of(ids, choice), occasion);

  tiles::Success success{.type = tiles::MoveType::group, .seat = seat, .tiles = ids};
  std::vector<std::string> reasons;
  const auto pay = [&](int64_t amount, std::string_view reason) {
    success.points += amount;
    reasons.push_back(fmt::format("{} for {}", amount, reason));
  };
  if (help_[seat].shown > 0) {
    pay(0, "a group after help");
  } else {
    pay(dealt_->level.value, "the group");
    if (choice.has_different_tenses()) pay(bonus_for_tenses, "three tenses");
  }
  if (tiles_left(seat) == group_size) {
    pay(bonus_for_clearing, "clearing the table");
    success.ends = tiles::Status::cleared;
  }
  return right_move(success, list_of(reasons) + ".");
}

// A group earns nothing after help, and proves nothing either.
std::optional<Attempt> Hand::attempt_in(const tiles::Success& success) const {
  std::optional<Attempt> attempt = Race::attempt_in(success);
  if (attempt && success.points == (success.ends ? bonus_for_clearing : 0)) attempt->fails = {"hint"};
  return attempt;
}

std::optional<tiles::TileIds> Hand::group_inside_level(const Table& table) const {
  TileIds open;
  for (const auto& [place, id] : table.open()) open.push_back(id);
  for (size_t first = 0; first < open.size(); ++first) {
    for (size_t second = first + 1; second < open.size(); ++second) {
      for (size_t third = second + 1; third < open.size(); ++third) {
        const std::array ids{open[first], open[second], open[third]};
        if (is_group(cards_of(ids, tiles::Scope::level))) return TileIds(ids.begin(), ids.end());
      }
    }
  }
  return std::nullopt;
}

Hand::Decision Hand::decide(const Claim& claim, const Occasion& occasion) const {
  const Seat seat = occasion.seat;
  const Table& table = table_of(seat);
  require_moves_left(seat);
  if (claim.version.value_or(table.version()) != table.version()) {
    throw Refusal("table_changed", "The table has just changed. Look again.");
  }
  if (!help_[seat].group.empty()) return decide_wrong_claim(seat, help_[seat].group);
  if (const auto group = group_inside_level(table)) {
    for (const auto& [place, id] : table.open()) require_seen(id, occasion);
    return decide_wrong_claim(seat, *group);
  }

  tiles::Success success{.seat = seat, .points = bonus_for_each_open_tile * std::ssize(table.open())};
  if (table.stack() == 0) success.ends = tiles::Status::no_more;
  return right_move(success, success.ends ? "No group is left." : "There was no group, so more tiles come.");
}

// The first wrong claim only costs. Each further one shows one more tile of the group, while there is one to show.
Hand::Decision Hand::decide_wrong_claim(Seat seat, const TileIds& group) const {
  const Help& help = help_[seat];
  tiles::Mistake mistake{judgement_of(group, best_choice(cards_of(group, tiles::Scope::level))),
                         tiles::MoveType::no_more, seat, -tiles::cost_of_wrong_claim, if_true(help.has_claimed)};
  if (!help.has_claimed)
    return wrong_claim(mistake, "There is still a group. Claim again to be shown one of its tiles.");
  if (help.shown == group_size) return wrong_claim(mistake, "The three tiles that are shown are a group.");
  mistake.points = -cost_of_help;
  mistake.shown = help.shown + 1;
  std::vector<std::string> texts;
  for (const TileId id : std::span(group).first(*mistake.shown)) texts.push_back(face(id).text);
  Decision decision =
      wrong_claim(mistake, fmt::format("There is a group with {}. Your next group pays nothing.", list_of(texts)));
  decision.could_use_reply = others_with(group, seat);
  return decision;
}

void Hand::apply(const tiles::Success& success, const Moment& moment) {
  Race::apply(success, moment);
  Table& table = tables_[is_one_table() ? 0 : success.seat];
  table.replace(success.tiles.value_or(TileIds()));
  help_[success.seat] = {};
  if (!is_one_table()) return;
  for (const auto& [place, id] : table.open()) {
    if (table.has_brought(id)) origins_[id] = {success.seat, moment.at};
  }
  for (Help& help : help_) {
    const bool is_intact =
        !help.group.empty() && std::ranges::all_of(help.group, [&table](TileId id) { return table.has(id); });
    if (!is_intact) help = {};
  }
}

void Hand::apply(const tiles::Mistake& mistake, const Moment& moment) {
  Race::apply(mistake, moment);
  help_[mistake.seat].has_claimed |= mistake.is_claim();
  if (mistake.shown) help_[mistake.seat] = {true, mistake.tiles, *mistake.shown};
}

void Hand::apply(const Arrival& arrival, const Moment& moment) {
  Race::apply(arrival, moment);
  help_.emplace_back();
  if (!is_one_table()) tables_.emplace_back(dealt_->tiles.size());
}

void Hand::describe(const tiles::Success& success, Changes& changes) const {
  Race::describe(success, changes);
  if (success.ends) return;
  const Seat seat = success.seat;
  const auto replace = [&](std::string_view path, const auto& value) {
    is_one_table() ? changes.replace_for_players(path, value) : changes.replace_for(seat, path, value);
  };
  const Table& table = table_of(seat);
  if (success.tiles && table.has_brought_three()) {
    for (const auto& [place, id] : table.open()) {
      if (table.has_brought(id)) replace(fmt::format("/state/tiles/{}", place), shown_tile(id, place));
    }
  } else {
    replace("/state/tiles", shown_tiles(table));
  }
  replace("/state/stack", table.stack());
  replace("/state/version", table.version());
  if (!is_one_table()) return changes.replace_for(seat, "/state/shown", shown_help(seat));

  // The mover's count too, or an older one that is still held back would overwrite their new standing.
  for (Seat viewer = 0; viewer < seats(); ++viewer) {
    changes.replace_for(viewer, "/state/shown", shown_help(viewer));
    changes.replace_standing(viewer, fmt::format("/state/players/{}/tiles_left", viewer), tiles_left(viewer));
  }
}

void Hand::describe(const tiles::Mistake& mistake, Changes& changes) const {
  Race::describe(mistake, changes);
  if (mistake.shown) changes.replace_for(mistake.seat, "/state/shown", shown_help(mistake.seat));
}

std::vector<ShownTile> Hand::shown_tiles(const Table& table) const {
  std::vector<ShownTile> open;
  for (const auto& [place, id] : table.open()) open.push_back(shown_tile(id, place));
  return open;
}

OwnView Hand::view(const Viewer& viewer) const {
  if (!viewer.seat) return {};
  const Table& table = table_of(*viewer.seat);
  OwnView own{own_race_view(viewer), shown_help(*viewer.seat), table.stack(), table.version(), shown_tiles(table)};
  if (viewer.is_paused) {
    for (ShownTile& tile : own.tiles) tile.text.reset();
  }
  return own;
}

std::string Hand::title() const {
  return fmt::format("Parimpar, {}{}", dealt_->level.name, is_one_table() ? ", at one table" : "");
}

std::string Hand::verdict_on(const Judgement& wrong_match) const {
  std::vector<std::string> failures;
  for (const std::string& property : wrong_match.fails) {
    std::array<std::string_view, group_size> values;
    for (size_t place = 0; place < group_size; ++place) {
      values.at(place) =
          value_of(property, dealt_->tiles[wrong_match.tiles[place]].colour, wrong_match.readings[place]);
    }
    failures.push_back(fmt::format("{} ({})", property, fmt::join(values, ", ")));
  }
  return fmt::format("They are neither all alike nor all different in {}.", list_of(failures));
}

}  // namespace ludus::games::parimpar
