#pragma once

#include "server/games/game.hpp"

namespace ludus::games::parimpar {

const GameType& game_type();

}  // namespace ludus::games::parimpar
