#pragma once

#include <optional>
#include <string>

#include "server/store/database.hpp"

namespace ludus::store {

// All that is stored about a class or one of its pupils, as JSON. A new table that knows of either belongs in it.
std::string export_class(Database& database, const std::string& class_id, const std::optional<std::string>& only_pupil);

}  // namespace ludus::store
