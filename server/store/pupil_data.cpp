#include "server/store/pupil_data.hpp"

namespace ludus::store {

void merge_pupil(Database& database, const std::string& class_id, const std::string& pupil, const std::string& into) {
  for (const char* statement : {
           "UPDATE results SET player = ?3 WHERE class = ?1 AND player = ?2",
           R"(UPDATE attempts SET pupil = ?3
              WHERE (lesson IS NULL OR lesson IN (SELECT id FROM lessons WHERE class = ?1)) AND pupil = ?2)",
           R"(UPDATE OR REPLACE attendance SET pupil = ?3, device = NULL
              WHERE lesson IN (SELECT id FROM lessons WHERE class = ?1) AND pupil = ?2)",
           "UPDATE OR REPLACE pupil_devices SET pupil = ?3 WHERE pupil = ?2",
           "UPDATE OR REPLACE visitors SET pupil = ?3 WHERE class = ?1 AND pupil = ?2",
           "UPDATE OR REPLACE merged_pupils SET pupil = ?3 WHERE pupil = ?2",
           "REPLACE INTO merged_pupils (pupil, former_id) VALUES (?3, ?2)",
       }) {
    database.run(statement, class_id, pupil, into);
  }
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
}

}  // namespace ludus::store
