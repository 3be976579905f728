#pragma once

#include <string>

#include "server/store/database.hpp"

namespace ludus::store {

// What one device did under one pupil's name: results, Latin moves and attendance.
struct DeviceWork {
  std::string class_id;
  std::string pupil;
  std::string device;
};

void move_work(Database& database, const DeviceWork& work, const std::string& to_pupil);
void drop_work(Database& database, const DeviceWork& work);

// The pupil must never have played.
void forget_pupil(Database& database, const std::string& class_id, const std::string& pupil);

}  // namespace ludus::store
