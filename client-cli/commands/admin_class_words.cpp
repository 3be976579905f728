#include <fmt/format.h>

#include "client-cli/commands/flags.hpp"
#include "client-cli/commands/school.hpp"
#include "client-cli/commands/word_files.hpp"
#include "client-cli/games/parimpar/levels.hpp"
#include "client-cli/session/vocabularies.hpp"
#include "client-cli/teaching/class_text.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

// What differs between a class's vocabularies and its target lists.
struct ListKind {
  const char* command;  // also the last piece of the preview's route
  const char* route;
  const char* field;  // of the class
  const char* about;
  const char* example;
  const char* advice;
};

constexpr ListKind vocabulary_kind{.command = "vocabulary",
                                   .route = "/vocabularies",
                                   .field = "vocabularies",
                                   .about = "Its Latin lists: add, check, show, export, remove",
                                   .example = "class vocabulary add \"Stage 3\" words.txt",
                                   .advice = how_to_write_entries};
constexpr ListKind target_list_kind{.command = "target-list",
                                    .route = "/target-lists",
                                    .field = "target_lists",
                                    .about = "Its target lists: add, check, show, export, remove",
                                    .example = "class target-list add Animals words.txt",
                                    .advice = "Give one word of 3 to 6 letters a line."};

std::string list_route(const School& school, const ListKind& kind) {
  return route_to(school.class_route() + kind.route, school.typed().subject);
}

void show_reading(const School& school, const Json& list, Texts lines, const char* verb) {
  append(lines, read_aloud(describe_remarks(list)));
  lines.push_back(fmt::format("{} {}, with {} to mend.", verb, count_of(std::ssize(list.at("words")), "word"),
                              count_of(std::ssize(list.at("problems")), "line")));
  school.show(list, lines);
}

template <const ListKind& kind>
void add_list_actions(CLI::App& school_class, CommandLine& line) {
  const SchoolSubject lists(school_class, kind.command, kind.about, kind.example, line);
  const auto add_named = [&](const char* name, const char* about, void (*action)(const School&)) {
    return lists.add(name, about, action)
        .needs("NAME", line.school.subject, "What the options of a game call the list");
  };
  constexpr const char* about_file = "Text, CSV or TSV; leave it out to paste the list";
  add_named("add", "Store a list, in place of any with that name",
            [](const School& school) {
              const std::string route = list_route(school, kind);
              if (has_list_called(school.send("GET", school.class_route()).at(kind.field), school.typed().subject)) {
                confirm_with_person(school.line(), fmt::format("Replace the list \"{}\"?", school.typed().subject));
              }
              show_reading(school, school.upload("PUT", route, read_pasted(school.line(), kind.advice)), {}, "Stored");
            })
      .may_have("FILE", line.file, about_file)
      .asks_first();
  lists
      .add("check", "Print how each line of a file is read, and store nothing",
           [](const School& school) {
             const Json list = school.upload("POST", route_to("teacher/previews", kind.command),
                                             read_pasted(school.line(), kind.advice));
             show_reading(school, list, teaching::describe_words(list), "Read");
           })
      .may_have("FILE", line.file, about_file);
  add_named("show", "Print how each line of a stored list was read", [](const School& school) {
    const Json list = school.send("GET", list_route(school, kind));
    show_reading(school, list, teaching::describe_words(list), "It has");
  });
  add_named("export", "Print a list's text", [](const School& school) {
    const Json list = school.send("GET", list_route(school, kind));
    school.line().format == OutputFormat::json ? school.show(list, {}) : print_document(text_of(list, "text"));
  });
  add_named("remove", "Remove a list", [](const School& school) {
    const std::string route = list_route(school, kind);
    school.confirm(fmt::format("Remove the list \"{}\"?", school.typed().subject));
    school.show(school.send("DELETE", route), {"The list is removed."});
  }).asks_first();
}

size_t typed_slot(const School& school) {
  const int64_t number = parse_integer(school.typed().subject).value_or(0);
  if (number < 1 || number > parimpar::level_slots) throw std::invalid_argument("A level is a number from 1 to 8.");
  return number;
}

void change_level(const School& school, const char* method, const Json& change) {
  const size_t slot = typed_slot(school);
  const Json changed = school.send(method, fmt::format("{}/levels/{}", school.class_route(), slot), change);
  school.show(changed, {teaching::describe_levels(changed).at(slot - 1)});
}

// What is not named stays as the slot has it.
void save_class_level(const School& school) {
  const Json old = parimpar::editable_rules(
      parimpar::read_levels(school.send("GET", school.class_route())).at(typed_slot(school) - 1));
  change_level(school, "PUT", {{"rules", apply_settings(parimpar::level_options(), old, school.line().words)}});
}

void add_level_actions(CLI::App& school_class, CommandLine& line) {
  const SchoolSubject levels(school_class, "levels", "Its Parimpar levels: list, save, lock, unlock, reset",
                             "class levels save 8 name=Past tenses=impf,perf", line);
  const auto add_numbered = [&](const char* name, const char* about, void (*action)(const School&)) {
    return levels.add(name, about, action).needs("LEVEL", line.school.subject, "1 to 8");
  };
  levels.add("list", "Print what each level deals", [](const School& school) {
    const Json shown = school.send("GET", school.class_route());
    school.show({{"levels", shown.at("levels")}}, teaching::describe_levels(shown));
  });
  add_numbered("save", "Change a level for this class", save_class_level)
      .takes_words("RULE", "name, tenses, moods, voices, conjugations or deponents, as NAME=VALUE", true);
  add_numbered("lock", "Keep a saved level from being changed",
               [](const School& school) { change_level(school, "PUT", {{"locked", true}}); });
  add_numbered("unlock", "Let it be changed again",
               [](const School& school) { change_level(school, "PUT", {{"locked", false}}); });
  add_numbered("reset", "Drop a saved level", [](const School& school) {
    confirm_with_person(school.line(), fmt::format("Drop the level in slot {}?", typed_slot(school)));
    change_level(school, "DELETE", nullptr);
  }).asks_first();
}

}  // namespace

void add_class_words(CLI::App& school_class, CommandLine& line) {
  add_list_actions<vocabulary_kind>(school_class, line);
  add_list_actions<target_list_kind>(school_class, line);
  add_level_actions(school_class, line);
}

}  // namespace ludus::client
