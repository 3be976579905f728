#pragma once

#include <string>
#include <unordered_map>

#include "server/rooms/player.hpp"
#include "server/store/store.hpp"

namespace ludus::rooms {

// Those who are connected or in a room. All others are on disk only.
class Players {
 public:
  Players(Runtime& runtime, store::Store& store) : runtime_(runtime), store_(store) {}

  PlayerPtr create(const std::string& name, std::string_view token);

  // Calls back with a function that gives the token's player, or throws a `bad_token` Refusal.
  void find(std::string_view token, const std::function<void(const std::function<PlayerPtr()>&)>& done);

  PlayerPtr in_memory(std::string_view token) const;  // null if not

  // For start-up. Throws StorageError if there is no such player.
  PlayerPtr load(const std::string& id);

  void rename(const PlayerPtr& player, const std::string& name);
  void set_suspended(const PlayerPtr& player, const std::string& board, bool suspended);
  void set_level(const PlayerPtr& player, int64_t slot, const std::optional<store::SavedLevel>& level);

  // Makes the link the player's one connection, and sends it a view if the player is in a room.
  static void connect(Player& player, Link& link);
  static void disconnect(Player& player);

  // Frees those whom nothing refers to any more.
  void forget_idle();

 private:
  PlayerPtr adopt(store::PlayerRow row);

  Runtime& runtime_;
  store::Store& store_;
  std::unordered_map<std::string, PlayerPtr> by_token_hash_;
};

}  // namespace ludus::rooms
