#include <fmt/format.h>
#include <unistd.h>

#include <stdexcept>

#include "client-cli/session/named_files.hpp"
#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "client-cli/teaching/class_text.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

Json typed_settings(const School& school) {
  return apply_settings(teaching::class_settings(), Json::object(), school.line().words);
}

void list_classes(const School& school) {
  const Json desk = school.send("GET", "teacher");
  school.show(desk, teaching::describe_desk(desk));
}

void create_class(const School& school) {
  Json settings = typed_settings(school);
  settings["name"] = school.typed().value;
  const Json created = school.send("POST", "classes", settings);
  school.show(created, {fmt::format("The class {} is made.", text_of(created, "name"))});
}

void show_class(const School& school) {
  const Json shown = school.send("GET", school.class_route());
  school.show(shown, teaching::describe_class(shown));
}

void change_class(const School& school) {
  const Json changed = school.send("PATCH", school.class_route(), typed_settings(school));
  const Texts settings = teaching::describe_settings(changed);
  school.show(changed, {settings.begin() + 1, settings.end()});
}

void add_roster(const School& school) {
  const bool is_preview = school.typed().preview;
  const std::string query = school.line().reading.query();
  const std::string route =
      fmt::format("{}/roster{}{}preview={}", school.class_route(), query, query.empty() ? '?' : '&', is_preview);
  const Json report = school.upload("POST", route, read_pasted(school.line(), "Give one pupil a line."));
  Texts lines = describe_flag_choices(report);
  append(lines, teaching::describe_roster(report, is_preview));
  school.show(report, lines);
}

void clear_class_marks(const School& school) {
  const std::string& length = school.typed().value;
  const std::string query = length.empty() ? "" : "?length=" + percent_encode(length);
  school.show(school.send("DELETE", school.class_route() + "/marks" + query),
              {fmt::format("Used targets{} can be drawn again.", length.empty() ? "" : " of " + length + " letters")});
}

void export_class(const School& school) { print_json(school.send("GET", school.class_route() + "/export")); }

void offer_export(const School& school) {
  const std::string usual = fmt::format("class-{}.json", percent_encode(text_of(school.chosen_class(), "name")));
  const std::string answer =
      ask_person(fmt::format("Save its export first? Press Enter for {}, name another file, or type no:", usual));
  const std::string word = ascii_lower(answer);
  if (word == "no" || word == "n") return;
  const std::string bytes = school.download(school.class_route() + "/export");
  const bool is_usual = word.empty() || word == "yes" || word == "y";
  const std::string file =
      school.save(is_usual ? usual : expand_home(answer), [&bytes](const HttpRequest::Sink& sink) { sink(bytes); });
  fmt::print(stderr, "Saved the export as {}.\n", printable(file));
}

void erase_class(const School& school) {
  const std::string name = text_of(school.chosen_class(), "name");
  const std::string what = fmt::format("{}, with its {}, results, mistakes and lists", name,
                                       count_of(school.chosen_class().at("pupils"), "pupil"));
  if (school.typed().yes || ::isatty(STDIN_FILENO) == 0) {
    school.confirm(fmt::format("Erase {}?", what));
  } else {
    fmt::print(stderr, "This erases {}. No backup of the server's brings it back.\n", printable(what));
    offer_export(school);
    if (fold(ask_person("To erase the class, type its name:")) != fold(name))
      throw std::runtime_error("That is not its name, so nothing was erased.");
  }
  school.show(school.send("DELETE", school.class_route()), {name + " is erased."});
}

std::string settings_help() {
  std::string help = "Settings; all but the name are yes or no:\n";
  for (const Option& setting : teaching::class_settings())
    help += fmt::format("  {:18}{}\n", setting.name, setting.about);
  return help + "\nExample: ludus admin class set handed_out_names=yes";
}

}  // namespace

SchoolSubject add_class(CLI::App& admin, CommandLine& line) {
  const SchoolSubject subject(admin, "class", "Classes, with their rosters, lists and top tens",
                              "class roster pupils.csv --class 7B --preview", line);
  subject.command().alias("classes");
  subject.add("list", "Print your classes", list_classes);
  subject.add("add", "Make a class", create_class)
      .needs("NAME", line.school.value, "Up to 40 characters")
      .takes_words("SETTING", "As NAME=VALUE", false)
      .command()
      .footer(settings_help());
  subject.add("show", "Print its settings, pupils and lists", show_class).may_name_class();
  subject.add("set", "Change its name or settings", change_class)
      .takes_words("SETTING", "As NAME=VALUE", true)
      .command()
      .footer(settings_help());
  const SchoolAction roster = subject.add("roster", "Add the pupils in a list", add_roster)
                                  .may_have("FILE", line.file, about_table_file)
                                  .flag("--preview", line.school.preview, "Only say how each line is read");
  add_columns_flag(roster.command(), line);
  add_lists(subject.command(), ListOwner::school_class, line);
  add_class_levels(subject.command(), line);
  subject.add("clear-marks", "Let its used targets be drawn again", clear_class_marks)
      .may_have("LENGTH", line.school.value, "A word length, 3 to 6; all if left out");
  subject.add("export", "Print all that is stored about it, as JSON", export_class).may_name_class();
  subject.add("erase", "Erase it, with all that is stored about it", erase_class)
      .needs("CLASS", line.school.school_class, "Its name or id")
      .asks_first();
  return subject;
}

}  // namespace ludus::client
