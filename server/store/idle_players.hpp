#pragma once

#include <unordered_set>

#include "server/store/database.hpp"

// Anybody can make players, so those whom nothing needs have a limit. A pupil's device, a player on a table and one who
// is signed in, connected or in a room are never dropped.
namespace ludus::store {

// Players who hold nothing but a name. Past this many, the oldest are dropped.
inline constexpr int64_t max_idle_players = 20'000;

// Players who have saved levels, besides pupils' devices. When there are this many, the long absent make room.
inline constexpr int64_t max_level_owners = 5000;
inline constexpr std::chrono::days levels_kept_at_least{180};

inline constexpr size_t players_dropped_at_once = 500;

int64_t count_level_owners(Database& database);

// It finds up to `players_dropped_at_once` of those who are past a limit, or erased.
std::vector<std::string> find_spare_players(Database& database, const std::unordered_set<std::string>& in_use,
                                            int64_t level_owners, WallTime now);

void drop_player(Database& database, const std::string& id);

}  // namespace ludus::store
