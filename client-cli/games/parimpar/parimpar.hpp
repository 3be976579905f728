#pragma once

#include "client-cli/games/game.hpp"

namespace ludus::client::parimpar {

Game game();

}  // namespace ludus::client::parimpar
