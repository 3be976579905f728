#include "client-cli/games/game.hpp"
#include <fmt/format.h>

#include "client-cli/games/parimpar/levels.hpp"
#include "client-cli/games/parimpar/parts.hpp"
#include "client-cli/games/tile_games/play_screen.hpp"
#include "client-cli/games/tile_games/tile_game.hpp"
#include "client-cli/games/tile_games/tile_names.hpp"

namespace ludus::client::parimpar {
namespace {

using namespace tile_games;

Texts example(const Json&) {
  return lines_of(
      "# Examples\n"
      "Blue vēnī, green vīdistī and red vīcit are a group: the colours and persons differ, and the rest is alike. "
      "Vincēs, vidēbis and es are none, because two are future and one is present.");
}

std::string level_caption(const Room& room) {
  constexpr int line_width = 78;
  const Json& level = room.state->at("level");
  const std::string name = level.value("name", "");
  const std::string caption = fmt::format("{}: {}", name, room.state->value("level_about", ""));
  if (width_of(caption) > line_width) return fmt::format("{}: {}", name, abbreviate_forms(level));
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
       .describe_position = describe_position,
       .move =
           [](const Room& room, const std::string& typed) {
             return Json{{"type", screen_rules.move},
                         {"tiles", tiles_named(room, words_of(typed), screen_rules.tiles_in_move)}};
           },
       .how_to_move = "Type three tiles on a line, by number or by word. There are also /tiles, /hint and /nomore.",
       .example = example,
       .play_screen = [](Party& party,
                         MessageBar& messages) { return make_play_screen(screen_rules, party, messages); },
       .narrate = narrate});
}

}  // namespace ludus::client::parimpar
