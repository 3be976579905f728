#pragma once

#include "client-cli/games/game.hpp"

namespace ludus::client::bog {

Game game();

}  // namespace ludus::client::bog
