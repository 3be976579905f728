#pragma once

// A lesson as its teacher sees it, in lines to print.

#include "client-cli/teaching/pupil.hpp"

namespace ludus::client::teaching {

struct ActivityClock {
  bool running = false;
  std::optional<std::chrono::milliseconds> ms_left;
  std::chrono::milliseconds ms_played{};
};
BOOST_DESCRIBE_STRUCT(ActivityClock, (), (running, ms_left, ms_played))

// Where a game that the teacher leads has got to.
struct Lead {
  int64_t number = 0;
  int64_t total = 0;
  int64_t answered = 0;
  int64_t players = 0;
};
BOOST_DESCRIBE_STRUCT(Lead, (), (number, total, answered, players))

struct Stage {
  std::optional<Lead> led;
};
BOOST_DESCRIBE_STRUCT(Stage, (), (led))

struct Goal {
  int64_t done = 0;
  int64_t target = 0;
};
BOOST_DESCRIBE_STRUCT(Goal, (), (done, target))

struct Activity {
  int64_t number = 0;
  std::string title;
  std::string phase;
  std::string progress_unit;
  ActivityClock clock;
  Stage stage;
  std::optional<Goal> goal;
};
BOOST_DESCRIBE_STRUCT(Activity, (), (number, title, phase, progress_unit, clock, stage, goal))

struct TeamStanding {
  std::string name;
  Texts pupils;  // their ids
  std::optional<double> score;
};
BOOST_DESCRIBE_STRUCT(TeamStanding, (), (name, pupils, score))

struct Knock {
  int64_t id = 0;
  std::string name;
  std::string reason;
  Texts fits;  // the ids of the pupils that it could be
};
BOOST_DESCRIBE_STRUCT(Knock, (), (id, name, reason, fits))

struct LessonStatus {
  // An answer of the server converts, because commands print it either as JSON or through these functions.
  LessonStatus(const Json& answer);

  std::string code;
  std::string class_name;
  bool locked = false;
  bool paused = false;
  bool standings = true;
  std::optional<Activity> activity;
  std::vector<Pupil> pupils;
  std::vector<Knock> knocks;
  Texts proposals;
  std::vector<TeamStanding> teams;
  bool together = false;
};
BOOST_DESCRIBE_STRUCT(LessonStatus, (),
                      (code, locked, paused, standings, activity, pupils, knocks, proposals, teams, together))

// Everything. What calls for the teacher comes last, where it stays in sight below a long class.
Texts describe_lesson(const LessonStatus& lesson);

std::string door_sentence(const LessonStatus& lesson);
std::string standings_sentence(const LessonStatus& lesson);

// "Activity 2 is Bog: 2:41 left."
std::string activity_sentence(const LessonStatus& lesson);

// "27 playing, 2 stuck (Ada and Cy) and 1 absent."
std::string attendance_sentence(const LessonStatus& lesson);

// The teams with their scores, or the class's goal; else nothing.
Texts describe_teams(const LessonStatus& lesson);

// Nothing unless a game is running that the teacher leads.
Texts describe_lead(const LessonStatus& lesson);

// Who is on a device that the teacher has yet to confirm. Those who wait for extra time get a line each.
Texts describe_new_devices(const LessonStatus& lesson);
Texts describe_knocks(const LessonStatus& lesson);
Texts describe_proposals(const LessonStatus& lesson);

// What has happened between two answers.
Texts lesson_changes(const LessonStatus& before, const LessonStatus& after);

}  // namespace ludus::client::teaching
