#include "client-cli/games/dracones/dracones.hpp"

#include <fmt/format.h>

#include "client-cli/games/dracones/layout.hpp"
#include "client-cli/games/dracones/narration.hpp"
#include "client-cli/games/tile_games/play_screen.hpp"
#include "client-cli/games/tile_games/tile_game.hpp"
#include "client-cli/games/tile_games/tile_names.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::dracones {
namespace {

using namespace tile_games;

std::vector<Option> option_list() {
  return {{.key = "layout",
           .label = "Layout",
           .about = "The standard layout has 68 tiles, medium 36 and small 18. Only standard is ranked.",
           .values = {"standard", "medium", "small"}},
          {.key = "cases",
           .label = "Cases",
           .about = "The cases that are dealt. Any correct reading still counts. Only the usual five are ranked.",
           .kind = Option::several,
           .values = {"nom", "gen", "dat", "acc", "abl", "voc"},
           .when_empty = "all but voc",
           .usually_ticked = {"nom", "gen", "dat", "acc", "abl"}},
          {.key = "declensions",
           .label = "Declensions",
           .about = "Those of the nouns. Third-declension adjectives need one of 3, 4 and 5. Only all five are ranked.",
           .kind = Option::several,
           .values = {1, 2, 3, 4, 5},
           .when_empty = "all",
           .usually_ticked = {1, 2, 3, 4, 5}}};
}

Texts rules_text(const Json& options) {
  return lines_of(fmt::format(
      "# How to play Dracones\n"
      "Clear the table in pairs of a noun and an adjective that agree in case, number and gender. Declension and "
      "meaning do not matter: dracō goes with perīculōsus. A pair is right if any reading of the two words agrees. "
      "The two PRAEMIUM tiles match only each other.{}\n"
      "\n"
      "# Free tiles\n"
      "Tiles lie in stacks up to four high, and you can take only free ones. A tile is free when nothing lies on it, "
      "and its north side or its south side is open. A side is closed by a tile of the same height in the next row, "
      "even one that overlaps it only by half. East and west do not matter.\n"
      "\n"
      "Careless choices can leave no way out. If no two free tiles match, claim \"no more matches\", and the game "
      "ends. Then each of your mistakes is explained.\n"
      "\n"
      "# Points\n"
      "A pair scores 80, and the PRAEMIUM pair 100. A wrong pair costs 20, a wrong claim 5, a hint 3, and every five "
      "seconds 1. {}In a race, everybody has a copy of one deal.",
      rules_of_shared_options(options),
      options.value("layout", "standard") == "standard" ? "The best score on the standard layout is 2740. " : ""));
}

std::string describe_options(const Json& options) {
  Texts phrases{options.value("layout", "standard") + " layout"};
  const Json chosen = without_defaults(option_list(), options);
  for (const char* key : {"cases", "declensions"}) {
    if (chosen.contains(key)) phrases.push_back(fmt::format("{} {}", key, option_text(chosen.at(key))));
  }
  return describe_with_shared_options(std::move(phrases), options);
}

constexpr TileRules screen_rules{
    .move = "match",
    .tiles_in_move = 2,
    .lay_out = lay_out,
    .stock = [](const Room& room) { return count_of(std::ssize(room.state->at("tiles")), "tile") + " left"; },
    .caption =
        [](const Room&) {
          return std::string("Pair a noun with its adjective. Dotted tiles are blocked. ██2 is the height.");
        },
    .caption_yields = true};

}  // namespace

Game game() {
  return with_shared_parts(
      {.id = "dracones",
       .title = "Dracones",
       .summary = "Latin mahjong: clear the table in pairs of a noun and an adjective that agree.",
       .options = option_list(),

       .rules = rules_text,
       .describe_options = describe_options,
       .board = [](const Json&) { return std::string("dracones"); },
       .play_screen = [](Party& party,
                         MessageBar& messages) { return make_play_screen(screen_rules, party, messages); },
       .how_to_move = "Type two tiles on a line, by number or by word. There are also /tiles, /hint and /nomore.",
       .move =
           [](const Room& room, const std::string& typed) {
             return Json{{"type", screen_rules.move},
                         {"tiles", tiles_named(room, words_of(typed), screen_rules.tiles_in_move)}};
           },
       .commands = {{.usage = "board",
                     .about = "reads out the layout, with the blocked tiles",
                     .report = describe_board}},
       .describe_position = describe_position,
       .narrate = narrate},
      R"({"text": "rēx", "kind": "noun", "x": 0, "y": 0, "z": 0})");
}

}  // namespace ludus::client::dracones
