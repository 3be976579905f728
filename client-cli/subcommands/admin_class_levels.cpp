#include <fmt/format.h>

#include "client-cli/games/options.hpp"
#include "client-cli/games/parimpar/levels.hpp"
#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/teaching/class_text.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

size_t typed_slot(const School& school) {
  const auto slots = std::ssize(school.send("GET", school.class_route()).at("levels"));
  const int64_t number = parse_integer(school.typed().subject).value_or(0);
  if (number < 1 || number > slots)
    throw std::invalid_argument(fmt::format("A level is a number from 1 to {}.", slots));
  return number;
}

void change_level(const School& school, const char* method, const Json& change) {
  const size_t slot = typed_slot(school);
  const Json changed = school.send(method, fmt::format("{}/levels/{}", school.class_route(), slot), change);
  school.show(changed, {teaching::describe_levels(changed).at(slot - 1)});
}

// What is not named stays as the slot has it.
void save_class_level(const School& school) {
  const Options fields = level_option(fetch_descriptions(school.server())).fields;
  const Json old = parimpar::editable_rules(
      parimpar::read_levels(school.send("GET", school.class_route())).at(typed_slot(school) - 1), fields);
  change_level(school, "PUT", {{"rules", apply_settings(fields, old, school.line().words)}});
}

}  // namespace

void add_class_levels(CLI::App& school_class, CommandLine& line) {
  const SchoolSubject levels(school_class, "levels", "Its Parimpar levels: list, save, lock, unlock, reset",
                             "class levels save 8 name=Past tenses=impf,perf", line);
  const auto add_numbered = [&](const char* name, const char* about, void (*action)(const School&)) {
    return levels.add(name, about, action).needs("LEVEL", line.school.subject, "The number of its slot");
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

}  // namespace ludus::client
