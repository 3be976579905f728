#include "server/store/targets.hpp"

namespace ludus::store {

TargetListRow load_target_list(Database& database, size_t length) {
  const auto letters = static_cast<int64_t>(length);
  return {.erased = database.number("SELECT count(*) FROM erased_target_lists WHERE length = ?", letters) > 0,
          .added = database.query("SELECT word FROM added_targets WHERE length(word) = ?", letters).texts(),
          .used = database.query("SELECT word FROM used_targets WHERE length(word) = ?", letters).texts()};
}

void add_targets(Database& database, const std::vector<std::string>& words) {
  for (const std::string& word : words) database.run("INSERT OR IGNORE INTO added_targets (word) VALUES (?)", word);
}

void mark_targets(Database& database, const std::vector<std::string>& words) {
  for (const std::string& word : words) database.run("INSERT OR IGNORE INTO used_targets (word) VALUES (?)", word);
}

void unmark_targets(Database& database, const std::vector<std::string>& words) {
  for (const std::string& word : words) database.run("DELETE FROM used_targets WHERE word = ?", word);
}

void clear_marks(Database& database, size_t length) {
  database.run("DELETE FROM used_targets WHERE length(word) = ?", static_cast<int64_t>(length));
}

void erase_targets(Database& database, size_t length) {
  database.run("DELETE FROM added_targets WHERE length(word) = ?", static_cast<int64_t>(length));
  database.run("INSERT OR IGNORE INTO erased_target_lists (length) VALUES (?)", static_cast<int64_t>(length));
}

void restore_built_in_targets(Database& database, size_t length) {
  database.run("DELETE FROM erased_target_lists WHERE length = ?", static_cast<int64_t>(length));
}

}  // namespace ludus::store
