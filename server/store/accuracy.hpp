#pragma once

#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

// Hints and overlooked matches are no tries.
struct TriesRow {
  std::string pupil;
  int64_t right = 0;
  int64_t tries = 0;
};

// There is one for each pupil who has tried anything in the class's latest lessons, or in as many assignments.
// Practice is left out, since it asks each pupil what is hard for them.
std::vector<TriesRow> load_tries(Database& database, const std::string& class_id, int64_t latest);

}  // namespace ludus::store
