#include "server/games/tiles/options.hpp"

#include <fmt/format.h>

#include "common/latin/spelling.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/games/race_options.hpp"

namespace ludus::games::tiles {

std::vector<Option<CommonOptions>> common_rows(TopicKind kind) {
  using namespace option;
  return {
      within(&CommonOptions::latin, vocabulary_option()),
      within(&CommonOptions::latin, chapters_option(&LatinOptions::chapters, {{"from_mistakes", true}})),
      within(&CommonOptions::latin, syllabus_option()),
      within(&CommonOptions::latin, case_order_option()),
      macrons_option(&CommonOptions::macrons),
      time_limit_option(&CommonOptions::seconds),
      custom(
          &CommonOptions::focus, OptionKind::names,
          {.name = "focus",
           .label = "Focus",
           .about = "The topics that the deal leans towards. Unranked.",
           .is_rare = true,
           .unranked = "The deal is aimed at certain forms.",
           .phrase = "weak forms",
           .form = {{"source", "topics"}, {"in_forms", false}}},
          [kind](const Fields& fields, const std::string& /*name*/) { return std::optional(read_focus(fields, kind)); },
          [](const Focus& focus) { return null_if_empty(ids_of(focus)); }),
      seed(&CommonOptions::seed),
  };
}

OptionDescription fixed_deal_description(std::string_view example_tile) {
  return {.name = "tiles",
          .label = "A fixed deal",
          .about = fmt::format("A JSON file with tiles of your own: [{}, …]. Unranked.", example_tile),
          .when_empty = "Dealt by the server",
          .is_rare = true,
          .secret = Secret::until_the_end,
          .unranked = "The host chose the tiles."};
}

std::vector<std::string> with_common_rules(std::vector<std::string> paragraphs, const CommonOptions& common) {
  if (common.seconds != 0) paragraphs.push_back(fmt::format("The game ends after {}.", duration_text(common.seconds)));
  if (!common.macrons) {
    paragraphs.emplace_back(
        "No macrons are shown, so a spelling counts with any: puella is also ablative, and venit also perfect.");
  }
  return paragraphs;
}

Words CommonOptions::words_in(const Library& library) const {
  return {LatinWords(latin, library), macrons, latin.case_order};
}

std::vector<Fields> fixed_tiles(const Fields& options, size_t most) {
  std::vector<Fields> tiles;
  const Json* list = options.list("tiles", 1, most);
  if (!list) return tiles;
  for (const Json& tile : *list) {
    if (!tile.is_object()) options.refuse("tiles", "must be a list of objects");
    tiles.push_back(Fields::of_options(tile));
  }
  return tiles;
}

std::string fixed_text(const Fields& tile) { return latin::standard_spelling(trim(tile.required_text("text"))); }

}  // namespace ludus::games::tiles
