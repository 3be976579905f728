#pragma once

// What the parts of the command line share.

#include <CLI/CLI.hpp>

#include "client-cli/commands/command_line.hpp"

namespace ludus::client {

inline constexpr int usage_error_status = 2;

// command_line.cpp
void use_short_help(CLI::App& app);
void add_playing_flags(CLI::App& app, CommandLine& line);
CLI::Option* add_format_flag(CLI::App& command, const std::string& flag, OutputFormat format, CommandLine& line);

// A subcommand whose own subcommands are actions.
CLI::App& add_subject(CLI::App& parent, const char* name, Subcommand subcommand, const char* about, CommandLine& line);

// latin_flags.cpp
CLI::App* add_latin(CLI::App& app, CommandLine& line);

// admin_flags.cpp
CLI::App* add_admin(CLI::App& app, CommandLine& line);

// classic_flags.cpp
void list_classic_commands(CLI::App& app);
bool is_classic_command(std::string_view name);
std::optional<int> parse_classic_command(const std::string& name, std::vector<std::string> arguments,
                                         CommandLine& line);

}  // namespace ludus::client
