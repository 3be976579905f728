#include "server/store/idle_players.hpp"

#include <algorithm>

#include "server/store/players.hpp"

namespace ludus::store {

int64_t count_level_owners(Database& database) {
  return database.number(
      "SELECT count(DISTINCT id) FROM saved_levels JOIN players ON id = player"
      " WHERE NOT EXISTS (SELECT 1 FROM pupil_devices WHERE player = id)");
}

std::vector<std::string> find_spare_players(Database& database, const std::unordered_set<std::string>& in_use,
                                            int64_t level_owners, WallTime now) {
  // A little room is made, so that the next to save a level need not wait for it.
  constexpr int64_t free_places_for_owners = 50;
  int64_t spare_owners = level_owners + free_places_for_owners - max_level_owners;
  std::vector<std::string> spare;
  std::vector<std::string> idle;
  Rows rows = database.query(
      "SELECT id, token_hash, coalesce(seen_at, created_at) AS at,"
      "  EXISTS (SELECT 1 FROM saved_levels WHERE player = players.id) FROM players"
      " WHERE NOT EXISTS (SELECT 1 FROM pupil_devices WHERE player = players.id)"
      "  AND NOT EXISTS (SELECT 1 FROM sign_ins WHERE player = players.id)"
      "  AND NOT EXISTS (SELECT 1 FROM results WHERE player = players.id AND ranked) ORDER BY at");
  while (rows.next()) {
    const std::string id = rows.text(0);
    if (in_use.contains(id)) continue;
    if (!rows.flag(3)) {
      (rows.text(1) == dead_hash_of(id) ? spare : idle).push_back(id);
    } else if (spare_owners > 0 && now - rows.time(2) >= levels_kept_at_least) {
      spare.push_back(id);
      --spare_owners;
    }
  }
  spare.insert(spare.end(), idle.begin(), idle.end() - std::min(std::ssize(idle), max_idle_players));
  spare.resize(std::min(spare.size(), players_dropped_at_once));
  return spare;
}

void drop_player(Database& database, const std::string& id) {
  for (const char* statement : {
           "DELETE FROM results WHERE player = ? AND class IS NULL",
           "DELETE FROM saved_levels WHERE player = ?",
           "DELETE FROM suspensions WHERE player = ?",
           "DELETE FROM visitors WHERE player = ?",
           "DELETE FROM players WHERE id = ?",
       }) {
    database.run(statement, id);
  }
}

}  // namespace ludus::store
