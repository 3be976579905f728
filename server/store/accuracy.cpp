#include "server/store/accuracy.hpp"

namespace ludus::store {

std::vector<TriesRow> load_tries(Database& database, const std::string& class_id, int64_t lessons) {
  std::vector<TriesRow> all;
  Rows rows = database.query(
      "SELECT pupil, sum(kind = 'right'), count(*) FROM attempts WHERE kind IN ('right', 'wrong')"
      " AND lesson IN (SELECT id FROM lessons WHERE class = ? ORDER BY id DESC LIMIT ?) GROUP BY pupil",
      class_id, lessons);
  while (rows.next()) all.push_back({rows.text(0), rows.integer(1), rows.integer(2)});
  return all;
}

}  // namespace ludus::store
