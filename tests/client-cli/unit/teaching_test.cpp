#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "client-cli/teaching/answers.hpp"
#include "client-cli/teaching/lesson_text.hpp"
#include "client-cli/teaching/report_text.hpp"

namespace ludus::client::teaching {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

Json sample_lesson() {
  return parse_json(R"({
    "code": "HRMC", "class": {"name": "7B"}, "locked": false, "paused": false, "standings": true,
    "activity": {"number": 2, "title": "Bog", "phase": "playing", "progress_unit": "words",
                 "clock": {"running": true, "ms_left": 61000, "ms_played": 119000}},
    "pupils": [
      {"id": "p1", "name": "Ada", "shown_name": "Ada", "extra_time": 50, "untimed": false, "status": "stuck",
       "moving": false, "play": {"table": null, "done": 3, "total": null, "score": 4, "mistakes": 7, "rank": null}},
      {"id": "p2", "name": "Bob", "shown_name": "Vulpes", "extra_time": 0, "untimed": false, "status": "absent",
       "moving": false, "play": null}],
    "knocks": [], "proposals": []})");
}

TEST(FindNamed, TakesAnIdOrAWholeNameInAnyCase) {
  const Json pupils = sample_lesson().at("pupils");
  for (const char* typed : {"p2", " bOB ", "vulpes"}) EXPECT_EQ(find_named(pupils, typed, "pupil").at("id"), "p2");
  EXPECT_THAT([&] { find_named(pupils, "Ad", "pupil"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("Do you mean Ada?")));
  EXPECT_THAT([&] { find_named(pupils, "Cy", "pupil"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("There are Ada and Bob.")));
}

TEST(FindNamed, RefusesToGuessBetweenNamesakes) {
  const Json classes =
      parse_json(R"([{"id": "c1", "name": "7B", "teacher": "Livia"}, {"id": "c2", "name": "7b", "teacher": "Cato"}])");
  EXPECT_THAT([&] { find_named(classes, "7B", "class"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("c1 of Livia or c2 of Cato")));
}

TEST(FindPupil, TakesAFirstNameThatOnlyOnePupilHas) {
  const Json pupils = parse_json(R"([{"id": "p1", "name": "Ada Lovelace"}, {"id": "p2", "name": "Bob Ray"},
                                     {"id": "p3", "name": "Bob Fox"}])");
  EXPECT_EQ(find_pupil(pupils, "ada").at("id"), "p1");
  EXPECT_EQ(find_pupil(pupils, "Bob F").at("id"), "p3");
  EXPECT_THAT([&] { find_pupil(pupils, "Bob"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("Do you mean Bob Ray or Bob Fox?")));
}

TEST(LessonText, GivesTheIdOfAKnockOnlyAmongNamesakes) {
  Json lesson = sample_lesson();
  for (const char* name : {"Cy", "Di", "cy"}) {
    lesson["knocks"].push_back({{"id", 70 + lesson["knocks"].size()}, {"name", name}, {"reason", "door_locked"}});
  }
  EXPECT_THAT(describe_knocks(lesson),
              ElementsAre(StartsWith("Cy (70) wants"), StartsWith("Di wants"), StartsWith("cy (72) wants")));
}

TEST(LessonText, LeavesOutEmptyColumnsAndEndsWithWhoNeedsHelp) {
  EXPECT_THAT(describe_lesson(sample_lesson()),
              ElementsAre("Pupil  Status  Words  Score  Wrong", "Ada    stuck       3      4      7  50% more time",
                          "Bob    absent                       as Vulpes", "", HasSubstr("Lesson HRMC of 7B."),
                          "Activity 2 is Bog: 1:01 left.", "1 stuck (Ada) and 1 absent."));
}

TEST(LessonText, TellsEachChangeOnceAndNothingOfTheClock) {
  const Json before = sample_lesson();
  Json after = before;
  after["activity"]["clock"]["ms_left"] = 60000;
  EXPECT_THAT(lesson_changes(before, after), IsEmpty());
  after["pupils"][0]["status"] = "offline";
  after["pupils"][1]["status"] = "playing";
  after["knocks"].push_back({{"id", 4}, {"name", "Cy"}, {"reason", "not_on_roster"}});
  after["proposals"].push_back("vab");
  EXPECT_THAT(
      lesson_changes(before, after),
      ElementsAre("Ada is offline.", "Bob has joined.", StartsWith("Cy wants to come in"), "VAB is proposed for Bog."));
  EXPECT_THAT(lesson_changes(after, after), IsEmpty());
}

TEST(LessonText, NamesTheTeamsOrTheGoal) {
  Json lesson = sample_lesson();
  lesson["teams"] = parse_json(R"([{"name": "Aquilae", "pupils": ["p1"], "score": 12.5},
                                   {"name": "Lupī", "pupils": [], "score": null}])");
  EXPECT_THAT(describe_lesson(lesson),
              AllOf(testing::Contains(StartsWith("Ada    Aquilae  stuck")),
                    testing::Contains("Teams: Aquilae (1 pupil, mean score 12.5), Lupī (0 pupils).")));
  lesson.update({{"teams", Json::array()}, {"together", true}});
  lesson["activity"]["goal"] = {{"done", 3}, {"target", 40}};
  EXPECT_THAT(describe_teams(lesson), ElementsAre("The class's goal: 3 of 40 words."));
  EXPECT_THAT(standings_sentence(lesson), HasSubstr("together"));
}

TEST(ReportText, DrawsAGridAndOmitsWhatIsEmpty) {
  const Json report = parse_json(R"({
    "class": {"name": "7B"}, "lesson": 8, "lesson_number": 3, "pupil": null, "totals": {"right": 9, "wrong": 3, "hints": 2, "missed": 0, "answers": null},
    "nouns": {"rows": [{"id": "nom", "name": "nominative"}, {"id": "gen", "name": "genitive"}],
              "columns": [{"id": "1", "name": "1st declension"}, {"id": "3", "name": "3rd adjectives"}],
              "cells": [{"row": "gen", "column": "3", "right": 9, "wrong": 3, "hints": 2}]},
    "verbs": {"rows": [], "columns": [], "cells": []},
    "fails": [], "pairs": [], "hints": [], "weak": [], "words": [], "pupils": [], "lessons": []})");
  EXPECT_THAT(fmt::format("{}", fmt::join(describe_report(report), "\n")),
              AllOf(HasSubstr("Report on 7B, lesson 3"),
                    HasSubstr("              1st    3rd\n"
                              "              decl.  adj.\n"
                              "  nominative  -      -\n"
                              "  genitive    -      3/12 ?2"),
                    Not(HasSubstr("conjugation"))));
}

TEST(LessonText, TellsOfANewDeviceAndLoudlyWhereExtraTimeWaits) {
  const Json before = sample_lesson();
  Json after = before;
  for (Json& pupil : after["pupils"]) pupil["device"] = {{"id", "d1"}, {"confirmed", false}};
  const auto for_ada = AllOf(StartsWith("ATTENTION: Ada"), HasSubstr("50% more time"));
  EXPECT_THAT(describe_new_devices(after), ElementsAre(StartsWith("On a new device: Bob."), for_ada));
  EXPECT_THAT(lesson_changes(before, after), ElementsAre(for_ada, "Bob is on a new device."));
  EXPECT_THAT(lesson_changes(after, after), IsEmpty());
}

TEST(LessonText, SuggestsThePupilsThatAKnockCouldBe) {
  Json lesson = sample_lesson();
  lesson["knocks"].push_back({{"id", 1}, {"name", "Bobb"}, {"reason", "not_on_roster"}, {"fits", {"p2"}}});
  EXPECT_THAT(describe_knocks(lesson), ElementsAre(HasSubstr("If it is Bob,")));
}

TEST(LessonText, CountsAsFinishedOnlyThoseWhoReachedTheEnd) {
  Json lesson = sample_lesson();
  lesson["pupils"][1]["play"] = lesson["pupils"][0]["play"];
  for (Json& pupil : lesson["pupils"]) pupil["status"] = "finished";
  lesson["pupils"][0]["play"]["outcome"] = "finished";
  lesson["pupils"][1]["play"]["outcome"] = "timed_out";
  EXPECT_EQ(attendance_sentence(lesson), "1 finished and 1 stopped.");
}

}  // namespace
}  // namespace ludus::client::teaching
