#pragma once

#include "server/games/game.hpp"

namespace ludus::games::bog {

const GameType& game_type();

}  // namespace ludus::games::bog
