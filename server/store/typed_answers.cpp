#include "server/store/typed_answers.hpp"

#include <set>

#include "server/store/homework.hpp"

// Each query of the attempts repeats the condition of the index `typed_attempts`, or SQLite could not use it.
namespace ludus::store {
namespace {

TypedAnswer typed_answer_in(const Rows& row) {
  return {row.text(0), row.text(1), row.text(2), row.text(3), row.text(4)};
}

struct AttemptToMend {
  int64_t id = 0;
  Work work;  // its assignment is 0 in a lesson
};

// One text can have two keys, since a deal drops articles only if its meanings are English.
std::vector<AttemptToMend> attempts_to_mend(Database& database, const std::string& teacher, const TypedAnswer& answer) {
  std::vector<AttemptToMend> attempts;
  for (const std::string& class_id : database.query("SELECT id FROM classes WHERE teacher = ?", teacher).texts()) {
    Rows rows = database.query(R"(
        SELECT id, attempts.assignment, pupil FROM occasions CROSS JOIN attempts INDEXED BY typed_attempts
          ON attempts.lesson IS occasions.lesson AND attempts.assignment IS occasions.assignment
        WHERE class = ? AND json_extract(answer, '$.key') != '' AND kind = 'wrong'
          AND json_extract(answer, '$.kind') = ? AND json_extract(skills, '$[0]') = ?
          AND (json_extract(answer, '$.key') = ? OR json_extract(answer, '$.given') = ?))",
                               class_id, answer.kind, answer.skill, answer.key, answer.text);
    while (rows.next()) attempts.push_back({rows.integer(0), {rows.integer(1), rows.text(2)}});
  }
  return attempts;
}

// High scores win in a game of typed answers, so the sort key falls. The triggers then put `bests` right.
void add_worth_to_result(Database& database, int64_t attempt) {
  database.run(R"(
      UPDATE results SET score = score + in_time, sort_key = sort_key - in_time,
        full_score = nullif(coalesce(full_score, score) + worth, score + in_time)
      FROM (SELECT game_id, seat, lesson, activity, json_extract(answer, '$.worth') AS worth,
              iif(in_overtime, 0, json_extract(answer, '$.worth')) AS in_time
            FROM attempts WHERE id = ?) AS mended
      WHERE results.game = mended.game_id AND results.seat = mended.seat
        AND results.lesson = mended.lesson AND results.activity = mended.activity)",
               attempt);
}

}  // namespace

// With one min(), SQLite takes the bare columns from the row that has the least.
std::vector<WrongAnswer> load_wrong_answers(Database& database, const Scope& scope, int64_t most) {
  std::vector<WrongAnswer> answers;
  Rows rows = database.query(R"(
      SELECT json_extract(answer, '$.kind'), json_extract(skills, '$[0]'), json_extract(answer, '$.key'),
        json_extract(answer, '$.given'), json_extract(answer, '$.prompt'), json_extract(answer, '$.expected'),
        json_extract(answer, '$.taken_for'), count(*) AS times, count(DISTINCT pupil) AS pupils, min(id) AS earliest
      FROM occasions CROSS JOIN attempts INDEXED BY typed_attempts
        ON attempts.lesson IS occasions.lesson AND attempts.assignment IS occasions.assignment
      WHERE class = ?1 AND (?2 IS NULL OR occasions.lesson = ?2) AND (?4 IS NULL OR occasions.assignment = ?4)
        AND json_extract(answer, '$.key') != '' AND kind = 'wrong'
      GROUP BY 1, 2, 3 ORDER BY pupils DESC, times DESC, earliest DESC LIMIT ?3)",
                             scope.class_id, scope.lesson, most, scope.assignment);
  while (rows.next()) {
    answers.push_back({typed_answer_in(rows), rows.text(5), rows.text(6), rows.integer(7), rows.integer(8)});
  }
  return answers;
}

int64_t count_doubtful_answers(Database& database, int64_t assignment) {
  return database.number(R"(
      SELECT count(*) FROM (
        SELECT 1 FROM attempts INDEXED BY typed_attempts
        WHERE lesson IS NULL AND assignment = ? AND json_extract(answer, '$.key') != '' AND kind = 'wrong'
          AND json_extract(answer, '$.taken_for') = ''
        GROUP BY json_extract(skills, '$[0]'), json_extract(answer, '$.kind', '$.key')
        HAVING min(pupil) != max(pupil)))",
                         assignment);
}

std::optional<TypedAnswer> find_typed_answer(Database& database, const std::string& class_id,
                                             const TypedAnswer& asked) {
  Rows rows = database.query(R"(
      SELECT ?2, ?3, json_extract(answer, '$.key'), ?4, json_extract(answer, '$.prompt')
      FROM occasions CROSS JOIN attempts INDEXED BY typed_attempts
        ON attempts.lesson IS occasions.lesson AND attempts.assignment IS occasions.assignment
      WHERE class = ?1 AND json_extract(answer, '$.key') != ''
        AND json_extract(answer, '$.kind') = ?2 AND json_extract(skills, '$[0]') = ?3
        AND ?4 IN (json_extract(answer, '$.given'), json_extract(answer, '$.key')))",
                             class_id, asked.kind, asked.skill, asked.text);
  return rows.next() ? std::optional(typed_answer_in(rows)) : std::nullopt;
}

std::vector<AcceptedAnswer> load_accepted_answers(Database& database, const std::string& teacher, int64_t most) {
  std::vector<AcceptedAnswer> answers;
  Rows rows = database.query(
      "SELECT kind, skill, key, text, prompt, id, accepted_at FROM accepted_answers WHERE teacher = ?"
      " ORDER BY id DESC LIMIT ?",
      teacher, most);
  while (rows.next()) answers.push_back({typed_answer_in(rows), rows.integer(5), rows.time(6)});
  return answers;
}

int64_t count_other_accepted_answers(Database& database, const std::string& teacher, const TypedAnswer& answer) {
  return database.number("SELECT count(*) FROM accepted_answers WHERE teacher = ? AND (kind, skill, key) != (?, ?, ?)",
                         teacher, answer.kind, answer.skill, answer.key);
}

void save_accepted_answer(Database& database, const std::string& teacher, const TypedAnswer& answer, WallTime now) {
  database.run(
      "INSERT OR IGNORE INTO accepted_answers (teacher, kind, skill, key, text, prompt, accepted_at)"
      " VALUES (?, ?, ?, ?, ?, ?, ?)",
      teacher, answer.kind, answer.skill, answer.key, answer.text, answer.prompt, now);
}

bool delete_accepted_answer(Database& database, const std::string& teacher, int64_t id) {
  database.run("DELETE FROM accepted_answers WHERE id = ? AND teacher = ?", id, teacher);
  return database.number("SELECT changes()") != 0;
}

int64_t mend_marks(Database& database, const std::string& teacher, const TypedAnswer& answer) {
  const std::vector<AttemptToMend> attempts = attempts_to_mend(database, teacher, answer);
  std::set<std::pair<int64_t, std::string>> homework;
  for (const auto& [attempt, work] : attempts) {
    if (work.assignment != 0) homework.emplace(work.assignment, work.pupil);
    add_worth_to_result(database, attempt);
    database.run(
        "UPDATE attempts SET kind = 'right', fails = '[]', answer = json_set(answer, '$.taken_for', '', '$.worth', 0)"
        " WHERE id = ?",
        attempt);
  }
  for (const auto& [assignment, pupil] : homework) update_mark(database, {assignment, pupil});
  return std::ssize(attempts);
}

}  // namespace ludus::store
