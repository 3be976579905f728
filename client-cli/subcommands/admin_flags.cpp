#include "client-cli/subcommands/flags.hpp"

namespace ludus::client {
namespace {

void add_list_file(CLI::App* command, CommandLine& line) {
  command->add_option("FILE", line.file, "One word a line, in UTF-8 or --encoding; - for standard input")->required();
}

// A script is not asked, so only a person needs this flag.
CLI::App* asking_first(CLI::App* command, CommandLine& line) {
  command->add_flag("-y,--yes", line.school.yes, "Do it without asking");
  return command;
}

void add_targets(CLI::App& admin, CommandLine& line) {
  CLI::App& targets = add_subject(admin, "targets", succeeding<run_targets>,
                                  "Target lists: show, list, add, erase, clear-marks, restore", line);
  const auto add_action = [&](const std::string& name, const char* about) {
    CLI::App* command = targets.add_subcommand(name, about);
    command->add_option("LENGTH", line.length, "The word length, 3 to 6")
        ->check(CLI::Range(3, 6))
        ->required(name != "show");
    return command;
  };
  add_action("show", "Count the words and the used ones, of one length or of all");
  add_action("list", "Print the words");
  CLI::App* add = add_action("add", "Add the words in a file");
  add_list_file(add, line);
  add_columns_flag(*add, line);
  asking_first(add_action("erase", "Erase the list and its marks"), line);
  add_action("clear-marks", "Let used words be drawn again");
  add_action("restore", "Bring the built-in words back");
}

void add_dictionary(CLI::App& admin, CommandLine& line) {
  CLI::App& dictionary = add_subject(admin, "dictionary", succeeding<run_dictionary>,
                                     "Bog's dictionary: show, export, replace, restore", line);
  dictionary.add_subcommand("show", "Say which dictionary is in use, and count its words");
  dictionary.add_subcommand("export", "Print its words, with the approved ones")->alias("list");
  add_list_file(asking_first(dictionary.add_subcommand("replace", "Use the words in a file instead"), line), line);
  asking_first(dictionary.add_subcommand("restore", "Go back to the built-in dictionary"), line);
}

void add_words(CLI::App& admin, CommandLine& line) {
  CLI::App& words = add_subject(admin, "words", run_words, "Single English words: list, show, add, ban, forget", line);
  words.add_subcommand("list", "Print the added and the banned words");
  for (const auto& [name, about] :
       {std::pair("show", "Say where words count"), std::pair("add", "Let words count in Bog and as probes"),
        std::pair("ban", "Keep words out of every game"), std::pair("forget", "Take back an add or a ban")}) {
    words.add_subcommand(name, about)->add_option("WORD", line.words, "Of the letters A to Z")->required();
  }
}

void add_proposals(CLI::App& admin, CommandLine& line) {
  CLI::App& proposals =
      add_subject(admin, "proposals", run_proposals, "Words proposed for Bog: list, approve, reject, remove", line);
  proposals.add_subcommand("list", "Print proposed words")
      ->add_option("STATUS", line.status, "pending (the default), approved, rejected or all")
      ->check(CLI::IsMember({"pending", "approved", "rejected", "all"}));
  for (const auto& [name, about] : {std::pair("approve", "Add words to the dictionary"),
                                    std::pair("reject", "Keep words out, and refuse them if they are proposed again"),
                                    std::pair("remove", "Forget words, whether pending, approved or rejected")}) {
    proposals.add_subcommand(name, about)->add_option("WORD", line.words, "Words that have been proposed")->required();
  }
}

}  // namespace

CLI::App* add_admin(CLI::App& app, CommandLine& line) {
  CLI::App* admin = app.add_subcommand("admin", "Administer a server, keep classes and run lessons");
  admin->require_subcommand(1);
  admin->footer(
      "For a server of your own, ludus finds the token. Otherwise pass --server with\n"
      "--token (or LUDUS_ADMIN_TOKEN), or pass the server's --data-dir. A teacher\n"
      "passes --key instead, for class, pupil, library, lesson, report and scores.\n\n"
      "Examples: ludus admin targets add 5 words.txt\n"
      "          ludus admin lesson open 7B");
  add_format_flag(*admin, "--json", OutputFormat::json, line);
  admin->add_option("--key", line.school.key, "A teacher's key or link [LUDUS_TEACHER_KEY]")->type_name("KEY");
  admin->add_option("--class", line.school.school_class, "Its name, id or lesson code, if there are several")
      ->type_name("CLASS");
  add_teachers(*admin, line);
  const SchoolSubject school_class = add_class(*admin, line);
  add_pupil(*admin, line);
  add_library(*admin, line);
  add_lesson(*admin, line);
  add_report(*admin, line);
  add_scores(*admin, school_class, line);
  add_targets(*admin, line);
  add_dictionary(*admin, line);
  add_words(*admin, line);
  add_proposals(*admin, line);
  add_vocabularies(*admin, line);
  add_backup(*admin, line);
  return admin;
}

}  // namespace ludus::client
