#pragma once

// What the parts of the command line share.

#include <CLI/CLI.hpp>

#include "client-cli/subcommands/subcommands.hpp"

namespace ludus::client {

inline constexpr int usage_error_status = 2;
inline constexpr const char* about_table_file =
    "Text, CSV or TSV, in UTF-8 or --encoding; leave it out to paste the list";

// command_line.cpp
void use_short_help(CLI::App& app);
void add_playing_flags(CLI::App& app, CommandLine& line);
void add_encoding_flag(CLI::App& app, CommandLine& line);
void add_columns_flag(CLI::App& command, CommandLine& line);
void add_vocabulary_flags(CLI::App& command, CommandLine& line);
void add_top_query(CLI::App& command, CommandLine& line);
CLI::Option* add_format_flag(CLI::App& command, const std::string& flag, OutputFormat format, CommandLine& line);

// A subcommand whose own subcommands are actions.
CLI::App& add_subject(CLI::App& parent, const char* name, Subcommand subcommand, const char* about, CommandLine& line);

// latin_flags.cpp
CLI::App* add_latin(CLI::App& app, CommandLine& line);

// admin_flags.cpp
CLI::App* add_admin(CLI::App& app, CommandLine& line);

// school_flags.cpp. An action on teachers, classes or lessons, to which its arguments are added.
class SchoolAction {
 public:
  SchoolAction(CLI::App& subject, const char* name, const char* about, void (*action)(const School&),
               CommandLine& line);

  SchoolAction& needs(const char* name, std::string& value, const char* about);
  SchoolAction& may_have(const char* name, std::string& value, const char* about);
  SchoolAction& flag(const char* name, bool& value, const char* about);
  SchoolAction& option(const char* name, const char* type, std::string& value, const char* about);

  // The common ones.
  SchoolAction& may_name_class();
  SchoolAction& needs_pupil();
  SchoolAction& needs_list();
  SchoolAction& takes_words(const char* name, const char* about, bool required);
  SchoolAction& takes_report_scope(CLI::Option* needed = nullptr);
  SchoolAction& asks_first();

  CLI::App& command() const { return *command_; }

 private:
  CLI::App* command_;
  CommandLine& line_;
};

// A subcommand whose own subcommands are such actions.
class SchoolSubject {
 public:
  SchoolSubject(CLI::App& parent, const char* name, const char* about, const char* example, CommandLine& line);

  SchoolAction add(const char* name, const char* about, void (*action)(const School&)) const {
    return {*command_, name, about, action, line_};
  }

  CLI::App& command() const { return *command_; }

 private:
  CLI::App* command_;
  CommandLine& line_;
};

// Each is in the file admin_*.cpp of its name, with its actions.
void add_backup(CLI::App& admin, CommandLine& line);
void add_teachers(CLI::App& admin, CommandLine& line);
SchoolSubject add_class(CLI::App& admin, CommandLine& line);
void add_class_levels(CLI::App& school_class, CommandLine& line);
void add_pupil(CLI::App& admin, CommandLine& line);
void add_pupil_devices(const SchoolSubject& pupil, CommandLine& line);
void add_lesson(CLI::App& admin, CommandLine& line);
void add_lesson_activity(const SchoolSubject& lesson, CommandLine& line);
void add_lesson_door(const SchoolSubject& lesson, CommandLine& line);
void add_report(CLI::App& admin, CommandLine& line);
void add_scores(CLI::App& admin, const SchoolSubject& school_class, CommandLine& line);
void add_list_corrections(const SchoolSubject& lists, CommandLine& line);

// admin_lists.cpp. The first adds the subjects `vocabulary` and `target-list` for that owner.
void add_lists(CLI::App& parent, ListOwner owner, CommandLine& line);
void add_library(CLI::App& admin, CommandLine& line);
void add_vocabularies(CLI::App& admin, CommandLine& line);

// classic_flags.cpp
void list_classic_commands(CLI::App& app);
bool is_classic_command(std::string_view name);
std::optional<int> parse_classic_command(const std::string& name, std::vector<std::string> arguments,
                                         CommandLine& line);

}  // namespace ludus::client
