#include "client-cli/games/game.hpp"

#include "client-cli/games/dracones/parts.hpp"
#include "client-cli/games/tile_games/play_screen.hpp"
#include "client-cli/games/tile_games/tile_game.hpp"
#include "client-cli/games/tile_games/tile_names.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::dracones {
namespace {

using namespace tile_games;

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
       .describe_position = describe_position,
       .move =
           [](const Room& room, const std::string& typed) {
             return Json{{"type", screen_rules.move},
                         {"tiles", tiles_named(room, words_of(typed), screen_rules.tiles_in_move)}};
           },
       .how_to_move = "Type two tiles on a line, by number or by word. There are also /tiles, /hint and /nomore.",
       .play_screen = [](Party& party,
                         MessageBar& messages) { return make_play_screen(screen_rules, party, messages); },
       .commands = {{.usage = "board",
                     .about = "reads out the layout, with the blocked tiles",
                     .report = describe_board}},
       .narrate = narrate});
}

}  // namespace ludus::client::dracones
