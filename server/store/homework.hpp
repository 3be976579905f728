#pragma once

#include <map>

#include "server/store/assignments.hpp"

namespace ludus::store {

// One pupil's work on one assignment, or on their class's practice.
struct Work {
  int64_t assignment = 0;
  std::string pupil;
};

struct MarkRow {
  int64_t tries = 0;
  int64_t right = 0;
  int64_t progress = 0;  // in the goal's unit, and at most its count
  std::optional<WallTime> done;

  bool operator==(const MarkRow&) const = default;
};

// What a change has done to a game of homework.
struct HomeworkStep {
  int64_t game = 0;
  WallTime at{};
  Millis active_time{};  // since the last step
  int64_t found = 0;     // so far
  bool is_finished = false;
};

void begin_homework_game(Database& database, const Work& work, int64_t game, WallTime now);
void save_homework_step(Database& database, const HomeworkStep& step);
int64_t count_homework_games(Database& database, const Work& work, WallTime since);

// Makes the mark anew from the games and attempts. Call it after any change to those. Work without a move has no mark,
// and neither has practice.
std::optional<MarkRow> update_mark(Database& database, const Work& work);

std::optional<MarkRow> find_mark(Database& database, const Work& work);
std::map<std::string, MarkRow> load_marks(Database& database, int64_t assignment);  // by pupil

// The times at which the pupil finished a practice since then, oldest first.
std::vector<WallTime> load_practice_times(Database& database, const std::string& class_id, const std::string& pupil,
                                          WallTime since);

}  // namespace ludus::store
