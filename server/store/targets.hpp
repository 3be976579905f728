#pragma once

#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

// What the admin and past games have done to the target list of one length.
struct TargetListRow {
  bool erased = false;  // the built-in words are left out
  std::vector<std::string> added;
  std::vector<std::string> used;
};

TargetListRow load_target_list(Database& database, size_t length);

void add_targets(Database& database, const std::vector<std::string>& words);
void mark_targets(Database& database, const std::vector<std::string>& words);
void unmark_targets(Database& database, const std::vector<std::string>& words);
void clear_marks(Database& database, size_t length);
void erase_targets(Database& database, size_t length);
void restore_built_in_targets(Database& database, size_t length);

}  // namespace ludus::store
