#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/store/players.hpp"

namespace ludus::store {

struct TeacherRow {
  std::string id;
  std::string name;
  std::optional<std::string> key_hash;  // nothing once revoked
};

struct ClassRow {
  std::string id;
  std::string teacher;
  std::string name;
  bool roster_only = false;
  bool handed_out_names = false;
  bool public_scores = false;
  bool listed = false;
  std::optional<std::string> syllabus;  // JSON
  std::string case_order = "american";
  int64_t year = 1;
  bool is_archived = false;
};

// A player who has joined as a pupil. A player who was renamed has a row for each name, alike in all else.
struct DeviceRow {
  std::string player;
  std::string typed;
  bool is_confirmed = false;
  std::string stand_in;  // the handed-out name until it is confirmed
  std::optional<WallTime> first_seen;
};

struct PupilRow {
  std::string id;
  std::string name;
  std::string handed_out_name;
  int64_t extra_time = 0;
  bool untimed = false;
  bool is_enrolled = false;  // named by the teacher, and not by joining
  std::vector<DeviceRow> devices;

  const DeviceRow* find_device(std::string_view player) const;
  bool trusts(std::string_view player) const;  // whether that device is confirmed
};

std::vector<TeacherRow> load_teachers(Database& database);
void save_teacher(Database& database, const TeacherRow& teacher);

std::vector<ClassRow> load_classes(Database& database);
void save_class(Database& database, const ClassRow& row);  // also shows or hides its scores

// The row is the class as it was in the year that has ended.
void save_past_year(Database& database, const ClassRow& row, WallTime ended);

std::vector<PupilRow> load_pupils(Database& database, const std::string& class_id);
void save_pupil(Database& database, const std::string& class_id, const PupilRow& pupil);

// The name in a pupil's results, and the stand-ins of devices that show another.
struct ShownNames {
  std::string pupil;
  std::string name;
  std::map<std::string, std::string> by_device;
};
void show_pupil_as(Database& database, const std::string& class_id, const ShownNames& shown);

std::vector<std::string> load_class_marks(Database& database, const std::string& class_id);
void unmark_for_class(Database& database, const std::string& class_id, const std::vector<std::string>& words);
void mark_for_class(Database& database, const std::string& class_id, const std::vector<std::string>& words);
void clear_class_marks(Database& database, const std::string& class_id, std::optional<int64_t> length);

}  // namespace ludus::store
