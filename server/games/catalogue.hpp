#pragma once

#include <span>
#include <string_view>

#include "server/games/game_type.hpp"

namespace ludus::games {

std::span<const GameType* const> catalogue();

// Throws a `bad_option` Refusal that lists the games.
const GameType& game_named(std::string_view id);

}  // namespace ludus::games
