#include <fmt/format.h>

#include "client-cli/games/game.hpp"
#include "client-cli/games/options.hpp"
#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/teaching/lesson_text.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

std::string game_ids() {
  Texts ids;
  for (const Game& game : all_games()) ids.push_back(game.id);
  return list_of(ids, "or");
}

Description typed_game(const School& school) {
  return description_named(fetch_descriptions(school.server()), school.typed().subject);
}

void explain_options(const School& school) {
  Texts sentences;
  for (const Option& option : typed_game(school).lesson_options()) sentences.push_back(describe_option(option));
  school.show({{"options", sentences}}, sentences);
}

void show_activity(const School& school, const Json& lesson) {
  school.show(lesson, {teaching::activity_sentence(lesson)});
}

void start_activity(const School& school) {
  const Description game = typed_game(school);
  Texts settings = school.line().words;
  if (!school.typed().chapters.empty()) settings.push_back("chapters=" + school.typed().chapters);
  Json activity{{"game", game.id}, {"options", apply_settings(game.lesson_options(), Json::object(), settings)}};
  if (school.typed().weak_forms) activity["weak_forms"] = true;
  activity.update(school.report_scope());
  const Json lesson = school.send("POST", school.lesson_route() + "/activity", activity);
  const Json& started = lesson.at("activity");
  Texts lines{fmt::format("Activity {} has started: {}.", text_of(started, "number"),
                          describe_game(game.title, started.at("options_text"))),
              teaching::attendance_sentence(lesson)};
  append(lines, started.at("adjustments").get<Texts>());
  if (started.at("options").contains("focus"))
    lines.push_back("It is dealt towards " + text_of(started.at("options"), "focus") + ".");
  if (!started.at("unranked_reason").is_null()) lines.push_back("Unranked. " + text_of(started, "unranked_reason"));
  append(lines, teaching::describe_teams(lesson));
  append(lines, teaching::describe_lead(lesson));
  append(lines, teaching::describe_new_devices(lesson));
  school.show(lesson, lines);
}

void set_pause(const School& school, bool paused) {
  show_activity(school, school.send("PATCH", school.lesson_route(), {{"paused", paused}}));
}

void add_time(const School& school) {
  const auto seconds = parse_integer(school.typed().value);
  if (!seconds)
    throw std::invalid_argument(fmt::format("\"{}\" is not a number of seconds.", excerpt(school.typed().value)));
  const Json lesson = school.send("POST", school.lesson_route() + "/time", {{"seconds", *seconds}});
  school.show(lesson, {fmt::format("Added {}. {}", count_of(*seconds, "second"), teaching::activity_sentence(lesson))});
}

void end_activity(const School& school) {
  show_activity(school, school.send("DELETE", school.lesson_route() + "/activity"));
}

void set_standings(const School& school) {
  const Json lesson = school.send("PATCH", school.lesson_route(), {{"standings", school.typed().value == "show"}});
  school.show(lesson, {teaching::standings_sentence(lesson)});
}

void list_lesson_proposals(const School& school) {
  const Json lesson = school.send("GET", school.lesson_route());
  const Texts lines = teaching::describe_proposals(lesson);
  school.show({{"proposals", lesson.at("proposals")}}, lines.empty() ? Texts{"No word is waiting."} : lines);
}

void decide_on_word(const School& school, const char* decision, const char* outcome) {
  const std::string word = ascii_lower(trim(school.typed().subject));
  school.show(school.send("POST", route_to(school.lesson_route() + "/proposals", word) + "/" + decision),
              {fmt::format("{} is {}.", ascii_upper(word), outcome)});
}

}  // namespace

void add_lesson_activity(const SchoolSubject& lesson, CommandLine& line) {
  SchoolArguments& typed = line.school;
  const std::string games = game_ids();
  SchoolAction start = lesson.add("start", "Seat everybody, and start a game", start_activity);
  start.needs("GAME", typed.subject, games.c_str())
      .takes_words("OPTION", "As NAME=VALUE; ludus admin lesson options explains them", false)
      .option("--chapters", "WHICH", typed.chapters, "Play only these of the list: 1-8, \"1 to 8\" or 3,5")
      .flag("--weak-forms", typed.weak_forms, "Deal a Latin game towards the class's weak words and forms");
  start.takes_report_scope(start.command().get_option("--weak-forms"));
  lesson.add("options", "Explain the options of a game", explain_options).needs("GAME", typed.subject, games.c_str());
  lesson.add("pause", "Pause everybody", [](const School& school) { set_pause(school, true); });
  lesson.add("resume", "Let the game go on", [](const School& school) { set_pause(school, false); });
  lesson.add("add-time", "Add to the time limit", add_time).needs("SECONDS", typed.value, "1 to 3600");
  lesson.add("end", "End the activity, and keep the lesson open", end_activity);
  lesson.add("standings", "Show or hide scores and places", set_standings)
      .command()
      .add_option("WHAT", typed.value, "show or hide")
      ->required()
      ->check(CLI::IsMember({"show", "hide"}));
  lesson.add("proposals", "Print the words that pupils propose for Bog", list_lesson_proposals);
  lesson
      .add("approve", "Add one to the server's dictionary",
           [](const School& school) { decide_on_word(school, "approve", "approved"); })
      .needs("WORD", typed.subject, "A proposed word");
  lesson.add("reject", "Keep one out of it", [](const School& school) { decide_on_word(school, "reject", "rejected"); })
      .needs("WORD", typed.subject, "A proposed word");
}

}  // namespace ludus::client
