#include "server/store/pupil_data.hpp"

#include "server/store/cards.hpp"
#include "server/store/homework.hpp"

namespace ludus::store {
namespace {

// Work that either of the two had done keeps the earlier time, which `update_mark` takes from the stored mark.
void merge_homework(Database& database, const std::string& class_id, const std::string& pupil,
                    const std::string& into) {
  database.run(R"(
      INSERT INTO homework_marks (assignment, pupil, tries, right_tries, progress, done_at)
        SELECT id, ?3, tries, right_tries, progress, done_at FROM assignments JOIN homework_marks ON assignment = id
        WHERE class = ?1 AND pupil = ?2 AND done_at IS NOT NULL
      ON CONFLICT DO UPDATE SET done_at = min(coalesce(done_at, excluded.done_at), excluded.done_at))",
               class_id, pupil, into);
  database.run("UPDATE homework_games SET pupil = ? WHERE pupil = ?", into, pupil);
  for (Rows rows = database.query("SELECT DISTINCT assignment FROM homework_games WHERE pupil = ?", into);
       rows.next();) {
    update_mark(database, {rows.integer(0), into});
  }
}

void erase_homework_of_pupil(Database& database, const std::string& class_id, const std::string& pupil) {
  delete_card(database, pupil);
  database.run("DELETE FROM homework_games WHERE pupil = ?", pupil);
  database.run(
      "DELETE FROM homework_marks WHERE assignment IN (SELECT id FROM assignments WHERE class = ?) AND pupil = ?",
      class_id, pupil);
}

}  // namespace

void merge_pupil(Database& database, const std::string& class_id, const std::string& pupil, const std::string& into) {
  for (const char* statement : {
           "UPDATE results SET player = ?3 WHERE class = ?1 AND player = ?2",
           R"(UPDATE attempts SET pupil = ?3
              WHERE (lesson IS NULL OR lesson IN (SELECT id FROM lessons WHERE class = ?1)) AND pupil = ?2)",
           R"(UPDATE OR REPLACE attendance SET pupil = ?3, device = NULL
              WHERE lesson IN (SELECT id FROM lessons WHERE class = ?1) AND pupil = ?2)",
           "UPDATE OR REPLACE pupil_devices SET pupil = ?3 WHERE pupil = ?2",
           R"(INSERT INTO visitors (class, player, pupil, by_card)
              SELECT class, player, ?3, by_card FROM visitors WHERE class = ?1 AND pupil = ?2
              ON CONFLICT DO UPDATE SET by_card = max(by_card, excluded.by_card))",
           "UPDATE OR REPLACE merged_pupils SET pupil = ?3 WHERE pupil = ?2",
           "REPLACE INTO merged_pupils (pupil, former_id) VALUES (?3, ?2)",
       }) {
    database.run(statement, class_id, pupil, into);
  }
  database.run("DELETE FROM visitors WHERE class = ? AND pupil = ?", class_id, pupil);
  merge_homework(database, class_id, pupil, into);
  erase_pupil(database, class_id, pupil);
}

void erase_pupil(Database& database, const std::string& class_id, const std::string& pupil) {
  for (const char* statement : {
           "DELETE FROM results WHERE class = ?1 AND player = ?2",
           // A copy of any format understands this, for it finds an assignment's attempts by their lack of a lesson.
           R"(DELETE FROM attempts
              WHERE (lesson IS NULL OR lesson IN (SELECT id FROM lessons WHERE class = ?1)) AND pupil = ?2)",
           "DELETE FROM attendance WHERE lesson IN (SELECT id FROM lessons WHERE class = ?1) AND pupil = ?2",
           "DELETE FROM pupil_devices WHERE pupil = ?2",
           "DELETE FROM pupils WHERE id = ?2",
       }) {
    database.run(statement, class_id, pupil);
  }
  if (database.has_table("cards")) erase_homework_of_pupil(database, class_id, pupil);
}

void erase_class(Database& database, const std::string& class_id) {
  for (const std::string& pupil : database.query("SELECT id FROM pupils WHERE class = ?", class_id).texts()) {
    erase_pupil(database, class_id, pupil);
  }
  for (const char* statement : {
           "DELETE FROM activities WHERE lesson IN (SELECT id FROM lessons WHERE class = ?)",
           "DELETE FROM lessons WHERE class = ?",
           "DELETE FROM class_marks WHERE class = ?",
           "DELETE FROM saved_levels WHERE player = ?",
           "DELETE FROM classes WHERE id = ?",
       }) {
    database.run(statement, class_id);
  }
  // A copy may be of a format before 7.
  database.run(database.has_table("lists") ? "DELETE FROM lists WHERE owner_kind = 'class' AND owner = ?"
                                           : "DELETE FROM class_lists WHERE class = ?",
               class_id);
  if (!database.has_table("assignments")) return;
  database.run("DELETE FROM assignments WHERE class = ?", class_id);
  database.run("DELETE FROM past_years WHERE class = ?", class_id);
}

}  // namespace ludus::store
