#include "server/games/tiles/parimpar/options.hpp"

#include <fmt/format.h>

namespace ludus::games::parimpar {
namespace {

constexpr size_t most_fixed_tiles = 72;

std::optional<std::vector<Coloured>> read_fixed_tiles(const Fields& options, const std::string& /*name*/) {
  std::vector<Coloured> fixed;
  for (const Fields& tile : tiles::fixed_tiles(options, most_fixed_tiles)) {
    tile.allow_only({"text", "colour"});
    const auto colour = tile.choice("colour", colour_names);
    if (!colour) tile.refuse("colour", "is missing from a tile");
    fixed.push_back({tiles::fixed_text(tile), static_cast<Colour>(*colour)});
  }
  return fixed;
}

Json write_fixed_tiles(const std::vector<Coloured>& fixed) {
  Json list;
  for (const auto& [text, colour] : fixed) {
    list.push_back({{"text", text}, {"colour", colour}});
  }
  return list;
}

void read_own_level(const Fields& options, Options& chosen) {
  if (const Json* rules = options.object("own_level")) {
    chosen.own_level = Level::read(*rules);
  } else if (chosen.slot > std::ssize(built_in_levels())) {
    throw Refusal("bad_option", "Level {level} is for one of your own. Save one there first.",
                  {{"level", chosen.slot}});
  }
}

std::string level_phrase(const Options& chosen) {
  if (!chosen.has_slot) return "";
  if (!chosen.own_level) return fmt::format("level {}", chosen.slot);
  return fmt::format("own level \"{}\" ({})", chosen.own_level->name, chosen.own_level->grammar());
}

Option<Options> level_row() {
  option::Choices built_in{};
  for (const Level& level : built_in_levels()) {
    built_in.add({built_in.size() + 1, std::to_string(built_in.size() + 1), level.grammar()});
  }
  Json fields;
  for (const OptionDescription& field : Level::table().descriptions()) fields.push_back(field.to_json());
  Option<Options> row = option::numbered(&Options::slot, built_in,
                                         {.name = "level",
                                          .label = "Level",
                                          .about = "1 to 7 grow harder and pay more. A level of your own is unranked.",
                                          .form = {{"source", "levels"}, {"fields", fields}, {"from_mistakes", true}}},
                                         level_slots);
  row.write = [](const Options& chosen) { return chosen.has_slot ? Json(chosen.slot) : Json(); };
  return std::move(row).said(level_phrase);
}

}  // namespace

const OptionTable<Options>& Options::table() {
  using namespace option;
  static const OptionTable<Options> rows = tiles::with_common_rows<Options>(
      {level_row(),
       choice(&Options::tables, {{"own", "One each"}, {"shared", "One for all"}},
              {.name = "table",
               .label = "Table",
               .about = "Each player has a copy of the deal, or all grab from one table, unranked.",
               .unranked = "All play at one table.",
               .phrase = "shared table"}),
       {.description = {.name = "own_level",
                        .label = "Own level",
                        .about = "The rules of the saved level that was chosen. The server fills them in.",
                        .is_rare = true,
                        .unranked = "The level is one of the host's own.",
                        .form = {{"in_forms", false}}},
        .read = read_own_level,
        .write = [](const Options& chosen) { return chosen.own_level ? chosen.own_level->to_json() : Json(); }}},
      tiles::TopicKind::verbs,
      custom(&Options::fixed, OptionKind::json, tiles::fixed_deal_description(R"({"text": "amō", "colour": "red"})"),
             read_fixed_tiles, write_fixed_tiles));
  return rows;
}

void Options::keep_to(const latin::Syllabus& /*syllabus*/, const Fields& given) {
  has_slot = given.integer("level", 1, level_slots).has_value();
  if (!has_slot) own_level.reset();
}

Level Options::level() const {
  const std::optional<latin::Syllabus>& syllabus = common.latin.syllabus;
  if (!has_slot) return Level::of(*syllabus);
  const Level& chosen = own_level ? *own_level : built_in_levels()[static_cast<size_t>(slot - 1)];
  return syllabus ? chosen.within(*syllabus) : chosen;
}

tiles::Words Options::words_in(const Library& library) const {
  std::vector<tiles::Words::Chosen> chosen;
  chosen.reserve(fixed.size());
  for (const Coloured& tile : fixed) chosen.push_back({tile.text, latin::Part::verb});
  return common.words_in(library).for_fixed_deal(chosen);
}

}  // namespace ludus::games::parimpar
