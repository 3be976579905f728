#include "client-cli/subcommands/flags.hpp"

namespace ludus::client {

CLI::App* add_latin(CLI::App& app, CommandLine& line) {
  CLI::App& latin = add_subject(app, "latin", run_latin, "Inflect, parse and check Latin: forms, parse, check", line);
  latin.footer(
      "These need no server. For a file that is not UTF-8, pass --encoding.\n\nExample: ludus latin forms \"rex, "
      "regis, m.\"");
  latin.add_subcommand("forms", "Print every form of a dictionary entry")
      ->add_option("ENTRY", line.words, "An entry in quotes; - for one a line on standard input")
      ->required();
  CLI::App* parse = latin.add_subcommand("parse", "Print every reading of a form");
  parse
      ->add_option("FORM", line.words,
                   "With macrons, or without them for all its spellings; - for one a line on standard input")
      ->required();
  parse->footer(
      "Each line has the form, its tags, its entry and its meaning, with tabs between. With -, it starts with the form "
      "as it was given, and a form that has no reading is named on standard error. You may write u for v and j for "
      "i.\n\nExample: ludus latin parse amare");
  parse->add_option("--vocabulary,--list", line.vocabulary, "Also look among the entries in this file")
      ->type_name("FILE");
  add_vocabulary_flags(*parse, line);
  CLI::App* check = latin.add_subcommand("check", "Show how a list of entries is read, and what to mend");
  check->add_option("FILE", line.file, "Text, CSV or TSV; - for standard input")->required();
  add_vocabulary_flags(*check, line);
  add_format_flag(*check, "--json", OutputFormat::json, line);
  return &latin;
}

}  // namespace ludus::client
