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

// There is one for each pupil who has tried anything in the class's latest lessons.
std::vector<TriesRow> load_tries(Database& database, const std::string& class_id, int64_t lessons);

}  // namespace ludus::store
