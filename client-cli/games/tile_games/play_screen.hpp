#pragma once

#include <memory>

#include "client-cli/games/tile_games/tile_board.hpp"
#include "client-cli/session/party.hpp"
#include "client-cli/ui/screen.hpp"

namespace ludus::client::tile_games {

// What sets one game's play screen apart.
struct TileRules {
  const char* move = nullptr;  // the type of the action that takes tiles
  size_t tiles_in_move = 0;
  TileLayout (*lay_out)(const Room& room, Point window) = nullptr;
  std::string (*stock)(const Room& room) = nullptr;    // "64 tiles left"
  std::string (*caption)(const Room& room) = nullptr;  // a line above the board
  bool caption_yields = false;                         // to the leaders of a race, in a low window
};

std::unique_ptr<Screen> make_play_screen(const TileRules& rules, Party& party, MessageBar& messages);

}  // namespace ludus::client::tile_games
