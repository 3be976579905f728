#pragma once

#include <map>

#include "server/store/homework.hpp"

namespace ludus::store {

// For each skill that the game has tested in the class's last few lessons, a number that is higher for a later
// activity.
std::map<std::string, int64_t> load_last_asked(Database& database, const std::string& class_id,
                                               const std::string& game);

// The same for one pupil, in one assignment.
std::map<std::string, int64_t> load_last_asked(Database& database, const Work& work);

}  // namespace ludus::store
