#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/session/reading_choices.hpp"
#include "protocol/json.hpp"

namespace ludus::client {

struct CommandLine;

// Carries out the command line, and gives the exit status.
using Subcommand = int (*)(const CommandLine&);
enum class OutputFormat : uint8_t { text, json, csv };

class School;

// What is typed after one of the admin commands for teachers, classes and lessons.
struct SchoolArguments {
  void (*action)(const School&) = nullptr;
  std::string key;
  std::string school_class;
  std::string subject;  // the teacher, pupil, knock, list, level, game or score
  std::string value;    // what is to become of it
  std::string device;
  bool yes = false;
  bool preview = false;
  bool weak_forms = false;

  // report, and a game dealt towards its weak forms
  std::string lesson;
  std::string pupil;

  // lesson start
  std::string chapters;

  // report
  std::string csv_file;
  std::string table = "mistakes";
  std::string separator = "comma";
};

enum class ListOwner : uint8_t { server, teacher, school_class };
enum class ListKind : uint8_t { vocabulary, target_list };

// Where a stored list is, and what is typed after its name.
struct ListArguments {
  ListOwner owner = ListOwner::server;
  ListKind kind = ListKind::vocabulary;
  std::string new_name;
  std::vector<size_t> lines;
  std::string meaning;
  std::string chapter;
  std::string part;
};

// What the flags and the environment ask for. A text that was not given is empty.
struct CommandLine {
  std::string program = "ludus";    // or the name of the classic command that it was called by
  Subcommand subcommand = nullptr;  // null to play
  std::string server;
  std::string ca_file;
  bool use_private_server = false;
  bool may_search = true;
  bool may_fall_back_on_private = true;
  std::optional<std::string> name;
  bool plain = false;
  std::string dictionary;
  ReadingChoices reading;
  OutputFormat format = OutputFormat::text;

  // play
  std::string game;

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
  std::optional<int> length;
  std::string status = "pending";
  SchoolArguments school;
  ListArguments list;

  // play, admin and latin
  std::string action;  // such as "add"
  std::vector<std::string> words;

  // latin
  std::string vocabulary;  // a file

  // admin, latin, mkdict and mkindex
  std::string file = "-";

  // bog and mkdict
  std::optional<Json> bog_options;  // only those that were given
  std::string index;
  bool bare_q = false;
  bool diagnostics = false;
};

// Fills `command_line` in. Gives an exit status if there is nothing left to do: help or an error has been printed.
std::optional<int> parse_command_line(int argc, const char* const* argv, CommandLine& command_line);

}  // namespace ludus::client
