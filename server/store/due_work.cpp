#include "server/store/due_work.hpp"

namespace ludus::store {

std::vector<DueWork> load_due_work(Database& database, const ClassRow& school_class, WallTime after, int64_t most) {
  std::vector<DueWork> all;
  Rows rows = database.query(R"(
      SELECT id, title, options, set_at, due_at, count(pupil), count(done_at)
      FROM assignments LEFT JOIN homework_marks ON assignment = id
      WHERE id IN (SELECT id FROM assignments WHERE class = ? AND year = ? AND due_at > ? ORDER BY due_at, id LIMIT ?)
      GROUP BY id ORDER BY due_at, id)",
                             school_class.id, school_class.year, after, most);
  while (rows.next()) {
    all.push_back(
        {rows.integer(0), rows.text(1), rows.text(2), rows.time(3), rows.time(4), rows.integer(5), rows.integer(6)});
  }
  return all;
}

}  // namespace ludus::store
