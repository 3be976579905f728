#pragma once

// How plain mode names tiles.

#include <string>

#include "client-cli/games/tile_games/state.hpp"

namespace ludus::client::tile_games {

// "12 puellae". The number is the tile's own for the whole game.
std::string name_of(const Tile& tile);

inline constexpr const char* tiles_are_hidden = "The tiles are hidden during the pause.";

// The tiles that a line names by their numbers or their words, for which macrons and capitals are optional. Throws
// std::invalid_argument with a sentence unless it names `count` tiles beyond doubt.
TileIds tiles_named(const Room& room, const Texts& words, size_t count);

}  // namespace ludus::client::tile_games
