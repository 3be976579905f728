#pragma once

#include "client-cli/games/tile_games/tile_board.hpp"

namespace ludus::client::dracones {

// The stacks seen from above. All tiles are as wide as the longest word needs, whatever the window.
tile_games::TileLayout lay_out(const Room& room, Point window);

}  // namespace ludus::client::dracones
