#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "protocol/refusal.hpp"
#include "server/games/tiles/parimpar/hand.hpp"

namespace ludus::games::parimpar {
namespace {

tiles::Judgement judgement_of(const tiles::TileIds& ids, const Choice& choice) {
  tiles::Judgement judgement{.tiles = ids, .readings = {choice.readings.begin(), choice.readings.end()}};
  for (const Property property : choice.fails)
    judgement.fails.emplace_back(property_names.at(static_cast<size_t>(property)));
  return judgement;
}

}  // namespace

Hand::Hand(const Event& deal) : Race(deal), is_shared_(deal.at("shared")), help_(seats()) {
  Dealt dealt{.level = deal.at("level")};
  for (const Json& tile : deal.at("tiles")) {
    const auto colour = Fields::of_options(tile).choice("colour", colour_names).value();
    dealt.tiles.push_back({static_cast<Colour>(colour), tiles::Face::from_stored(tile)});
  }
  tables_.assign(is_shared_ ? 1 : seats(), Table(dealt.tiles.size()));
  dealt_ = std::make_shared<Dealt>(std::move(dealt));
}

void Hand::require_readable(Seat seat, TileId id) const {
  if (table_of(seat).has(id)) return;
  if (is_shared_ && table_of(seat).was_taken(id))
    throw Refusal("no_such_tile", "That tile has just been taken.").because("taken");
  throw Refusal("no_such_tile", "That tile is not on the table.");
}

void Hand::require_seen(Seat seat, TileId id, GameTime now) const {
  const auto arrival = arrivals_.find(id);
  if (arrival == arrivals_.end() || arrival->second.seat == seat) return;
  if (now - arrival->second.at < time_to_see_a_tile) {
    throw Refusal("table_changed", "New tiles have only just come. Look again.");
  }
}

std::array<Card, group_size> Hand::cards_of(std::span<const TileId> ids, tiles::Scope scope) const {
  const auto card = [&](size_t place) -> Card {
    const Tile& tile = dealt_->tiles[ids[place]];
    return {tile.colour, tile.face.in(scope)};
  };
  return {card(0), card(1), card(2)};
}

tiles::Judgement Hand::judge_match(const TileIds& ids) const {
  return judgement_of(ids, best_choice(cards_of(ids, tiles::Scope::all)));
}

Decision Hand::decide_match(Seat seat, const TileIds& ids, GameTime now) const {
  for (const TileId id : ids) require_readable(seat, id);
  const Choice choice = best_choice(cards_of(ids, tiles::Scope::all));
  if (!choice.fails.empty()) return wrong_match(seat, judgement_of(ids, choice), now);

  int64_t points = 0;
  std::vector<std::string> reasons;
  const auto pay = [&](int64_t amount, std::string_view reason) {
    points += amount;
    reasons.push_back(fmt::format("{} for {}", amount, reason));
  };
  if (help_[seat].shown > 0) {
    pay(0, "a group after help");
  } else {
    pay(dealt_->level.at("value"), "the group");
    if (choice.has_different_tenses()) pay(bonus_for_tenses, "three tenses");
  }
  const bool clears = tiles_left(seat) == group_size;
  if (clears) pay(bonus_for_clearing, "clearing the table");

  Event move = move_event("group", seat, points);
  move["tiles"] = ids;
  if (clears) move["ends"] = "cleared";
  return right_move(std::move(move), list_of(reasons) + ".");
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

Decision Hand::decide_claim(Seat seat, const Fields& action, GameTime now) const {
  const Table& table = table_of(seat);
  if (action.integer("version", 0, INT64_MAX).value_or(table.version()) != table.version()) {
    throw Refusal("table_changed", "The table has just changed. Look again.");
  }
  if (!help_[seat].group.empty()) return decide_wrong_claim(seat, help_[seat].group);
  if (const auto group = group_inside_level(table)) {
    for (const auto& [place, id] : table.open()) require_seen(seat, id, now);
    return decide_wrong_claim(seat, *group);
  }

  Event move = move_event("no_more", seat, bonus_for_each_open_tile * std::ssize(table.open()));
  if (table.stack() == 0) move["ends"] = "no_more";
  return right_move(std::move(move),
                    table.stack() == 0 ? "No group is left." : "There was no group, so more tiles come.");
}

// The first wrong claim only costs. Each further one shows one more tile of the group, while there is one to show.
Decision Hand::decide_wrong_claim(Seat seat, const TileIds& group) const {
  const Help& help = help_[seat];
  const Judgement judgement = judgement_of(group, best_choice(cards_of(group, tiles::Scope::level)));
  const bool shows_a_tile = help.has_claimed && help.shown < group_size;
  Event mistake = mistake_event("no_more", seat, shows_a_tile ? cost_of_help : tiles::cost_of_wrong_claim, judgement);
  if (help.has_claimed) mistake["again"] = true;
  if (!shows_a_tile) {
    return wrong_claim(std::move(mistake), help.has_claimed
                                               ? "The three tiles that are shown are a group."
                                               : "There is still a group. Claim again to be shown one of its tiles.");
  }
  mistake["shown"] = help.shown + 1;
  const TileIds shown(group.begin(), group.begin() + static_cast<std::ptrdiff_t>(help.shown) + 1);
  std::vector<std::string> texts;
  for (const TileId id : shown) texts.push_back(dealt_->tiles[id].face.text);
  Decision decision = wrong_claim(
      std::move(mistake), fmt::format("There is a group with {}. Your next group pays nothing.", list_of(texts)));
  decision.reply["shown"] = shown;
  return decision;
}

void Hand::add_seat() {
  help_.emplace_back();
  if (!is_shared_) tables_.emplace_back(dealt_->tiles.size());
}

void Hand::apply_move(Seat seat, const Event& move, GameTime at) {
  if (move.at("type") == "no_more" && move.at("result") == "wrong") {
    help_[seat].has_claimed = true;
    if (move.contains("shown")) help_[seat] = {true, move.at("tiles"), move.at("shown")};
  }
  if (move.value("result", "") != "right") return;

  Table& table = tables_[is_shared_ ? 0 : seat];
  table.replace(move.value("tiles", TileIds()));
  help_[seat] = {};
  if (!is_shared_) return;
  for (const auto& [place, id] : table.open()) {
    if (table.has_brought(id)) arrivals_[id] = {seat, at};
  }
  for (Help& help : help_) {
    const bool is_intact =
        !help.group.empty() && std::ranges::all_of(help.group, [&table](TileId id) { return table.has(id); });
    if (!is_intact) help = {};
  }
}

}  // namespace ludus::games::parimpar
