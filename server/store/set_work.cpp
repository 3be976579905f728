#include "server/store/set_work.hpp"

namespace ludus::store {

std::vector<SetWork> load_set_work(Database& database, const Scope& scope) {
  std::vector<SetWork> all;
  Rows rows = database.query(R"(
      SELECT assignments.id, title, due_at, avg(at), count(DISTINCT pupil), total(kind = 'right'), total(kind = 'wrong')
      FROM assignments LEFT JOIN attempts
        ON assignment = assignments.id AND kind NOT IN ('met', 'skipped') AND (?2 IS NULL OR pupil = ?2)
      WHERE class = ?1 GROUP BY year, assignments.id ORDER BY due_at, assignments.id)",
                             scope.class_id, scope.pupil);
  const auto time_in = [&rows](int column) {
    return rows.is_null(column) ? std::nullopt : std::optional(rows.time(column));
  };
  while (rows.next()) {
    all.push_back(
        {rows.integer(0), rows.text(1), time_in(2), time_in(3), rows.integer(4), rows.integer(5), rows.integer(6)});
  }
  return all;
}

std::optional<std::string> load_options_of_work(Database& database, int64_t assignment) {
  Rows row = database.query("SELECT options FROM assignments WHERE id = ?", assignment);
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

std::map<std::string, int64_t> count_finished_games(Database& database, const Scope& scope) {
  std::map<std::string, int64_t> games;
  if (scope.lesson) return games;
  Rows rows = database.query(
      "SELECT pupil, count(*) FROM homework_games WHERE finished AND (?3 IS NULL OR assignment = ?3)"
      " AND pupil IN (SELECT id FROM pupils WHERE class = ?1 AND (?2 IS NULL OR id = ?2)) GROUP BY pupil",
      scope.class_id, scope.pupil, scope.assignment);
  while (rows.next()) games[rows.text(0)] = rows.integer(1);
  return games;
}

}  // namespace ludus::store
