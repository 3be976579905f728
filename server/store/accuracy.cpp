#include "server/store/accuracy.hpp"

namespace ludus::store {

std::vector<TriesRow> load_tries(Database& database, const std::string& class_id, int64_t latest) {
  std::vector<TriesRow> all;
  Rows rows = database.query(R"(
      SELECT pupil, sum(kind = 'right'), count(*) FROM attempts WHERE kind IN ('right', 'wrong')
        AND (lesson IN (SELECT id FROM lessons WHERE class = ?1 ORDER BY id DESC LIMIT ?2)
          OR assignment IN (SELECT id FROM assignments WHERE class = ?1 AND due_at IS NOT NULL
            AND EXISTS (SELECT 1 FROM homework_marks WHERE assignment = id) ORDER BY id DESC LIMIT ?2))
      GROUP BY pupil)",
                             class_id, latest);
  while (rows.next()) all.push_back({rows.text(0), rows.integer(1), rows.integer(2)});
  return all;
}

}  // namespace ludus::store
