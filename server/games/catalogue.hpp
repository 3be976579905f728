#pragma once

#include <span>
#include <string_view>

#include "server/games/game_type.hpp"

namespace ludus::games {

std::span<const GameType* const> catalogue();

// Throws a Refusal with that code, which lists the games.
const GameType& game_named(std::string_view id, const char* code = "bad_option");

}  // namespace ludus::games
