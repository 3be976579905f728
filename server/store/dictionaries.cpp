#include "server/store/dictionaries.hpp"

namespace ludus::store {

std::vector<DictionaryRow> load_dictionaries(Database& database) {
  std::vector<DictionaryRow> dictionaries;
  for (Rows rows = database.query("SELECT name, version FROM dictionaries ORDER BY version"); rows.next();) {
    DictionaryRow& dictionary = dictionaries.emplace_back(DictionaryRow{rows.text(0)});
    Rows parts = database.query("SELECT text FROM dictionary_parts WHERE version = ? ORDER BY id", rows.integer(1));
    while (parts.next()) dictionary.text += parts.text(0);
  }
  return dictionaries;
}

int64_t load_last_dictionary_version(Database& database) {
  return database.number("SELECT max(version) FROM dictionary_parts");
}

void add_dictionary_part(Database& database, int64_t version, std::string_view text) {
  database.run("INSERT INTO dictionary_parts (version, text) VALUES (?, ?)", version, text);
}

void name_dictionary(Database& database, const std::string& name, int64_t version) {
  database.run("REPLACE INTO dictionaries (name, version) VALUES (?, ?)", name, version);
}

void forget_dictionary(Database& database, const std::string& name) {
  database.run("DELETE FROM dictionaries WHERE name = ?", name);
}

bool delete_left_over_part(Database& database) {
  const int64_t part = database.number(
      "SELECT id FROM dictionary_parts WHERE version NOT IN (SELECT version FROM dictionaries) LIMIT 1");
  if (part != 0) database.run("DELETE FROM dictionary_parts WHERE id = ?", part);
  return part != 0;
}

}  // namespace ludus::store
