#include "server/games/tiles/dracones/options.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::games::dracones {
namespace {

constexpr auto declension_names = std::to_array<std::string_view>({"1", "2", "3", "4", "5"});

Placed fixed_tile(const Fields& tile) {
  tile.allow_only({"text", "kind", "x", "y", "z"});
  const auto kind = tile.choice("kind", kind_names);
  if (!kind) tile.refuse("kind", "is missing from a tile");
  Placed placed{.position = {.z = static_cast<int>(tile.required_integer("z", 0, 3)),
                             .y = static_cast<int>(tile.required_integer("y", 0, 31)),
                             .x = static_cast<int>(tile.required_integer("x", 0, 63))},
                .kind = static_cast<Kind>(*kind)};
  if (placed.kind != Kind::praemium) placed.text = tiles::fixed_text(tile);
  return placed;
}

std::vector<Placed> fixed_deal(const Fields& options) {
  std::vector<Placed> fixed;
  for (const Fields& tile : tiles::fixed_tiles(options, max_tiles)) fixed.push_back(fixed_tile(tile));
  std::ranges::sort(fixed, {}, &Placed::position);
  const auto clash = std::ranges::adjacent_find(
      fixed,
      [](const Position& one, const Position& next) {
        return one.z == next.z && one.y == next.y && one.overlaps_sideways(next);
      },
      &Placed::position);
  if (clash != fixed.end()) {
    const auto& [z, y, x] = clash->position;
    options.refuse("tiles", fmt::format("has two tiles in one place, at x {}, y {}, z {}. A tile is 2 wide", x, y, z));
  }
  return fixed;
}

}  // namespace

Options Options::read(const Json& options) {
  const Fields fields = Fields::of_options(options);
  fields.allow_only(
      {"layout", "cases", "declensions", "vocabulary", "chapters", "macrons", "seconds", "seed", "focus", "tiles"});
  Options chosen{.common = tiles::CommonOptions::read(fields, tiles::TopicKind::nouns),
                 .layout = fields.choice("layout", layout_names).value_or(0),
                 .fixed = fixed_deal(fields)};
  if (const auto cases = fields.choices("cases", latin::case_tags)) chosen.cases = tiles::as_enums<latin::Case>(*cases);
  if (const auto declensions = fields.choices("declensions", declension_names)) {
    chosen.declensions.clear();
    for (const size_t place : *declensions) chosen.declensions.push_back(static_cast<int>(place) + 1);
  }
  return chosen;
}

Json Options::to_json() const {
  Json json = common.to_json();
  json.update({{"layout", layout_names.at(layout)},
               {"cases", tiles::as_names(cases, latin::case_tags)},
               {"declensions", declensions}});
  for (const auto& [position, kind, text] : fixed) {
    json["tiles"].push_back({{"text", text},
                             {"kind", kind_names.at(static_cast<size_t>(kind))},
                             {"x", position.x},
                             {"y", position.y},
                             {"z", position.z}});
  }
  return json;
}

// A class that has reached the third declension knows both kinds of adjective.
bool Options::is_inside_level(const latin::Reading& reading) const {
  const latin::Word& word = *reading.word;
  if (word.part == latin::Part::verb || !tiles::is_among(reading.slot.grammatical_case, cases)) return false;
  return word.part == latin::Part::noun ? tiles::is_among(word.declension, declensions)
                                        : word.declension <= declensions.back();
}

std::vector<latin::Topic> Options::topics() const {
  std::vector<latin::Word> kinds{{.part = latin::Part::adjective, .declension = 1},
                                 {.part = latin::Part::adjective, .declension = 3}};
  for (const int declension : declensions) kinds.push_back({.part = latin::Part::noun, .declension = declension});
  std::vector<latin::Topic> inside;
  for (const latin::Word& word : kinds) {
    for (const latin::Case grammatical_case : cases) {
      const latin::Reading reading{.word = &word, .slot = {.grammatical_case = grammatical_case}};
      if (is_inside_level(reading)) inside.push_back(tiles::topic_of(reading));
    }
  }
  return inside;
}

}  // namespace ludus::games::dracones
