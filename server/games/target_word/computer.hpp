#pragma once

#include "server/games/game.hpp"

namespace ludus::games::target_word {

// A computer player's probe, or `quit` if no word that it knows can be its target.
Json choose_action(const Json& state, Seat seat, Strength strength, const Library& library, Random& random);

}  // namespace ludus::games::target_word
