#include "server/school/homework/marks.hpp"

#include "common/text/ascii.hpp"

namespace ludus::school {

Mark mark_of(const std::optional<store::MarkRow>& row, WallTime due, WallTime now) {
  if (!row) return {.overdue = now > due};
  Mark mark{.status = WorkStatus::started, .right = row->right, .tries = row->tries, .progress = row->progress};
  if (row->tries > 0) mark.percent = (200 * row->right + row->tries) / (2 * row->tries);
  if (row->done) mark.status = *row->done > due ? WorkStatus::late : WorkStatus::done;
  mark.overdue = !row->done && now > due;
  return mark;
}

std::string goal_text(const store::HomeworkGoal& goal, const games::Description& game) {
  if (goal.unit == store::GoalUnit::games) return count_of(goal.count, "game");
  if (goal.unit == store::GoalUnit::minutes) return count_of(goal.count, "minute");
  if (asks_questions(game)) return count_of(goal.count, "right answer");
  const std::string_view units = game.progress_unit;
  return count_of(goal.count, units.substr(0, units.size() - 1)) + " found";
}

}  // namespace ludus::school
