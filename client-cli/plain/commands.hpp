#pragma once

#include <string>

#include "client-cli/plain/console.hpp"

namespace ludus::client {

// Whether the line starts with the name of a command that all games share, or one of the room's game.
bool is_command(const Room* room, const std::string& line);

// Whether the line is a command that somebody outside a lesson gives instead of waiting.
bool is_for_doorstep(const std::string& line);

// Names the games, and says how to choose one.
std::string list_games();

// Throws std::invalid_argument with a sentence if the line is no command, or is one that cannot be done now.
void run_command(Console& console, const std::string& line);

}  // namespace ludus::client
