#include <fmt/format.h>

#include "client-cli/games/options.hpp"
#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/teaching/gradebook_text.hpp"
#include "client-cli/text/dates.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

std::string assignments_route(const School& school) { return school.class_route() + "/assignments"; }

Json fetch_assignments(const School& school) {
  const std::string& year = school.typed().year;
  return school.send("GET", assignments_route(school) + (year.empty() ? "" : "?year=" + percent_encode(year)));
}

Json typed_assignment(const School& school) {
  Json assignments = fetch_assignments(school).at("assignments");
  for (Json& assignment : assignments) assignment["name"] = assignment.at("title");
  return teaching::find_named(assignments, school.typed().subject, "homework");
}

// The title and the due date, as far as they were given.
Json typed_heading(const School& school) {
  const SchoolArguments& typed = school.typed();
  Json fields = Json::object();
  if (!typed.title.empty()) fields["title"] = typed.title;
  if (!typed.due.empty()) fields["due"] = read_due_date(typed.due, WallClock::now());
  return fields;
}

void list_homework(const School& school) {
  const Json answer = fetch_assignments(school);
  school.show(answer, teaching::describe_assignments(answer.at("assignments")));
}

void set_homework(const School& school) {
  const SchoolArguments& typed = school.typed();
  Json request = typed_heading(school);
  const Description game = typed_game(school);
  request.update(typed_activity(school, game));
  if (!typed.goal.is_null()) request["goal"] = typed.goal;
  Texts classes{text_of(school.chosen_class(), "name")};
  for (const std::string& name : typed.further_classes) {
    const Json further = school.class_named(name);
    request["classes"].push_back(further.at("id"));
    classes.push_back(text_of(further, "name"));
  }
  const Json set = school.send("POST", assignments_route(school), request);
  Texts lines{teaching::assignment_sentence(set), fmt::format("It is set for {}: {}.", list_of(classes),
                                                              describe_game(game.title, set.at("options_text")))};
  append(lines, set.value("adjustments", Texts()));
  school.show(set, lines);
}

void change_homework(const School& school) {
  const Json change = typed_heading(school);
  if (change.empty()) throw std::invalid_argument("Say what to change, with --title or --due.");
  const Json changed =
      school.send("PATCH", route_to(assignments_route(school), text_of(typed_assignment(school), "id")), change);
  school.show(changed, {teaching::assignment_sentence(changed)});
}

void delete_homework(const School& school) {
  const Json assignment = typed_assignment(school);
  const std::string title = text_of(assignment, "title");
  school.confirm(fmt::format("Delete \"{}\", with its marks and answers?", title));
  school.show(school.send("DELETE", route_to(assignments_route(school), text_of(assignment, "id"))),
              {fmt::format("\"{}\" is deleted.", title)});
}

void show_marked_work(const School& school) {
  const std::string column = route_to(school.class_route() + "/gradebook", text_of(typed_assignment(school), "id"));
  const Json work = school.send("GET", route_to(column, text_of(school.pupil(school.typed().value), "id")));
  school.show(work, teaching::describe_marked_work(work));
}

// Only one can be given, and the server judges its number.
void add_goal_flags(CLI::App& command, SchoolArguments& typed) {
  std::vector<CLI::Option*> earlier;
  for (const auto& [unit, about] : {std::pair("right", "The goal: so many right at first try, or words found"),
                                    std::pair("games", "Or so many games played to their end (default 1)"),
                                    std::pair("minutes", "Or so many minutes of play")}) {
    const auto keep = [&typed, name = unit](int64_t count) { typed.goal = {{"unit", name}, {"count", count}}; };
    CLI::Option* flag = command.add_option_function<int64_t>(std::string("--") + unit, keep, about)->type_name("N");
    for (CLI::Option* other : earlier) flag->excludes(other);
    earlier.push_back(flag);
  }
}

}  // namespace

void add_homework(CLI::App& admin, CommandLine& line) {
  constexpr const char* about_due = "Such as 2027-03-19, tomorrow or \"friday 16:00\"";
  constexpr const char* about_homework = "Its id, or its whole title";
  SchoolArguments& typed = line.school;
  const SchoolSubject homework(admin, "homework", "Homework: list, set, change, delete, mistakes",
                               "homework set verba --right 20 --due friday", line);
  homework.add("list", "Print the homework, and how many have done it", list_homework).may_name_class().takes_year();
  SchoolAction set = homework.add("set", "Set a game as homework", set_homework);
  takes_activity(set, line)
      .option("--title", "TITLE", typed.title, "Up to 60 characters; the game's if left out")
      .option("--due", "WHEN", typed.due, about_due);
  set.command().get_option("--due")->required();
  add_goal_flags(set.command(), typed);
  set.command()
      .add_option("--also", typed.further_classes, "Set it for this class too; can be repeated")
      ->allow_extra_args(false)
      ->type_name("CLASS");
  homework.add("change", "Change its title or due date", change_homework)
      .needs("HOMEWORK", typed.subject, about_homework)
      .option("--title", "TITLE", typed.title, "Up to 60 characters")
      .option("--due", "WHEN", typed.due, about_due);
  homework.add("delete", "Delete it, with its marks and answers", delete_homework)
      .needs("HOMEWORK", typed.subject, about_homework)
      .takes_year()
      .asks_first();
  homework.add("mistakes", "Print a pupil's mark and mistakes in it", show_marked_work)
      .needs("HOMEWORK", typed.subject, about_homework)
      .needs("PUPIL", typed.value, "A pupil's name or id")
      .takes_year();
}

}  // namespace ludus::client
