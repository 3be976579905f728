#pragma once

#include "client-cli/games/tile_games/tile_board.hpp"

namespace ludus::client::parimpar {

// Three tiles to a row, each in its place. Where framed tiles do not fit the window, each gets one line.
tile_games::TileLayout lay_out(const Room& room, Point window);

// Whether help has shown the tile.
bool is_shown(const Room& room, const tile_games::Tile& tile);

}  // namespace ludus::client::parimpar
