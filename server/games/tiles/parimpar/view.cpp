#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/ascii.hpp"
#include "server/games/tiles/parimpar/hand.hpp"

namespace ludus::games::parimpar {
namespace {

std::string_view value_of(std::string_view property, Colour colour, const latin::Slot& reading) {
  if (property == "person") return latin::name_of_person(reading.person);
  if (property == "number") return latin::name_of(reading.number);
  if (property == "mood") return latin::name_of(reading.mood);
  if (property == "tense") return latin::name_of(reading.tense);
  if (property == "voice") return latin::name_of(reading.voice);
  return colour_names.at(static_cast<size_t>(colour));
}

}  // namespace

std::string Hand::title() const {
  return fmt::format("Parimpar, {}{}", dealt_->level.at("name").get<std::string>(), is_shared_ ? ", at one table" : "");
}

Json Hand::shown_help(Seat seat) const {
  const Help& help = help_[seat];
  return TileIds(help.group.begin(), help.group.begin() + static_cast<std::ptrdiff_t>(help.shown));
}

Json Hand::shown_tile(TileId id, size_t place) const {
  const Tile& tile = dealt_->tiles[id];
  const std::string_view colour = colour_names.at(static_cast<size_t>(tile.colour));
  return object_of("id", id, "text", tile.face.text, "colour", colour, "place", place);
}

Json Hand::shown_tiles(const Table& table) const {
  Json open = Json::array();
  for (const auto& [place, id] : table.open()) open.push_back(shown_tile(id, place));
  return open;
}

Json Hand::table_view(std::optional<Seat> seat) const {
  if (!seat) return object_of("tiles", Json::array(), "stack", 0, "shown", Json::array(), "version", 0);
  const Table& table = table_of(*seat);
  return object_of("tiles", shown_tiles(table), "stack", table.stack(), "shown", shown_help(*seat), "version",
                   table.version());
}

void Hand::describe_move(Seat seat, const Event& move, Changes& changes) const {
  if (move.contains("shown")) changes.replace_for(seat, "/state/shown", shown_help(seat));
  if (move.value("result", "") != "right") return;
  const auto replace = [&](std::string_view path, const Json& value) {
    is_shared_ ? changes.replace_for_players(path, value) : changes.replace_for(seat, path, value);
  };
  const Table& table = table_of(seat);
  if (move.at("type") == "group" && table.has_brought_three()) {
    for (const auto& [place, id] : table.open()) {
      if (table.has_brought(id)) replace(fmt::format("/state/tiles/{}", place), shown_tile(id, place));
    }
  } else {
    replace("/state/tiles", shown_tiles(table));
  }
  replace("/state/stack", table.stack());
  replace("/state/version", table.version());
  if (!is_shared_) return changes.replace_for(seat, "/state/shown", shown_help(seat));

  // The mover's count too, or an older one that is still held back would overwrite their new standing.
  for (Seat viewer = 0; viewer < seats(); ++viewer) {
    changes.replace_for(viewer, "/state/shown", shown_help(viewer));
    changes.replace_standing(viewer, fmt::format("/state/players/{}/tiles_left", viewer), tiles_left(viewer));
  }
}

Json Hand::described(TileId id) const {
  const Tile& tile = dealt_->tiles[id];
  Json shown = tile.face.described(id);
  shown["colour"] = colour_names.at(static_cast<size_t>(tile.colour));
  return shown;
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
