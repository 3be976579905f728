#pragma once

#include "client-cli/games/game.hpp"

namespace ludus::client::dracones {

Game game();

}  // namespace ludus::client::dracones
