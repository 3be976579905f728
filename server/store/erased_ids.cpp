#include "server/store/erased_ids.hpp"

#include <fmt/format.h>

#include "common/files/files.hpp"
#include "common/text/ascii.hpp"

namespace ludus::store {

std::filesystem::path ErasedIds::file_beside(const std::filesystem::path& database) {
  return database.parent_path() / "erased-ids";
}

ErasedIds ErasedIds::in(Database& database) {
  ErasedIds erased_ids;
  if (!database.has_table("erased")) return erased_ids;
  for (Rows rows = database.query("SELECT kind, id FROM erased"); rows.next();)
    erased_ids.add(rows.text(0), rows.text(1));
  return erased_ids;
}

// A spoilt line is passed over: the database has the same list, and gives it back at the next start.
ErasedIds ErasedIds::beside(const std::filesystem::path& database) {
  ErasedIds erased_ids;
  const std::filesystem::path file = file_beside(database);
  if (!std::filesystem::exists(file)) return erased_ids;
  const auto text = read_file(file);
  if (!text) throw Unavailable(fmt::format("the list of erasures, {}, cannot be read", file.string()));
  for (const std::string_view line : split_terminated(*text, '\n')) {
    const auto words = split(line.substr(0, line.find('\r')), ' ');
    if (words.size() == 2) erased_ids.add(std::string(words[0]), std::string(words[1]));
  }
  return erased_ids;
}

void ErasedIds::add_to(Database& database) const {
  database.run_script(
      "CREATE TABLE IF NOT EXISTS erased (kind TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (kind, id))"
      " STRICT, WITHOUT ROWID");
  for (const auto& [kind, ids] : by_kind_) {
    for (const std::string& id : ids) database.run("INSERT OR IGNORE INTO erased (kind, id) VALUES (?, ?)", kind, id);
  }
}

void ErasedIds::add_beside(const std::filesystem::path& database) const {
  ErasedIds all = beside(database);
  if (without(all).is_empty()) return;
  for (const auto& [kind, ids] : by_kind_) all.by_kind_[kind].insert(ids.begin(), ids.end());
  std::string text;
  for (const auto& [kind, ids] : all.by_kind_) {
    for (const std::string& id : ids) text += fmt::format("{} {}\n", kind, id);
  }
  write_private_file(file_beside(database), text);
}

const ErasedIds::Ids& ErasedIds::of(const std::string& kind) const {
  static const Ids none;
  const auto found = by_kind_.find(kind);
  return found == by_kind_.end() ? none : found->second;
}

ErasedIds ErasedIds::without(const ErasedIds& other) const {
  ErasedIds rest;
  for (const auto& [kind, ids] : by_kind_) {
    const Ids& others = other.of(kind);
    for (const std::string& id : ids) {
      if (!others.contains(id)) rest.add(kind, id);
    }
  }
  return rest;
}

}  // namespace ludus::store
