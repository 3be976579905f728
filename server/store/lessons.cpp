#include "server/store/lessons.hpp"

namespace ludus::store {
namespace {

void visit_attempts(Rows rows, const AttemptVisitor& visit) {
  while (rows.next()) {
    visit({rows.integer(0), rows.integer(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5), rows.text(6),
           rows.text(7), rows.time(8), rows.is_null(9) ? std::nullopt : std::optional(rows.text(9)), rows.integer(10)});
  }
}

}  // namespace

std::vector<std::string> load_open_lessons(Database& database) {
  return database.query("SELECT state FROM lessons WHERE state IS NOT NULL").texts();
}

int64_t load_last_lesson_id(Database& database) { return database.number("SELECT max(id) FROM lessons"); }

void save_lesson(Database& database, int64_t id, const std::string& class_id, WallTime started,
                 const std::optional<std::string>& state) {
  database.run(
      "INSERT INTO lessons (id, class, started_at, state) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET state = ?4",
      id, class_id, started, state);
  if (state) return;
  database.run(
      "DELETE FROM lessons WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM attendance WHERE lesson = ?1)"
      " AND NOT EXISTS (SELECT 1 FROM activities WHERE lesson = ?1)",
      id);
}

void save_attendance(Database& database, int64_t lesson, const std::string& pupil, const std::string& device) {
  database.run(
      "INSERT INTO attendance (lesson, pupil, device) VALUES (?1, ?2, ?3)"
      " ON CONFLICT DO UPDATE SET device = NULL WHERE device != ?3",
      lesson, pupil, device);
}

void save_activity(Database& database, const ActivityRow& activity) {
  database.run(
      "INSERT INTO activities (lesson, number, game, title, score_unit, started_at, options, board, settings,"
      " settings_text) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      activity.lesson, activity.number, activity.game, activity.title, activity.score_unit, activity.started,
      activity.options, activity.board, activity.settings, activity.settings_text);
}

void save_attempt(Database& database, const AttemptRow& attempt) {
  database.run(
      "INSERT INTO attempts (lesson, activity, assignment, pupil, game, kind, skills, forms, fails, at, answer, device,"
      " game_id, seat, in_overtime) VALUES (nullif(?, 0), nullif(?, 0), nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
      "?)",
      attempt.lesson, attempt.activity, attempt.assignment, attempt.pupil, attempt.game, attempt.kind, attempt.skills,
      attempt.forms, attempt.fails, attempt.at, attempt.answer, attempt.device, attempt.game_id, attempt.seat,
      int64_t{attempt.is_in_overtime});
}

std::vector<HeldLesson> load_lessons(Database& database, const std::string& class_id) {
  std::vector<HeldLesson> lessons;
  for (Rows rows = database.query("SELECT id, started_at FROM lessons WHERE class = ? ORDER BY id", class_id);
       rows.next();) {
    lessons.push_back({rows.integer(0), std::ssize(lessons) + 1, rows.time(1),
                       database.query("SELECT pupil FROM attendance WHERE lesson = ?", rows.integer(0)).texts()});
  }
  return lessons;
}

std::vector<LessonResult> load_results(Database& database, const std::string& class_id, std::optional<int64_t> lesson) {
  std::vector<LessonResult> results;
  Rows rows = database.query(
      "SELECT results.lesson, number, activities.game, title, score_unit, started_at, player,"
      " coalesce(full_score, score), outcome, coalesce(full_play_ms, play_ms), score, play_ms, max(id)"
      " FROM results JOIN activities ON activities.lesson = results.lesson AND number = activity"
      " WHERE class = ?1 AND (?2 IS NULL OR results.lesson = ?2)"
      " GROUP BY results.lesson, number, player ORDER BY results.lesson, number, results.game, seat",
      class_id, lesson);
  while (rows.next()) {
    results.push_back({{rows.integer(0), rows.integer(1), rows.text(2), rows.text(3), rows.text(4), rows.time(5)},
                       rows.text(6),
                       rows.integer(7),
                       rows.text(8),
                       Millis(rows.integer(9)),
                       rows.integer(10),
                       Millis(rows.integer(11))});
  }
  return results;
}

std::optional<std::string> load_options(Database& database, int64_t lesson, int64_t activity) {
  Rows rows = database.query("SELECT options FROM activities WHERE lesson = ? AND number = ? AND options IS NOT NULL",
                             lesson, activity);
  return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

// Picking the ids first spares SQLite from sorting whole rows.
void read_attempts(Database& database, const Scope& scope, const AttemptVisitor& visit) {
  visit_attempts(database.query(R"(
      SELECT lesson, activity, pupil, game, kind, skills, forms, fails, at, answer, assignment FROM attempts
      WHERE kind NOT IN ('met', 'skipped') AND id IN (
        SELECT id FROM attempts WHERE ?4 IS NULL AND (?3 IS NULL OR pupil = ?3)
          AND lesson IN (SELECT id FROM lessons WHERE class = ?1 AND (?2 IS NULL OR id = ?2))
        UNION ALL
        SELECT id FROM attempts WHERE ?2 IS NULL AND (?3 IS NULL OR pupil = ?3)
          AND assignment IN (SELECT id FROM assignments WHERE class = ?1 AND (?4 IS NULL OR id = ?4)))
      ORDER BY id)",
                                scope.class_id, scope.lesson, scope.pupil, scope.assignment),
                 visit);
}

void read_attempts_of_all_lessons(Database& database, const Scope& scope, const AttemptVisitor& visit) {
  visit_attempts(database.query(R"(
      SELECT lesson, activity, pupil, game, kind, skills, forms, fails, at, answer, assignment FROM attempts
      WHERE kind != 'met' AND (?2 IS NULL OR pupil = ?2) AND lesson IN (SELECT id FROM lessons WHERE class = ?1))",
                                scope.class_id, scope.pupil),
                 visit);
}

std::vector<ActivityRow> load_ranked_settings(Database& database, const std::string& class_id) {
  std::vector<ActivityRow> latest;
  Rows rows = database.query(
      "SELECT activities.started_at, board, settings, settings_text, max((lesson << 32) + number) AS place"
      " FROM lessons JOIN activities ON lesson = lessons.id WHERE class = ? AND board IS NOT NULL"
      " GROUP BY board, settings ORDER BY place DESC",
      class_id);
  while (rows.next()) {
    latest.push_back(
        {.started = rows.time(0), .board = rows.text(1), .settings = rows.text(2), .settings_text = rows.text(3)});
  }
  return latest;
}

}  // namespace ludus::store
