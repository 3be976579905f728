#pragma once

#include <string>
#include <unordered_map>

#include "protocol/refusal.hpp"
#include "server/rooms/player.hpp"
#include "server/rooms/player_limits.hpp"
#include "server/store/erased_players.hpp"
#include "server/store/store.hpp"

namespace ludus::rooms {

// Keeps the players who are connected or in a room. All others are on disk only.
class Players {
 public:
  Players(Runtime& runtime, store::Store& store) : runtime_(runtime), store_(store) {}
  Players(const Players&) = delete;
  Players& operator=(const Players&) = delete;

  PlayerPtr create(const std::string& name, std::string_view token);

  // A draft is known only to whoever holds it, and not even its token finds it. Keeping it makes it a stored player.
  static PlayerPtr draft(const std::string& name, std::string_view token);
  void keep(const PlayerPtr& player);

  // Calls back with a function that gives the token's player, or null if they were erased. It throws a `bad_token`
  // Refusal for a token that is unknown.
  void find(std::string_view token, Pool pool, const std::function<void(const std::function<PlayerPtr()>&)>& done);

  PlayerPtr in_memory(std::string_view token) const;  // null if not

  // Start-up calls this. Throws StorageError if there is no such player.
  PlayerPtr load(const std::string& id);

  void rename(const PlayerPtr& player, const std::string& name);
  void set_suspended(const PlayerPtr& player, const std::string& board, bool suspended);

  // Throws a `limit_reached` Refusal if the server has no room for one more player with levels.
  void set_level(const PlayerPtr& player, int64_t slot, const std::optional<store::SavedLevel>& level);

  // Notes a visit, if that keeps the player's levels from being dropped.
  void note_visit(const PlayerPtr& player);

  // Follows an erasure that is stored: those who have lost their token lose their name and their connection. Returns
  // them.
  std::vector<PlayerPtr> erase(const store::ErasedPlayers& erased);

  const auto& all() const { return by_token_hash_; }
  void push_to_all(std::string_view message) const;

  // Makes the link the player's one connection, and sends it a view if the player is in a room.
  static void connect(Player& player, Link& link);
  static void disconnect(Player& player);

  // Frees those whom nothing refers to any more, and keeps the stored ones within their limits.
  void forget_idle();

 private:
  PlayerPtr adopt(store::PlayerRow row);
  std::unordered_set<std::string> ids_in_memory() const;

  Runtime& runtime_;
  store::Store& store_;
  std::unordered_map<std::string, PlayerPtr> by_token_hash_;
  int64_t erasures_ = 0;
  PlayerLimits limits_{runtime_, store_, [this] { return ids_in_memory(); }};
};

}  // namespace ludus::rooms
