#pragma once

#include "server/games/game.hpp"

namespace ludus::games::dracones {

const GameType& game_type();

}  // namespace ludus::games::dracones
