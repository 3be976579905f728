#pragma once

#include "client-cli/games/game.hpp"

namespace ludus::client::target_word {

Game game();

}  // namespace ludus::client::target_word
