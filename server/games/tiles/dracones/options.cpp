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

// The options that deal all that a class has met.
Options all_of(const latin::Syllabus& syllabus) {
  Options all{.cases = syllabus.cases, .declensions = syllabus.declensions};
  std::erase(all.cases, latin::Case::locative);
  const auto add_if = [&all](bool is_met, Modifier kind) {
    if (is_met) all.modifiers.push_back(kind);
  };
  add_if(tiles::is_among(latin::Mood::participle, syllabus.moods), Modifier::participle);
  add_if(tiles::is_among(latin::Mood::gerundive, syllabus.moods), Modifier::gerundive);
  add_if(syllabus.pronouns, Modifier::pronoun);
  add_if(tiles::is_among(latin::Degree::comparative, syllabus.degrees), Modifier::comparative);
  add_if(tiles::is_among(latin::Degree::superlative, syllabus.degrees), Modifier::superlative);
  return all;
}

// A row of grammar is named only where it differs from the syllabus, or without one from the default.
template <class Value>
Option<Options> said_if_chosen(Option<Options> row, std::vector<Value> Options::* member) {
  row.say = [member, write = row.write, phrase = row.description.phrase](const Options& chosen) {
    const std::optional<latin::Syllabus>& syllabus = chosen.common.latin.syllabus;
    const Options usual = syllabus ? all_of(*syllabus) : Options();
    return chosen.*member == usual.*member ? "" : with_places_filled(phrase, object_of("value", write(chosen)));
  };
  return row;
}

Option<Options> cases_row() {
  const option::Choices cases(latin::usual_case_tags, [](size_t place) { return latin::case_tags.at(place); });
  return option::several(
      &Options::cases, cases,
      {.name = "cases",
       .label = "Cases",
       .about = "Those that are dealt. Any correct reading still counts. Only the usual five are ranked.",
       .unranked = "The host chose the cases.",
       .phrase = "cases {value}",
       .form = {{"from_mistakes", true}}});
}

Option<Options> declensions_row() {
  return option::several(
      &Options::declensions, {{1, "1"}, {2, "2"}, {3, "3"}, {4, "4"}, {5, "5"}},
      {.name = "declensions",
       .label = "Declensions",
       .about = "Those of the nouns. Third-declension adjectives need 3, 4 or 5. Only all five are ranked.",
       .unranked = "The host chose the declensions.",
       .phrase = "declensions {value}",
       .form = {{"from_mistakes", true}}},
      1);
}

Option<Options> modifiers_row() {
  return option::several(&Options::modifiers, {modifier_names, [](size_t place) { return modifier_names.at(place); }},
                         {.name = "modifiers",
                          .label = "Nouns go with",
                          .about = "Only adjectives alone are ranked.",
                          .unranked = "The host chose what the nouns go with.",
                          .phrase = "with {value}",
                          .form = {{"from_mistakes", true}}});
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
       said_if_chosen(cases_row(), &Options::cases), said_if_chosen(declensions_row(), &Options::declensions),
       said_if_chosen(modifiers_row(), &Options::modifiers)},
      tiles::TopicKind::nouns,
      custom(&Options::fixed, OptionKind::json,
             tiles::fixed_deal_description(R"({"text": "rēx", "kind": "noun", "x": 0, "y": 0, "z": 0})"),
             read_fixed_deal, write_fixed_deal));
  return rows;
}

void Options::keep_to(const latin::Syllabus& syllabus, const Fields& given) {
  const Options met = all_of(syllabus);
  if (met.cases.empty() || met.declensions.empty() || syllabus.numbers.empty()) {
    throw Refusal("bad_option", "The class has met no nouns yet. Dracones needs a case, a number and a declension.");
  }
  const auto narrow = [&](auto member, const char* name) {
    if (given.list(name, 0, SIZE_MAX)) return tiles::keep_met(this->*member, met.*member, name);
    this->*member = met.*member;
  };
  narrow(&Options::cases, "cases");
  narrow(&Options::declensions, "declensions");
  narrow(&Options::modifiers, "modifiers");
}

// A class that has reached the third declension knows both kinds of adjective.
bool Options::is_inside_level(const latin::Reading& reading) const {
  const latin::Word& word = *reading.word;
  if (!tiles::can_agree(reading.slot) || !tiles::is_among(*reading.slot.grammatical_case, cases)) return false;
  if (word.part == latin::Part::noun) return tiles::is_among(word.declension, declensions);
  const Modifier kind = modifier_of(reading);
  return tiles::is_among(kind, modifiers) && (kind != Modifier::adjective || word.declension <= declensions.back());
}

std::vector<latin::Topic> Options::topics() const {
  using latin::Part;
  std::vector<std::pair<latin::Word, latin::Slot>> kinds{
      {{.part = Part::adjective, .declension = 1}, {}},
      {{.part = Part::adjective, .declension = 3}, {}},
      {{.part = Part::adjective}, {.degree = latin::Degree::comparative}},
      {{.part = Part::adjective}, {.degree = latin::Degree::superlative}},
      {{.part = Part::verb}, {.mood = latin::Mood::participle}},
      {{.part = Part::verb}, {.mood = latin::Mood::gerundive}},
      {{.part = Part::pronoun}, {}}};
  for (const int declension : declensions) kinds.emplace_back(latin::Word{.declension = declension}, latin::Slot());
  std::vector<latin::Topic> inside;
  for (const auto& [word, slot] : kinds) {
    latin::Reading reading{.word = &word, .slot = slot};
    reading.slot.number = latin::Number::singular;
    reading.slot.gender = latin::Gender::feminine;
    for (const latin::Case grammatical_case : cases) {
      reading.slot.grammatical_case = grammatical_case;
      if (is_inside_level(reading)) inside.push_back(topic_of(reading));
    }
  }
  return inside;
}

}  // namespace ludus::games::dracones
