#include "server/store/assignments.hpp"

#include <boost/describe/enum_from_string.hpp>
#include <boost/describe/enum_to_string.hpp>

namespace ludus::store {
namespace {

// The columns are in the table's order.
AssignmentRow assignment_in(const Rows& row) {
  HomeworkGoal goal{.count = row.integer(7)};
  if (!boost::describe::enum_from_string(row.text(6).c_str(), goal.unit)) throw Damage("a goal has no known unit");
  return {row.integer(0), row.text(1), row.integer(2), row.text(3), row.text(4),
          row.text(5),    goal,        row.time(8),    row.time(9)};
}

}  // namespace

std::vector<AssignmentRow> load_assignments(Database& database, const std::string& class_id, int64_t year) {
  std::vector<AssignmentRow> assignments;
  Rows rows = database.query(
      "SELECT * FROM assignments WHERE class = ? AND year = ? AND due_at IS NOT NULL ORDER BY due_at, id", class_id,
      year);
  while (rows.next()) assignments.push_back(assignment_in(rows));
  return assignments;
}

std::optional<AssignmentRow> find_assignment(Database& database, const std::string& class_id, int64_t id) {
  Rows rows =
      database.query("SELECT * FROM assignments WHERE id = ? AND class = ? AND due_at IS NOT NULL", id, class_id);
  return rows.next() ? std::optional(assignment_in(rows)) : std::nullopt;
}

int64_t count_assignments(Database& database, const std::string& class_id, int64_t year) {
  return database.number("SELECT count(*) FROM assignments WHERE class = ? AND year = ?", class_id, year);
}

int64_t insert_assignment(Database& database, const AssignmentRow& assignment) {
  database.run(
      "INSERT INTO assignments (class, year, title, game, options, goal_unit, goal_count, set_at, due_at)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
      assignment.class_id, assignment.year, assignment.title, assignment.game, assignment.options,
      std::string_view(boost::describe::enum_to_string(assignment.goal.unit, "")), assignment.goal.count,
      assignment.set, assignment.due);
  return database.number("SELECT last_insert_rowid()");
}

void save_title_and_due(Database& database, const AssignmentRow& assignment) {
  database.run("UPDATE assignments SET title = ?, due_at = ? WHERE id = ?", assignment.title, assignment.due,
               assignment.id);
}

void delete_assignment(Database& database, int64_t id) {
  for (const char* statement : {
           "DELETE FROM attempts WHERE assignment = ?",
           "DELETE FROM homework_marks WHERE assignment = ?",
           "DELETE FROM homework_games WHERE assignment = ?1 AND pupil IN"
           " (SELECT pupils.id FROM assignments JOIN pupils USING (class) WHERE assignments.id = ?1)",
           "DELETE FROM assignments WHERE id = ?",
       }) {
    database.run(statement, id);
  }
}

// It is in no year, so that it lasts through all of them.
int64_t find_practice(Database& database, const std::string& class_id) {
  return database.number("SELECT id FROM assignments WHERE class = ? AND year = 0", class_id);
}

int64_t practice_of_class(Database& database, const std::string& class_id, const std::string& game, WallTime now) {
  if (const int64_t id = find_practice(database, class_id)) return id;
  database.run(
      "INSERT INTO assignments (class, year, title, game, options, goal_unit, goal_count, set_at)"
      " VALUES (?, 0, 'Practice', ?, '{}', 'games', 0, ?)",
      class_id, game, now);
  return database.number("SELECT last_insert_rowid()");
}

}  // namespace ludus::store
