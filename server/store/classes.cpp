#include "server/store/classes.hpp"

#include <algorithm>

namespace ludus::store {

const DeviceRow* PupilRow::find_device(std::string_view player) const {
  const auto found = std::ranges::find(devices, player, &DeviceRow::player);
  return found == devices.end() ? nullptr : &*found;
}

bool PupilRow::trusts(std::string_view player) const {
  const DeviceRow* device = find_device(player);
  return device && device->is_confirmed;
}

std::vector<TeacherRow> load_teachers(Database& database) {
  std::vector<TeacherRow> teachers;
  for (Rows rows = database.query("SELECT id, name, key_hash FROM teachers"); rows.next();) {
    teachers.push_back({rows.text(0), rows.text(1), rows.is_null(2) ? std::nullopt : std::optional(rows.text(2))});
  }
  return teachers;
}

void save_teacher(Database& database, const TeacherRow& teacher) {
  database.run("REPLACE INTO teachers (id, name, key_hash) VALUES (?, ?, ?)", teacher.id, teacher.name,
               teacher.key_hash);
}

std::vector<ClassRow> load_classes(Database& database) {
  std::vector<ClassRow> classes;
  Rows rows = database.query(
      "SELECT id, teacher, name, roster_only, handed_out_names, public_scores, listed, syllabus, case_order, year,"
      " archived FROM classes");
  while (rows.next()) {
    classes.push_back({rows.text(0), rows.text(1), rows.text(2), rows.flag(3), rows.flag(4), rows.flag(5), rows.flag(6),
                       rows.is_null(7) ? std::nullopt : std::optional(rows.text(7)), rows.text(8), rows.integer(9),
                       rows.flag(10)});
  }
  return classes;
}

void save_class(Database& database, const ClassRow& row) {
  database.run(
      "REPLACE INTO classes (id, teacher, name, roster_only, handed_out_names, public_scores, listed, syllabus,"
      " case_order, year, archived) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      row.id, row.teacher, row.name, int64_t{row.roster_only}, int64_t{row.handed_out_names},
      int64_t{row.public_scores}, int64_t{row.listed}, row.syllabus, row.case_order, row.year,
      int64_t{row.is_archived});
  // A board with settings is never public.
  database.run(
      "UPDATE results SET ranked = ?2 WHERE class = ?1 AND class_ranked AND ranked != ?2 AND NOT instr(board, '/')",
      row.id, int64_t{row.public_scores});
}

void save_past_year(Database& database, const ClassRow& row, WallTime ended) {
  database.run("INSERT INTO past_years (class, year, name, ended_at) VALUES (?, ?, ?, ?)", row.id, row.year, row.name,
               ended);
}

std::vector<PupilRow> load_pupils(Database& database, const std::string& class_id) {
  std::vector<PupilRow> pupils;
  Rows rows = database.query(
      "SELECT id, name, handed_out_name, extra_time, untimed, enrolled FROM pupils WHERE class = ?", class_id);
  while (rows.next()) {
    PupilRow pupil{rows.text(0), rows.text(1), rows.text(2), rows.integer(3), rows.flag(4), rows.flag(5)};
    Rows device = database.query(
        "SELECT player, typed, confirmed, stand_in, first_seen_at FROM pupil_devices WHERE pupil = ?"
        " ORDER BY first_seen_at",
        pupil.id);
    while (device.next()) {
      pupil.devices.push_back({device.text(0), device.text(1), device.flag(2), device.text(3),
                               device.is_null(4) ? std::nullopt : std::optional(device.time(4))});
    }
    pupils.push_back(std::move(pupil));
  }
  return pupils;
}

void save_pupil(Database& database, const std::string& class_id, const PupilRow& pupil) {
  database.run(
      "REPLACE INTO pupils (id, class, name, handed_out_name, extra_time, untimed, enrolled)"
      " VALUES (?, ?, ?, ?, ?, ?, ?)",
      pupil.id, class_id, pupil.name, pupil.handed_out_name, pupil.extra_time, int64_t{pupil.untimed},
      int64_t{pupil.is_enrolled});
  database.run("DELETE FROM pupil_devices WHERE pupil = ?", pupil.id);
  for (const DeviceRow& device : pupil.devices) {
    database.run(
        "INSERT OR IGNORE INTO pupil_devices (pupil, player, typed, confirmed, stand_in, first_seen_at)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        pupil.id, device.player, device.typed, int64_t{device.is_confirmed}, device.stand_in, device.first_seen);
  }
}

void show_pupil_as(Database& database, const std::string& class_id, const ShownNames& shown) {
  database.run("UPDATE results SET name = ?3 WHERE class = ?1 AND player = ?2 AND name != ?3", class_id, shown.pupil,
               shown.name);
  for (const auto& [device, name] : shown.by_device) {
    database.run("UPDATE results SET name = ? WHERE class = ? AND player = ? AND device = ?", name, class_id,
                 shown.pupil, device);
  }
}

std::vector<std::string> load_class_marks(Database& database, const std::string& class_id) {
  return database.query("SELECT word FROM class_marks WHERE class = ?", class_id).texts();
}

void unmark_for_class(Database& database, const std::string& class_id, const std::vector<std::string>& words) {
  for (const std::string& word : words)
    database.run("DELETE FROM class_marks WHERE class = ? AND word = ?", class_id, word);
}

void mark_for_class(Database& database, const std::string& class_id, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    database.run("INSERT OR IGNORE INTO class_marks (class, word) VALUES (?, ?)", class_id, word);
  }
}

void clear_class_marks(Database& database, const std::string& class_id, std::optional<int64_t> length) {
  database.run("DELETE FROM class_marks WHERE class = ?1 AND (?2 IS NULL OR length(word) = ?2)", class_id, length);
}

}  // namespace ludus::store
