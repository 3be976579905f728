#pragma once

#include <string>

#include "server/store/database.hpp"

namespace ludus::store {

// What one device did in lessons under one pupil's name: results, Latin moves and attendance. Homework is no part of
// it. That takes the pupil's card, so it is theirs even if a classmate later types their name on the same computer.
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
