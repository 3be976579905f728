#include "server/store/players.hpp"

#include "server/store/erased_ids.hpp"

namespace ludus::store {
namespace {

std::optional<PlayerRow> read_player(Database& database, Rows found) {
  if (!found.next()) return std::nullopt;
  PlayerRow player{.id = found.text(0), .token_hash = found.text(1), .name = found.text(2), .seen = found.time(3)};
  for (Rows boards = database.query("SELECT board FROM suspensions WHERE player = ?", player.id); boards.next();) {
    player.suspended_boards.insert(boards.text(0));
  }
  player.levels = load_levels(database, player.id);
  player.is_device = database.number("SELECT 1 FROM pupil_devices WHERE player = ?", player.id) != 0;
  return player;
}

}  // namespace

void insert_player(Database& database, const PlayerRow& player, WallTime created) {
  database.run("INSERT INTO players (id, token_hash, name, created_at) VALUES (?, ?, ?, ?)", player.id,
               player.token_hash, player.name, created);
}

void rename_player(Database& database, const std::string& id, const std::string& name) {
  database.run("UPDATE players SET name = ? WHERE id = ?", name, id);
}

void set_suspended(Database& database, const std::string& id, const std::string& board, bool suspended) {
  database.run(suspended ? "INSERT OR IGNORE INTO suspensions (player, board) VALUES (?, ?)"
                         : "DELETE FROM suspensions WHERE player = ? AND board = ?",
               id, board);
}

void set_level(Database& database, const std::string& id, int64_t slot, const std::optional<SavedLevel>& level) {
  if (!level) return database.run("DELETE FROM saved_levels WHERE player = ? AND slot = ?", id, slot);
  database.run("REPLACE INTO saved_levels (player, slot, rules, locked) VALUES (?, ?, ?, ?)", id, slot, level->rules,
               int64_t{level->locked});
}

void set_seen(Database& database, const std::string& id, WallTime seen) {
  database.run("UPDATE players SET seen_at = ? WHERE id = ?", seen, id);
}

std::string name_of_player(Database& database, const std::string& id) {
  Rows row = database.query("SELECT name FROM players WHERE id = ?", id);
  return row.next() ? row.text(0) : "";
}

bool is_erased_token(Database& database, const std::string& token_hash) {
  return database.number("SELECT 1 FROM erased WHERE kind = ? AND id = ?", ErasedIds::tokens, token_hash) != 0;
}

std::map<int64_t, SavedLevel> load_levels(Database& database, const std::string& id) {
  std::map<int64_t, SavedLevel> levels;
  for (Rows rows = database.query("SELECT slot, rules, locked FROM saved_levels WHERE player = ?", id); rows.next();) {
    levels[rows.integer(0)] = {rows.text(1), rows.flag(2)};
  }
  return levels;
}

std::optional<PlayerRow> find_player_by_id(Database& database, const std::string& id) {
  return read_player(database, database.query("SELECT id, token_hash, name, seen_at FROM players WHERE id = ?", id));
}

std::optional<PlayerRow> find_player_by_token(Database& database, const std::string& token_hash) {
  return read_player(
      database, database.query("SELECT id, token_hash, name, seen_at FROM players WHERE token_hash = ?", token_hash));
}

}  // namespace ludus::store
