#pragma once

#include <map>

#include "server/store/database.hpp"

namespace ludus::store {

// For each skill that the game has tested in the class's last few lessons, a number that is higher for a later
// activity.
std::map<std::string, int64_t> load_last_asked(Database& database, const std::string& class_id,
                                               const std::string& game);

}  // namespace ludus::store
