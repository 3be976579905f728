#pragma once

#include "server/games/description.hpp"
#include "server/store/homework.hpp"

namespace ludus::school {

// Work is late only once it is done.
BOOST_DEFINE_ENUM_CLASS(WorkStatus, not_started, started, done, late)

// A mark as teachers and pupils are shown it.
struct Mark {
  WorkStatus status = WorkStatus::not_started;
  std::optional<int64_t> percent;
  int64_t right = 0;
  int64_t tries = 0;
  int64_t progress = 0;
  bool overdue = false;
};
BOOST_DESCRIBE_STRUCT(Mark, (), (status, percent, right, tries, progress, overdue))

Mark mark_of(const std::optional<store::MarkRow>& row, WallTime due, WallTime now);

// Bog and Target Word ask none, so they have no share right.
inline bool asks_questions(const games::Description& game) { return !game.practises.empty(); }

// Such as "20 right answers".
std::string goal_text(const store::HomeworkGoal& goal, const games::Description& game);

}  // namespace ludus::school
