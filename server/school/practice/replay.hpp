#pragma once

#include "server/school/practice/course.hpp"
#include "server/school/practice/memory.hpp"
#include "server/store/database.hpp"

namespace ludus::school {

// Works out a pupil's memory from all their attempts, with each word under the name that the course has for it.
Memory replayed_memory(store::Database& database, const std::string& pupil, const Course& course);

}  // namespace ludus::school
