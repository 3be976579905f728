#include "server/store/last_asked.hpp"

namespace ludus::store {

std::map<std::string, int64_t> load_last_asked(Database& database, const std::string& class_id,
                                               const std::string& game) {
  constexpr int64_t lessons_remembered = 5;
  Rows rows = database.query(
      "SELECT value, dense_rank() OVER (ORDER BY lesson, activity) FROM"
      " (SELECT DISTINCT lesson, activity, skills FROM attempts"
      "  WHERE lesson IN (SELECT id FROM lessons WHERE class = ? ORDER BY id DESC LIMIT ?) AND game = ?),"
      " json_each(skills) ORDER BY 2",
      class_id, lessons_remembered, game);
  std::map<std::string, int64_t> last;
  while (rows.next()) last[rows.text(0)] = rows.integer(1);
  return last;
}

}  // namespace ludus::store
