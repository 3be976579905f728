#pragma once

// The parts of which game.cpp makes the game.

#include "client-cli/games/game.hpp"
#include "client-cli/games/tile_games/tile_board.hpp"

namespace ludus::client::dracones {

// layout.cpp. The stacks seen from above. All tiles are as wide as the longest word needs, whatever the window.
tile_games::TileLayout lay_out(const Room& room, Point window);

// narration.cpp
Texts describe_position(const Room& room);
Texts narrate(const Room& before, const Room& after);

// Every uncovered tile, row by row, with its column and height.
Texts describe_board(const Room& room, const Texts& arguments);

}  // namespace ludus::client::dracones
