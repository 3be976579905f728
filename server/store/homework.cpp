#include "server/store/homework.hpp"

#include <algorithm>

namespace ludus::store {
namespace {

MarkRow mark_in(const Rows& row) {
  return {row.integer(0), row.integer(1), row.integer(2), row.is_null(3) ? std::nullopt : std::optional(row.time(3))};
}

// When the work came to that many right answers. A teacher's ruling can make this earlier than it seemed.
std::optional<WallTime> time_of_right_answer(Database& database, const Work& work, int64_t number) {
  Rows row = database.query(
      "SELECT at FROM attempts WHERE assignment = ? AND pupil = ? AND kind = 'right' AND fails = '[]'"
      " ORDER BY at LIMIT 1 OFFSET ?",
      work.assignment, work.pupil, number - 1);
  return row.next() ? std::optional(row.time(0)) : std::nullopt;
}

// The last move of the game that brought the work to its goal. That is the latest of all, unless two pupils' games have
// just been merged.
std::optional<WallTime> time_of_game_that_did_it(Database& database, const Work& work) {
  Rows row = database.query(
      "SELECT played_at FROM (SELECT played_at, goal_count, CASE goal_unit WHEN 'right' THEN sum(found) OVER so_far"
      "  WHEN 'games' THEN sum(finished) OVER so_far ELSE sum(active_ms) OVER so_far / 60000 END AS progress"
      "  FROM assignments JOIN homework_games ON assignment = id WHERE id = ? AND pupil = ?"
      "  WINDOW so_far AS (ORDER BY played_at))"
      " WHERE progress >= goal_count ORDER BY played_at LIMIT 1",
      work.assignment, work.pupil);
  return row.next() ? std::optional(row.time(0)) : std::nullopt;
}

std::optional<MarkRow> made_mark(Database& database, const Work& work) {
  Rows games = database.query(
      "SELECT goal_count, goal_unit = 'right', max(played_at), CASE goal_unit WHEN 'right' THEN sum(found)"
      "  WHEN 'games' THEN sum(finished) ELSE sum(active_ms) / 60000 END"
      " FROM assignments JOIN homework_games ON assignment = id WHERE id = ? AND pupil = ? AND due_at IS NOT NULL",
      work.assignment, work.pupil);
  if (!games.next() || games.is_null(2)) return std::nullopt;
  const int64_t goal = games.integer(0);
  const bool counts_right = games.flag(1);

  // A right match that needed a hint has that among its `fails`.
  Rows tries = database.query(
      "SELECT count(*), total(kind = 'right' AND fails = '[]') FROM attempts"
      " WHERE assignment = ? AND pupil = ? AND kind IN ('right', 'wrong', 'missed', 'skipped')",
      work.assignment, work.pupil);
  tries.next();
  MarkRow mark{.tries = tries.integer(0), .right = tries.integer(1)};
  mark.progress = std::min(goal, games.integer(3) + (counts_right ? mark.right : 0));
  if (mark.progress < goal) return mark;

  if (counts_right) mark.done = time_of_right_answer(database, work, goal);
  if (!mark.done) mark.done = find_mark(database, work).value_or(mark).done;
  if (!mark.done) mark.done = time_of_game_that_did_it(database, work).value_or(games.time(2));
  return mark;
}

}  // namespace

void begin_homework_game(Database& database, const Work& work, int64_t game, WallTime now) {
  database.run("INSERT INTO homework_games (game, assignment, pupil, started_at) VALUES (?, ?, ?, ?)", game,
               work.assignment, work.pupil, now);
}

void save_homework_step(Database& database, const HomeworkStep& step) {
  database.run(
      "UPDATE homework_games SET played_at = ?, active_ms = active_ms + ?, found = ?, finished = ? WHERE game = ?",
      step.at, step.active_time, step.found, int64_t{step.is_finished}, step.game);
}

int64_t count_homework_games(Database& database, const Work& work, WallTime since) {
  return database.number("SELECT count(*) FROM homework_games WHERE pupil = ? AND assignment = ? AND started_at >= ?",
                         work.pupil, work.assignment, since);
}

std::optional<MarkRow> update_mark(Database& database, const Work& work) {
  const std::optional<MarkRow> mark = made_mark(database, work);
  if (mark) {
    database.run(
        "REPLACE INTO homework_marks (assignment, pupil, tries, right_tries, progress, done_at)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        work.assignment, work.pupil, mark->tries, mark->right, mark->progress, mark->done);
  } else {
    database.run("DELETE FROM homework_marks WHERE assignment = ? AND pupil = ?", work.assignment, work.pupil);
  }
  return mark;
}

std::optional<MarkRow> find_mark(Database& database, const Work& work) {
  Rows row = database.query(
      "SELECT tries, right_tries, progress, done_at FROM homework_marks WHERE assignment = ? AND pupil = ?",
      work.assignment, work.pupil);
  return row.next() ? std::optional(mark_in(row)) : std::nullopt;
}

std::map<std::string, MarkRow> load_marks(Database& database, int64_t assignment) {
  std::map<std::string, MarkRow> marks;
  Rows rows = database.query(
      "SELECT tries, right_tries, progress, done_at, pupil FROM homework_marks WHERE assignment = ?", assignment);
  while (rows.next()) marks[rows.text(4)] = mark_in(rows);
  return marks;
}

std::vector<WallTime> load_practice_times(Database& database, const std::string& class_id, const std::string& pupil,
                                          WallTime since) {
  std::vector<WallTime> times;
  Rows rows = database.query(
      "SELECT played_at FROM homework_games WHERE pupil = ?2 AND finished AND played_at >= ?3"
      " AND assignment = (SELECT id FROM assignments WHERE class = ?1 AND year = 0) ORDER BY played_at",
      class_id, pupil, since);
  while (rows.next()) times.push_back(rows.time(0));
  return times;
}

}  // namespace ludus::store
