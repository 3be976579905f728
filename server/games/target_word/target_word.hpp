#pragma once

#include "server/games/game.hpp"

namespace ludus::games::target_word {

const GameType& game_type();

}  // namespace ludus::games::target_word
