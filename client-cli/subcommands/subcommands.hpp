#pragma once

// Each throws std::exception with a sentence for the user if it fails.

#include "client-cli/server/leaderboards.hpp"
#include "client-cli/server/server.hpp"
#include "client-cli/subcommands/command_line.hpp"

namespace ludus::client {

Server choose_server(const CommandLine& command_line);

// Makes a Subcommand of one that fails only by throwing.
template <auto run>
int succeeding(const CommandLine& command_line) {
  run(command_line);
  return 0;
}

int run_play(const CommandLine& command_line);
void run_servers(const CommandLine& command_line);
void run_top(const CommandLine& command_line);

// The tables that the command line asks for. `scope` says whose they are, if not the public's.
void print_top_tens(const CommandLine& command_line, const Server& server, TopQuery scope, bool with_ids);

// admin_*.cpp
void run_targets(const CommandLine& command_line);
void run_dictionary(const CommandLine& command_line);
int run_words(const CommandLine& command_line);
int run_proposals(const CommandLine& command_line);

// latin.cpp
int run_latin(const CommandLine& command_line);

// classic.cpp
void run_bog_batch(const CommandLine& command_line);
void run_mkdict(const CommandLine& command_line);
void run_mkindex(const CommandLine& command_line);

}  // namespace ludus::client
