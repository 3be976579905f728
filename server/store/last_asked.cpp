#include "server/store/last_asked.hpp"

namespace ludus::store {
namespace {

std::map<std::string, int64_t> latest_by_skill(Rows oldest_first) {
  std::map<std::string, int64_t> last;
  while (oldest_first.next()) last[oldest_first.text(0)] = oldest_first.integer(1);
  return last;
}

}  // namespace

std::map<std::string, int64_t> load_last_asked(Database& database, const std::string& class_id,
                                               const std::string& game) {
  constexpr int64_t lessons_remembered = 5;
  return latest_by_skill(database.query(
      "SELECT value, dense_rank() OVER (ORDER BY lesson, activity) FROM"
      " (SELECT DISTINCT lesson, activity, skills FROM attempts"
      "  WHERE lesson IN (SELECT id FROM lessons WHERE class = ? ORDER BY id DESC LIMIT ?) AND game = ?),"
      " json_each(skills) ORDER BY 2",
      class_id, lessons_remembered, game));
}

std::map<std::string, int64_t> load_last_asked(Database& database, const Work& work) {
  return latest_by_skill(database.query(
      "SELECT value, game_id FROM attempts, json_each(skills) WHERE assignment = ? AND pupil = ? ORDER BY 2",
      work.assignment, work.pupil));
}

}  // namespace ludus::store
