#include "server/games/tiles/dracones/options.hpp"

#include <algorithm>

namespace ludus::games::dracones {
namespace {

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

std::optional<std::vector<Placed>> read_fixed_deal(const Fields& options, const std::string& name) {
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
    options.refuse(name, "has two tiles in one place, at x {x}, y {y}, z {z}. A tile is 2 wide",
                   {{"x", x}, {"y", y}, {"z", z}});
  }
  return fixed;
}

Json write_fixed_deal(const std::vector<Placed>& fixed) {
  Json list;
  for (const auto& [position, kind, text] : fixed) {
    list.push_back({{"text", text}, {"kind", kind}, {"x", position.x}, {"y", position.y}, {"z", position.z}});
  }
  return list;
}

}  // namespace

const OptionTable<Options>& Options::table() {
  using namespace option;
  static constexpr auto layout_labels = std::to_array<std::string_view>({"Small", "Medium", "Standard"});
  static const OptionTable<Options> rows = tiles::with_common_rows<Options>(
      {choice(&Options::layout, Choices(layout_names, [](size_t place) { return layout_labels.at(place); }),
              {.name = "layout",
               .label = "Layout",
               .about = "18, 36 or 68 tiles. Only standard is ranked.",
               .unranked = "The layout is not the standard one."})
           .said([](const Options& chosen) { return std::string(layout_names.at(chosen.layout)) + " layout"; }),
       several(&Options::cases,
               Choices(latin::usual_case_tags, [](size_t place) { return latin::case_tags.at(place); }),
               {.name = "cases",
                .label = "Cases",
                .about = "Those that are dealt. Any correct reading still counts. Only the usual five are ranked.",
                .unranked = "The host chose the cases.",
                .phrase = "cases {value}",
                .form = {{"from_mistakes", true}}}),
       several(&Options::declensions, {{1, "1"}, {2, "2"}, {3, "3"}, {4, "4"}, {5, "5"}},
               {.name = "declensions",
                .label = "Declensions",
                .about = "Those of the nouns. Third-declension adjectives need 3, 4 or 5. Only all five are ranked.",
                .unranked = "The host chose the declensions.",
                .phrase = "declensions {value}",
                .form = {{"from_mistakes", true}}},
               1)},
      tiles::TopicKind::nouns,
      custom(&Options::fixed, OptionKind::json,
             tiles::fixed_deal_description(R"({"text": "rēx", "kind": "noun", "x": 0, "y": 0, "z": 0})"),
             read_fixed_deal, write_fixed_deal));
  return rows;
}

// A class that has reached the third declension knows both kinds of adjective.
bool Options::is_inside_level(const latin::Reading& reading) const {
  const latin::Word& word = *reading.word;
  if (word.part > latin::Part::adjective || !reading.slot.grammatical_case ||
      !tiles::is_among(*reading.slot.grammatical_case, cases))
    return false;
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
