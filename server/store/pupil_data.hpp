#pragma once

#include <string>

#include "server/store/players.hpp"

namespace ludus::store {

// It goes through every table that knows of a pupil. A new such table belongs in it, and in the two below.
void merge_pupil(Database& database, const std::string& class_id, const std::string& pupil, const std::string& into);

// These delete the class's own rows; erasure.hpp does the rest. They also run on copies in format 4.
void erase_pupil(Database& database, const std::string& class_id, const std::string& pupil);
void erase_class(Database& database, const std::string& class_id);

}  // namespace ludus::store
