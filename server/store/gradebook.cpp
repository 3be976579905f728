#include "server/store/gradebook.hpp"

#include <algorithm>

namespace ludus::store {

std::map<int64_t, std::string> load_past_year_names(Database& database, const std::string& class_id) {
  std::map<int64_t, std::string> names;
  Rows rows = database.query("SELECT year, name FROM past_years WHERE class = ?", class_id);
  while (rows.next()) names[rows.integer(0)] = rows.text(1);
  return names;
}

std::vector<AttemptRow> load_latest_mistakes(Database& database, const Work& work, int64_t most) {
  std::vector<AttemptRow> mistakes;
  Rows rows = database.query(
      "SELECT kind, skills, forms, fails, at, answer FROM attempts"
      " WHERE assignment = ? AND pupil = ? AND (kind IN ('wrong', 'missed', 'skipped') OR kind = 'right' AND fails != "
      "'[]')"
      " ORDER BY at DESC, id DESC LIMIT ?",
      work.assignment, work.pupil, most);
  while (rows.next()) {
    mistakes.push_back({.kind = rows.text(0),
                        .skills = rows.text(1),
                        .forms = rows.text(2),
                        .fails = rows.text(3),
                        .at = rows.time(4),
                        .answer = rows.is_null(5) ? std::nullopt : std::optional(rows.text(5))});
  }
  std::ranges::reverse(mistakes);
  return mistakes;
}

}  // namespace ludus::store
