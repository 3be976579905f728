#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "server/store/database.hpp"

namespace ludus::store {

// This stands where an erased name stood.
inline constexpr const char* erased_name = "Erased";

struct SavedLevel {
  std::string rules;  // JSON
  bool locked = false;
};

// What stands for the hash of an erased player's token. No token has it.
inline std::string dead_hash_of(const std::string& player) { return "erased:" + player; }

struct PlayerRow {
  std::string id;
  std::string token_hash;
  std::string name;
  std::set<std::string> suspended_boards;
  std::map<int64_t, SavedLevel> levels;  // by slot
  WallTime seen{};                       // kept only for those who have levels
  bool is_device = false;                // of a pupil

  bool is_erased() const { return token_hash == dead_hash_of(id); }
};

void insert_player(Database& database, const PlayerRow& player, WallTime created);
void rename_player(Database& database, const std::string& id, const std::string& name);
void set_suspended(Database& database, const std::string& id, const std::string& board, bool suspended);
void set_level(Database& database, const std::string& id, int64_t slot, const std::optional<SavedLevel>& level);
void set_seen(Database& database, const std::string& id, WallTime seen);

std::string name_of_player(Database& database, const std::string& id);  // empty if there is none
bool is_erased_token(Database& database, const std::string& token_hash);
std::map<int64_t, SavedLevel> load_levels(Database& database, const std::string& id);
std::optional<PlayerRow> find_player_by_id(Database& database, const std::string& id);
std::optional<PlayerRow> find_player_by_token(Database& database, const std::string& token_hash);

}  // namespace ludus::store
