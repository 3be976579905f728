#include "server/store/ledger.hpp"

#include <fmt/format.h>

#include "common/files/files.hpp"
#include "common/text/ascii.hpp"

namespace ludus::store {

std::filesystem::path Ledger::file_beside(const std::filesystem::path& database) {
  return database.parent_path() / "erased-ids";
}

Ledger Ledger::in(Database& database) {
  Ledger ledger;
  if (!database.has_table("erased")) return ledger;
  for (Rows rows = database.query("SELECT kind, id FROM erased"); rows.next();) ledger.add(rows.text(0), rows.text(1));
  return ledger;
}

// A spoilt line is passed over: the database has the same list, and gives it back at the next start.
Ledger Ledger::beside(const std::filesystem::path& database) {
  Ledger ledger;
  const std::filesystem::path file = file_beside(database);
  if (!std::filesystem::exists(file)) return ledger;
  const auto text = read_file(file);
  if (!text) throw Unavailable(fmt::format("the list of erasures, {}, cannot be read", file.string()));
  for (const std::string_view line : split_terminated(*text, '\n')) {
    const auto words = split(line.substr(0, line.find('\r')), ' ');
    if (words.size() == 2) ledger.add(std::string(words[0]), std::string(words[1]));
  }
  return ledger;
}

void Ledger::add_to(Database& database) const {
  database.run_script(
      "CREATE TABLE IF NOT EXISTS erased (kind TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (kind, id))"
      " STRICT, WITHOUT ROWID");
  for (const auto& [kind, ids] : by_kind_) {
    for (const std::string& id : ids) database.run("INSERT OR IGNORE INTO erased (kind, id) VALUES (?, ?)", kind, id);
  }
}

void Ledger::add_beside(const std::filesystem::path& database) const {
  Ledger all = beside(database);
  if (without(all).is_empty()) return;
  for (const auto& [kind, ids] : by_kind_) all.by_kind_[kind].insert(ids.begin(), ids.end());
  std::string text;
  for (const auto& [kind, ids] : all.by_kind_) {
    for (const std::string& id : ids) text += fmt::format("{} {}\n", kind, id);
  }
  write_private_file(file_beside(database), text);
}

const Ledger::Ids& Ledger::of(const std::string& kind) const {
  static const Ids none;
  const auto found = by_kind_.find(kind);
  return found == by_kind_.end() ? none : found->second;
}

Ledger Ledger::without(const Ledger& other) const {
  Ledger rest;
  for (const auto& [kind, ids] : by_kind_) {
    const Ids& others = other.of(kind);
    for (const std::string& id : ids) {
      if (!others.contains(id)) rest.add(kind, id);
    }
  }
  return rest;
}

}  // namespace ludus::store
