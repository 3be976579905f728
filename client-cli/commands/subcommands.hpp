#pragma once

// Each throws std::exception with a sentence for the user if it fails.

#include "client-cli/commands/command_line.hpp"
#include "client-cli/server/server.hpp"

namespace ludus::client {

Server choose_server(const CommandLine& command_line);

// Those that return a number return the exit status.
int run_play(const CommandLine& command_line);
void run_top(const CommandLine& command_line);

// admin_*.cpp
void run_targets(const CommandLine& command_line);
void run_dictionary(const CommandLine& command_line);
int run_proposals(const CommandLine& command_line);
int run_vocabularies(const CommandLine& command_line);

// latin.cpp
int run_latin(const CommandLine& command_line);

// classic.cpp
void run_bog_batch(const CommandLine& command_line);
void run_mkdict(const CommandLine& command_line);
void run_mkindex(const CommandLine& command_line);

}  // namespace ludus::client
