#pragma once

#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

struct DictionaryRow {
  std::string name;
  std::string text;
};

// The oldest comes first.
std::vector<DictionaryRow> load_dictionaries(Database& database);
int64_t load_last_dictionary_version(Database& database);

void add_dictionary_part(Database& database, int64_t version, std::string_view text);
void name_dictionary(Database& database, const std::string& name, int64_t version);
void forget_dictionary(Database& database, const std::string& name);

// Deletes one part of a version that has no name. False if there was none.
bool delete_left_over_part(Database& database);

}  // namespace ludus::store
