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
};

struct DeviceRow {
  std::string player;
  std::string typed;

  bool operator==(const DeviceRow&) const = default;
};

struct PupilRow {
  std::string id;
  std::string name;
  std::string handed_out_name;
  int64_t extra_time = 0;
  bool untimed = false;
  std::vector<DeviceRow> devices;
};

// A class's vocabulary or target list, less its text.
struct ListRow {
  std::string kind;
  std::string key;
  std::string name;
  int64_t entries = 0;
};

std::vector<TeacherRow> load_teachers(Database& database);
void save_teacher(Database& database, const TeacherRow& teacher);

std::vector<ClassRow> load_classes(Database& database);
void save_class(Database& database, const ClassRow& row);  // also shows or hides its scores

std::vector<PupilRow> load_pupils(Database& database, const std::string& class_id);
void save_pupil(Database& database, const std::string& class_id, const PupilRow& pupil);

// Sets the name in the pupil's results.
void show_pupil_as(Database& database, const std::string& class_id, const std::string& pupil, const std::string& name);

std::vector<ListRow> load_lists(Database& database, const std::string& class_id);
std::optional<std::string> load_list_text(Database& database, const std::string& class_id, const ListRow& list);
void save_list(Database& database, const std::string& class_id, const ListRow& list, const std::string& text);
void delete_list(Database& database, const std::string& class_id, const ListRow& list);

std::vector<std::string> load_class_marks(Database& database, const std::string& class_id);
void mark_for_class(Database& database, const std::string& class_id, const std::vector<std::string>& words);
void clear_class_marks(Database& database, const std::string& class_id, std::optional<int64_t> length);

}  // namespace ludus::store
