#pragma once

// What Dracones and Parimpar share as games.

#include "client-cli/games/game.hpp"

namespace ludus::client::tile_games {

// A Game with all that the two share. Its options follow the game's own, and so do its commands.
Game with_shared_parts(Game game, const std::string& fixed_tile_example);

// Adds phrases on the shared options to those on the game's own.
std::string describe_with_shared_options(Texts phrases, const Json& options);

// What the shared options add to the rules: sentences, each after a space.
std::string rules_of_shared_options(const Json& options);

// Whether the viewer has tiles to see now.
bool shows_tiles(const Room& room);

// For a viewer who has a seat.
std::string score_sentence(const Room& room);

}  // namespace ludus::client::tile_games
