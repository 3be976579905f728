#include "server/rooms/players.hpp"

#include "common/random/token.hpp"
#include "server/rooms/room.hpp"
#include "server/store/stored.hpp"

namespace ludus::rooms {
namespace {

// The pointer keeps the player in memory until the change has settled.
template <class Value>
Value& change(store::Store& store, const PlayerPtr& player, Value store::PlayerRow::* part, store::Store::Write write) {
  return store::change(store, std::shared_ptr<Value>(player, &((*player).*part)), std::move(write));
}

}  // namespace

// A player who is already in memory is newer than the row.
PlayerPtr Players::adopt(store::PlayerRow row) {
  PlayerPtr& player = by_token_hash_[row.token_hash];
  if (!player) player = std::make_shared<Player>(Player{std::move(row)});
  return player;
}

PlayerPtr Players::create(const std::string& name, std::string_view token) {
  PlayerPtr player = draft(name, token);
  keep(player);
  return player;
}

PlayerPtr Players::draft(const std::string& name, std::string_view token) {
  store::PlayerRow row{.id = new_token().substr(0, 15), .token_hash = hash_token(token), .name = name};
  auto player = std::make_shared<Player>(Player{std::move(row)});
  player->is_draft = true;
  return player;
}

void Players::keep(const PlayerPtr& player) {
  if (!std::exchange(player->is_draft, false)) return;
  store_.write([row = static_cast<const store::PlayerRow&>(*player), now = runtime_.wall_time()](store::Database& db) {
    store::insert_player(db, row, now);
  });
  limits_.note_new_player();
  by_token_hash_[player->token_hash] = player;
  store_.when_settled([this, player](bool stored) {
    if (stored) return;
    by_token_hash_.erase(player->token_hash);
    player->is_draft = true;
  });
}

PlayerPtr Players::in_memory(std::string_view token) const {
  const auto known = by_token_hash_.find(hash_token(token));
  return known == by_token_hash_.end() ? nullptr : known->second;
}

void Players::find(std::string_view token, Pool pool,
                   const std::function<void(const std::function<PlayerPtr()>&)>& done) {
  if (PlayerPtr known = in_memory(token)) return done([known] { return known; });
  struct Found {
    std::optional<store::PlayerRow> row;
    bool is_erased = false;
  };
  const auto query = [hash = hash_token(token)](store::Database& db) {
    auto row = store::find_player_by_token(db, hash);
    return Found{row, !row && store::is_erased_token(db, hash)};
  };
  const auto on_read = [this, pool, done, kept_token = std::string(token),
                        removals = erasures_ + limits_.drops()](std::future<Found> found) {
    // The row may have gone since it was read.
    if (limits_.is_dropping() || removals != erasures_ + limits_.drops()) {
      return store_.when_settled([this, pool, done, kept_token](bool) {
        runtime_.on_main([this, pool, done, kept_token] { find(kept_token, pool, done); });
      });
    }
    done([this, &found] {
      auto [row, is_erased] = found.get();
      if (is_erased) return PlayerPtr();
      if (!row) throw Refusal("bad_token", "This server does not know your token. Join as a new player.");
      return adopt(std::move(*row));
    });
  };
  store_.read(query, on_read, pool);
}

PlayerPtr Players::load(const std::string& id) {
  auto row = store::find_player_by_id(store_.database(), id);
  if (!row) throw store::StorageError("player " + id + " is missing");
  return adopt(std::move(*row));
}

void Players::rename(const PlayerPtr& player, const std::string& name) {
  change(store_, player, &Player::name,
         [id = player->id, name](store::Database& db) { store::rename_player(db, id, name); }) = name;
}

void Players::set_suspended(const PlayerPtr& player, const std::string& board, bool suspended) {
  if (player->suspended_boards.contains(board) == suspended) return;
  auto& boards = change(store_, player, &Player::suspended_boards, [id = player->id, board, suspended](auto& db) {
    store::set_suspended(db, id, board, suspended);
  });
  boards.erase(board);
  if (suspended) boards.insert(board);
}

void Players::set_level(const PlayerPtr& player, int64_t slot, const std::optional<store::SavedLevel>& level) {
  if (level && player->levels.empty() && !player->is_device) limits_.add_level_owner();
  player->seen = runtime_.wall_time();
  auto& levels = change(store_, player, &Player::levels, [id = player->id, slot, level, seen = player->seen](auto& db) {
    store::set_level(db, id, slot, level);
    store::set_seen(db, id, seen);
  });
  levels.erase(slot);
  if (level) levels[slot] = *level;
}

void Players::note_visit(const PlayerPtr& player) {
  const WallTime now = runtime_.wall_time();
  if (player->levels.empty() || now - player->seen < std::chrono::days(1) || !store_.is_healthy()) return;
  player->seen = now;
  store_.write([id = player->id, now](store::Database& db) { store::set_seen(db, id, now); });
}

std::vector<PlayerPtr> Players::erase(const store::ErasedPlayers& erased) {
  ++erasures_;
  std::vector<PlayerPtr> gone;
  for (const auto& [hash, player] : by_token_hash_) {
    const auto found = erased.find(player->id);
    if (found != erased.end() && found->second.loses_token) gone.push_back(player);
  }
  for (const PlayerPtr& player : gone) {
    by_token_hash_.erase(player->token_hash);
    static_cast<store::PlayerRow&>(*player) = {
        .id = player->id, .token_hash = store::dead_hash_of(player->id), .name = store::erased_name};
    by_token_hash_[player->token_hash] = player;
    if (!player->link) continue;
    player->link->erased();
    disconnect(*player);
  }
  return gone;
}

void Players::push_to_all(std::string_view message) const {
  for (const auto& [hash, player] : by_token_hash_) {
    if (player->link) player->link->push(message);
  }
}

void Players::connect(Player& player, Link& link) {
  if (Link* older = std::exchange(player.link, &link)) older->replaced();
  if (player.shown_room) player.shown_room->presence_changed(player);
}

void Players::disconnect(Player& player) {
  player.link = nullptr;
  if (player.shown_room) player.shown_room->presence_changed(player);
}

void Players::forget_idle() {
  std::erase_if(by_token_hash_, [](const auto& entry) { return entry.second.use_count() == 1; });
  limits_.tick();
}

std::unordered_set<std::string> Players::ids_in_memory() const {
  std::unordered_set<std::string> ids;
  for (const auto& [hash, player] : by_token_hash_) ids.insert(player->id);
  return ids;
}

}  // namespace ludus::rooms
