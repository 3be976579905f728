#pragma once

#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

struct VocabularyRow {
  std::string key;
  std::string name;
  std::string text;
};

std::vector<VocabularyRow> load_vocabularies(Database& database);
void save_vocabulary(Database& database, const VocabularyRow& vocabulary);
void delete_vocabulary(Database& database, const std::string& key);

}  // namespace ludus::store
