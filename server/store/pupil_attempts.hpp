#pragma once

#include <functional>

#include "server/store/database.hpp"

namespace ludus::store {

// As much of an attempt as bears on what its pupil remembers. The skills and the forms are JSON.
struct PupilsAttempt {
  WallTime at{};
  std::string kind;
  std::string skills;
  std::string forms;
};

// Those of lessons, homework and practice, of every year, oldest first.
void read_attempts_of_pupil(Database& database, const std::string& pupil,
                            const std::function<void(const PupilsAttempt&)>& visit);

}  // namespace ludus::store
