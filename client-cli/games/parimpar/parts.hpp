#pragma once

// The parts of which game.cpp makes the game.

#include "client-cli/games/game.hpp"
#include "client-cli/games/tile_games/tile_board.hpp"

namespace ludus::client::parimpar {

// layout.cpp. Three tiles to a row, each in its place. Where framed tiles do not fit the window, each gets one line.
tile_games::TileLayout lay_out(const Room& room, Point window);

// Whether help has shown the tile.
bool is_shown(const Room& room, const tile_games::Tile& tile);

// narration.cpp
Texts describe_position(const Room& room);
Texts narrate(const Room& before, const Room& after);

}  // namespace ludus::client::parimpar
