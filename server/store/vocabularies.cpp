#include "server/store/vocabularies.hpp"

namespace ludus::store {

std::vector<VocabularyRow> load_vocabularies(Database& database) {
  std::vector<VocabularyRow> vocabularies;
  for (Rows rows = database.query("SELECT key, name, text FROM vocabularies"); rows.next();) {
    vocabularies.push_back({rows.text(0), rows.text(1), rows.text(2)});
  }
  return vocabularies;
}

void save_vocabulary(Database& database, const VocabularyRow& vocabulary) {
  database.run("REPLACE INTO vocabularies (key, name, text) VALUES (?, ?, ?)", vocabulary.key, vocabulary.name,
               vocabulary.text);
}

void delete_vocabulary(Database& database, const std::string& key) {
  database.run("DELETE FROM vocabularies WHERE key = ?", key);
}

}  // namespace ludus::store
