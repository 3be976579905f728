#include "server/store/devices.hpp"

#include "server/store/pupil_data.hpp"

namespace ludus::store {

void move_work(Database& database, const DeviceWork& work, const std::string& to_pupil) {
  for (const char* statement : {
           "INSERT INTO attendance (lesson, pupil, device) SELECT id, ?4, ?3 FROM lessons WHERE class = ?1 AND ("
           "  EXISTS (SELECT 1 FROM attendance WHERE lesson = lessons.id AND pupil = ?2 AND device = ?3)"
           "  OR EXISTS (SELECT 1 FROM attempts WHERE lesson = lessons.id AND pupil = ?2 AND device = ?3)"
           "  OR id IN (SELECT lesson FROM results WHERE class = ?1 AND player = ?2 AND device = ?3))"
           " ON CONFLICT DO UPDATE SET device = NULL WHERE device != ?3",
           "UPDATE attempts SET pupil = ?4 WHERE pupil = ?2 AND device = ?3"
           " AND lesson IN (SELECT id FROM lessons WHERE class = ?1)",
           // A pupil has one result in a game, and their own stands.
           "UPDATE results SET player = ?4 WHERE class = ?1 AND player = ?2 AND device = ?3"
           " AND (lesson, activity) NOT IN (SELECT lesson, activity FROM results WHERE class = ?1 AND player = ?4)",
       }) {
    database.run(statement, work.class_id, work.pupil, work.device, to_pupil);
  }
  drop_work(database, work);
}

void drop_work(Database& database, const DeviceWork& work) {
  for (const char* statement : {
           "DELETE FROM results WHERE class = ?1 AND player = ?2 AND device = ?3",
           "DELETE FROM attempts WHERE pupil = ?2 AND device = ?3"
           " AND lesson IN (SELECT id FROM lessons WHERE class = ?1)",
           "DELETE FROM attendance"
           " WHERE lesson IN (SELECT id FROM lessons WHERE class = ?1) AND pupil = ?2 AND device = ?3",
           "UPDATE visitors SET by_card = 0 WHERE class = ?1 AND pupil = ?2 AND player = ?3",
       }) {
    database.run(statement, work.class_id, work.pupil, work.device);
  }
}

// Its rows in `visitors` stay. They hold no name, and by them an erasure finds the pupil in an older copy.
void forget_pupil(Database& database, const std::string& class_id, const std::string& pupil) {
  erase_pupil(database, class_id, pupil);
  database.run("DELETE FROM merged_pupils WHERE pupil = ?", pupil);
}

}  // namespace ludus::store
