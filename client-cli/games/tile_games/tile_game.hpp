#pragma once

// What Dracones and Parimpar share as games.

#include "client-cli/games/game.hpp"

namespace ludus::client::tile_games {

// A Game with all that the two share. Its commands follow the game's own.
Game with_shared_parts(Game game);

// Whether the viewer has tiles to see now.
bool shows_tiles(const Room& room);

// How the deal was fitted to few words.
Texts adjustments_of(const Room& room);

// For a viewer who has a seat.
std::string score_sentence(const Room& room);

}  // namespace ludus::client::tile_games
