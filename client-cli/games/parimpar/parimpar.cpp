#include "client-cli/games/parimpar/parimpar.hpp"

#include <fmt/format.h>

#include "client-cli/games/parimpar/layout.hpp"
#include "client-cli/games/parimpar/levels.hpp"
#include "client-cli/games/parimpar/narration.hpp"
#include "client-cli/games/tile_games/play_screen.hpp"
#include "client-cli/games/tile_games/tile_game.hpp"
#include "client-cli/games/tile_games/tile_names.hpp"

namespace ludus::client::parimpar {
namespace {

using namespace tile_games;

std::vector<Option> option_list() {
  return {{.key = "level",
           .label = "Level",
           .about = "1 to 7 grow harder and pay more. 8 is a slot for a level of your own, and those are unranked.",
           .values = {1, 2, 3, 4, 5, 6, 7, level_slots},
           .source = Option::levels},
          {.key = "table",
           .label = "Table",
           .about = "With own, each player has a copy of the deal. With shared, all grab from one table, unranked.",
           .values = Json::array({"own", "shared"})}};
}

Texts rules_text(const Json& options) {
  const bool is_shared = options.value("table", "") == "shared";
  return lines_of(fmt::format(
      "# How to play Parimpar\n"
      "Find groups of three verb forms. A tile has six properties: colour, person, number, mood, tense and voice. In "
      "each of them, the three tiles must be all alike or all different. Which verbs they are does not matter, and "
      "any reading of a spelling counts. Red tiles have a circle, green a triangle and blue a square.{}\n"
      "\n"
      "# Examples\n"
      "Blue vēnī, green vīdistī and red vīcit are a group: the colours and persons differ, and the rest is alike. "
      "Vincēs, vidēbis and es are none, because two are future and one is present.\n"
      "\n"
      "# The table\n"
      "A group leaves the table, and three tiles come from the stack. Try to clear both. If you see no group, claim "
      "\"no more matches\": a right claim brings three more tiles, or ends the game if the stack is empty. After a "
      "wrong claim, each further one shows a tile of a group, and your next group pays nothing. {}\n"
      "\n"
      "# Points\n"
      "A group pays what its level says, and 20 more if its tenses differ. A cleared table adds 50, and a right "
      "claim 2 for each tile on the table. A wrong group costs 20, a wrong claim 5, each tile shown 10, a hint 3, and "
      "every five seconds 1.",
      rules_of_shared_options(options),
      is_shared ? "All players take from one table, and a tile that somebody else took first costs you nothing."
                : "In a race, everybody has a copy of one deal."));
}

bool has_own_level(const Json& options) { return options.value("own_level", Json()).is_object(); }

std::string describe_options(const Json& options) {
  Texts phrases{fmt::format("level {}", options.value("level", 1))};
  if (has_own_level(options)) {
    const Json& rules = options.at("own_level");
    phrases = {fmt::format("own level \"{}\" ({})", rules.value("name", ""), describe_forms(rules, true))};
  }
  if (options.value("table", "") == "shared") phrases.emplace_back("shared table");
  return describe_with_shared_options(std::move(phrases), options);
}

std::string board_of(const Json& options) {
  const int level = options.value("level", 1);
  return has_own_level(options) || level == level_slots ? "parimpar" : fmt::format("parimpar-{}", level);
}

std::string level_caption(const Room& room) {
  constexpr int line_width = 78;
  const Json& level = room.state->at("level");
  const std::string name = level.value("name", "");
  const std::string caption = fmt::format("{}: {}", name, describe_forms(level));
  if (width_of(caption) > line_width) return fmt::format("{}: {}", name, describe_forms(level, true));
  const std::string with_value = fmt::format("{}. A group pays {}.", caption, level.value("value", 0));
  return width_of(with_value) <= line_width ? with_value : caption;
}

constexpr TileRules screen_rules{
    .move = "group",
    .tiles_in_move = 3,
    .lay_out = lay_out,
    .stock = [](const Room& room) { return fmt::format("{} in the stack", room.state->value("stack", 0)); },
    .caption = level_caption};

}  // namespace

Game game() {
  return with_shared_parts(
      {.id = "parimpar",
       .title = "Parimpar",
       .summary = "Find three Latin verb forms that are all alike or all different in each property.",
       .options = option_list(),

       .rules = rules_text,
       .describe_options = describe_options,
       .board = board_of,
       .play_screen = [](Party& party,
                         MessageBar& messages) { return make_play_screen(screen_rules, party, messages); },
       .how_to_move = "Type three tiles on a line, by number or by word. There are also /tiles, /hint and /nomore.",
       .move =
           [](const Room& room, const std::string& typed) {
             return Json{{"type", screen_rules.move},
                         {"tiles", tiles_named(room, words_of(typed), screen_rules.tiles_in_move)}};
           },
       .describe_position = describe_position,
       .narrate = narrate},
      R"({"text": "amō", "colour": "red"})");
}

}  // namespace ludus::client::parimpar
