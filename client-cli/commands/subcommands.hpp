#pragma once

// Each is defined in the file of its name, and throws std::exception with a sentence for the user if it fails.

#include "client-cli/commands/command_line.hpp"
#include "client-cli/server/server.hpp"

namespace ludus::client {

Server choose_server(const CommandLine& command_line);

// Returns the exit status.
int run_play(const CommandLine& command_line);
void run_top(const CommandLine& command_line);
void run_admin(const CommandLine& command_line);

}  // namespace ludus::client
