#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

struct ActivityRow {
  int64_t lesson = 0;
  int64_t number = 0;
  std::string game;
  std::string title;
  std::string score_unit;
  WallTime started{};
  std::optional<std::string> options;  // JSON; nothing for a fixed deal
  std::optional<std::string> board;    // nothing if it is unranked
  std::string settings;                // empty unless it is ranked on a syllabus
  std::string settings_text;
};

struct AttemptRow {
  int64_t lesson = 0;
  int64_t activity = 0;
  std::string pupil;
  std::string game;
  std::string kind;
  std::string skills;  // JSON
  std::string forms;   // JSON
  std::string fails;   // JSON
  WallTime at{};
  std::optional<std::string> answer;  // JSON
  int64_t assignment = 0;             // it has either this, or a lesson and an activity

  // These are not read back.
  std::string device;
  int64_t game_id = 0;
  int64_t seat = 0;
  bool is_in_overtime = false;
};

std::vector<std::string> load_open_lessons(Database& database);  // their states
int64_t load_last_lesson_id(Database& database);

// With no state, the lesson has ended. If nobody came, it is then forgotten.
void save_lesson(Database& database, int64_t id, const std::string& class_id, WallTime started,
                 const std::optional<std::string>& state);
void save_attendance(Database& database, int64_t lesson, const std::string& pupil, const std::string& device);
void save_activity(Database& database, const ActivityRow& activity);
void save_attempt(Database& database, const AttemptRow& attempt);

// What a report is about. With neither a lesson nor an assignment, that is all lessons, homework and practice.
struct Scope {
  std::string class_id;
  std::optional<int64_t> lesson;
  std::optional<std::string> pupil;
  std::optional<int64_t> assignment;
};

struct HeldLesson {
  int64_t id = 0;
  int64_t number = 0;  // among the class's lessons, from 1
  WallTime started{};
  std::vector<std::string> pupils;
};

struct LessonResult {
  ActivityRow activity;
  std::string pupil;
  int64_t score = 0;
  std::string outcome;
  Millis play_time{};

  // These differ from those only with extra time.
  int64_t usual_score = 0;
  Millis usual_play_time{};
};

// All are oldest first. A pupil has one result in an activity, their latest, and those of one activity are by seat.
std::vector<HeldLesson> load_lessons(Database& database, const std::string& class_id);
std::vector<LessonResult> load_results(Database& database, const std::string& class_id, std::optional<int64_t> lesson);
std::optional<std::string> load_options(Database& database, int64_t lesson, int64_t activity);

// These leave out the words that were only met. The first goes oldest first, and only the pupil narrows the second.
using AttemptVisitor = std::function<void(const AttemptRow&)>;
void read_attempts(Database& database, const Scope& scope, const AttemptVisitor& visit);
void read_attempts_of_all_lessons(Database& database, const Scope& scope, const AttemptVisitor& visit);

// The board, the settings and the start of the class's last ranked activity on each of its tables, latest first.
std::vector<ActivityRow> load_ranked_settings(Database& database, const std::string& class_id);

}  // namespace ludus::store
