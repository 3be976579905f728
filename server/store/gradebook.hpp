#pragma once

#include "server/store/homework.hpp"
#include "server/store/lessons.hpp"

namespace ludus::store {

// The names that the class had before it moved up, by the number of the year.
std::map<int64_t, std::string> load_past_year_names(Database& database, const std::string& class_id);

// The latest of the attempts that count against a mark, oldest first.
std::vector<AttemptRow> load_latest_mistakes(Database& database, const Work& work, int64_t most);

}  // namespace ludus::store
