#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ludus::client {

enum class Subcommand : uint8_t { play, top, admin };
enum class OutputFormat : uint8_t { text, json, csv };
enum class TargetsAction : uint8_t { show, list, add, erase, clear_marks, restore };

// What the flags and the environment ask for. A text that was not given is empty.
struct CommandLine {
  Subcommand subcommand = Subcommand::play;
  std::string server;
  bool use_private_server = false;
  std::optional<std::string> name;
  bool plain = false;
  OutputFormat format = OutputFormat::text;

  // join
  std::optional<std::string> room_code;
  bool watch = false;

  // top
  std::string board;
  std::string period = "all";
  std::string per = "player";
  size_t limit = 10;

  // admin
  std::string admin_token;
  std::string data_dir;
  TargetsAction targets_action = TargetsAction::show;
  std::optional<int> length;
  std::string file;
};

// Fills `command_line` in. Gives an exit status if there is nothing left to do: help or an error has been printed.
std::optional<int> parse_command_line(int argc, const char* const* argv, CommandLine& command_line);

}  // namespace ludus::client
