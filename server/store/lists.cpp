#include "server/store/lists.hpp"

namespace ludus::store {
namespace {

// The columns are in the order of the table.
ListHead list_head_in(const Rows& rows) {
  return {.id = rows.integer(0),
          .owner = {rows.text(1), rows.text(2)},
          .kind = rows.text(3),
          .key = rows.text(4),
          .name = rows.text(5),
          .reader = rows.integer(6),
          .bytes = rows.integer(7),
          .summary = rows.text(8)};
}

std::optional<ListRow> first_list_in(Rows rows) {
  if (!rows.next()) return std::nullopt;
  return ListRow{list_head_in(rows), rows.text(9), rows.text(10), rows.text(11)};
}

}  // namespace

std::vector<ListHead> load_list_heads(Database& database, const ListOwner& owner) {
  std::vector<ListHead> heads;
  Rows rows = database.query(
      "SELECT id, owner_kind, owner, kind, key, name, reader, bytes, summary FROM lists"
      " WHERE owner_kind = ? AND owner = ? ORDER BY key, kind",
      owner.kind, owner.id);
  while (rows.next()) heads.push_back(list_head_in(rows));
  return heads;
}

std::optional<ListHead> load_list_head(Database& database, const ListOwner& owner, const std::string& kind,
                                       const std::string& key) {
  Rows rows = database.query(
      "SELECT id, owner_kind, owner, kind, key, name, reader, bytes, summary FROM lists"
      " WHERE owner_kind = ? AND owner = ? AND kind = ? AND key = ?",
      owner.kind, owner.id, kind, key);
  return rows.next() ? std::optional(list_head_in(rows)) : std::nullopt;
}

std::optional<ListRow> load_list(Database& database, const ListOwner& owner, const std::string& kind,
                                 const std::string& key) {
  return first_list_in(database.query("SELECT * FROM lists WHERE owner_kind = ? AND owner = ? AND kind = ? AND key = ?",
                                      owner.kind, owner.id, kind, key));
}

ListUsage load_usage_besides(Database& database, const ListHead& list) {
  Rows rows = database.query(
      "SELECT count(*), sum(bytes) FROM lists WHERE owner_kind = ? AND owner = ? AND NOT (kind = ? AND key = ?)",
      list.owner.kind, list.owner.id, list.kind, list.key);
  rows.next();
  return {rows.integer(0), rows.integer(1)};
}

std::optional<ListRow> load_next_outdated_list(Database& database, const std::string& kind, int64_t reader,
                                               int64_t after) {
  return first_list_in(database.query(
      "SELECT * FROM lists WHERE id > ? AND kind = ? AND reader < ? ORDER BY id LIMIT 1", after, kind, reader));
}

void save_list(Database& database, const ListRow& list) {
  const ListHead& head = list.head;
  database.run(
      "REPLACE INTO lists (owner_kind, owner, kind, key, name, reader, bytes, summary, settings, text, reading)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      head.owner.kind, head.owner.id, head.kind, head.key, head.name, head.reader, head.bytes, head.summary,
      list.settings, list.text, list.reading);
}

void update_reading(Database& database, const ListRow& list) {
  database.run("UPDATE lists SET reader = ?, summary = ?, reading = ? WHERE id = ?", list.head.reader,
               list.head.summary, list.reading, list.head.id);
}

void delete_list(Database& database, int64_t id) { database.run("DELETE FROM lists WHERE id = ?", id); }

}  // namespace ludus::store
