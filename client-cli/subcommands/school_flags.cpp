#include "client-cli/subcommands/flags.hpp"

#include "client-cli/subcommands/school.hpp"

namespace ludus::client {
namespace {

void run_school_action(const CommandLine& line) { line.school.action(School(line)); }

}  // namespace

SchoolAction::SchoolAction(CLI::App& subject, const char* name, const char* about, void (*action)(const School&),
                           CommandLine& line)
    : command_(subject.add_subcommand(name, about)), line_(line) {
  command_->callback([action, &line] {
    line.subcommand = succeeding<run_school_action>;
    line.school.action = action;
  });
}

SchoolAction& SchoolAction::needs(const char* name, std::string& value, const char* about) {
  command_->add_option(name, value, about)->required();
  return *this;
}

SchoolAction& SchoolAction::may_have(const char* name, std::string& value, const char* about) {
  command_->add_option(name, value, about);
  return *this;
}

SchoolAction& SchoolAction::flag(const char* name, bool& value, const char* about) {
  command_->add_flag(name, value, about);
  return *this;
}

SchoolAction& SchoolAction::option(const char* name, const char* type, std::string& value, const char* about) {
  command_->add_option(name, value, about)->type_name(type);
  return *this;
}

SchoolAction& SchoolAction::may_name_class() {
  return may_have("CLASS", line_.school.school_class, "The same as --class");
}

SchoolAction& SchoolAction::needs_pupil() { return needs("PUPIL", line_.school.subject, "A pupil's name or id"); }

SchoolAction& SchoolAction::needs_list() {
  return needs("NAME", line_.school.subject, "What the options of a game call the list");
}

SchoolAction& SchoolAction::takes_words(const char* name, const char* about, bool required) {
  command_->add_option(name, line_.words, about)->required(required);
  return *this;
}

SchoolAction& SchoolAction::takes_report_scope(CLI::Option* needed) {
  for (CLI::Option* option :
       {command_->add_option("--lesson", line_.school.lesson, "Go by one lesson alone: its number, or last")
            ->type_name("LESSON"),
        command_->add_option("--pupil", line_.school.pupil, "Go by one pupil alone")->type_name("PUPIL")}) {
    if (needed != nullptr) option->needs(needed);
  }
  return *this;
}

SchoolAction& SchoolAction::asks_first() { return flag("-y,--yes", line_.school.yes, "Do it without asking"); }

SchoolSubject::SchoolSubject(CLI::App& parent, const char* name, const char* about, const char* example,
                             CommandLine& line)
    : command_(parent.add_subcommand(name, about)), line_(line) {
  command_->require_subcommand(1);
  command_->footer(
      std::string("The flags of ludus admin work here too: --class, --key and --json.\n\nExample: ludus admin ") +
      example);
}

}  // namespace ludus::client
