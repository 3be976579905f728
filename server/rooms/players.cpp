#include "server/rooms/players.hpp"

#include "common/random/token.hpp"
#include "protocol/refusal.hpp"
#include "server/rooms/room.hpp"

namespace ludus::rooms {
namespace {

// Returns whether that changed anything.
bool set_membership(std::set<std::string>& set, const std::string& member, bool present) {
  return present ? set.insert(member).second : set.erase(member) > 0;
}

}  // namespace

// A player who is already in memory is newer than the row.
PlayerPtr Players::adopt(store::PlayerRow row) {
  PlayerPtr& player = by_token_hash_[row.token_hash];
  if (!player) player = std::make_shared<Player>(Player{std::move(row)});
  return player;
}

PlayerPtr Players::create(const std::string& name, std::string_view token) {
  const store::PlayerRow row{.id = new_token().substr(0, 15), .token_hash = hash_token(token), .name = name};
  store_.write([row, now = runtime_.wall_time()](store::Database& db) { store::insert_player(db, row, now); });
  return adopt(row);
}

PlayerPtr Players::in_memory(std::string_view token) const {
  const auto known = by_token_hash_.find(hash_token(token));
  return known == by_token_hash_.end() ? nullptr : known->second;
}

void Players::find(std::string_view token, const std::function<void(const std::function<PlayerPtr()>&)>& done) {
  if (PlayerPtr known = in_memory(token)) return done([known] { return known; });
  store_.read([hash = hash_token(token)](store::Database& db) { return store::find_player_by_token(db, hash); },
              [this, done](std::future<std::optional<store::PlayerRow>> found) {
                done([this, &found] {
                  auto row = found.get();
                  if (!row) throw Refusal("bad_token", "This server does not know your token. Join as a new player.");
                  return adopt(std::move(*row));
                });
              });
}

PlayerPtr Players::load(const std::string& id) {
  auto row = store::find_player_by_id(store_.database(), id);
  if (!row) throw store::StorageError("player " + id + " is missing");
  return adopt(std::move(*row));
}

void Players::rename(const PlayerPtr& player, const std::string& name) {
  store_.write([id = player->id, name](store::Database& db) { store::rename_player(db, id, name); });
  store_.when_settled([player, before = std::exchange(player->name, name)](bool stored) {
    if (!stored) player->name = before;
  });
}

void Players::set_suspended(const PlayerPtr& player, const std::string& board, bool suspended) {
  if (!set_membership(player->suspended_boards, board, suspended)) return;
  store_.write(
      [id = player->id, board, suspended](store::Database& db) { store::set_suspended(db, id, board, suspended); });
  store_.when_settled([player, board, suspended](bool stored) {
    if (!stored) set_membership(player->suspended_boards, board, !suspended);
  });
}

void Players::set_level(const PlayerPtr& player, int64_t slot, const std::optional<store::SavedLevel>& level) {
  store_.write([id = player->id, slot, level](store::Database& db) { store::set_level(db, id, slot, level); });
  store_.when_settled([player, before = player->levels](bool stored) {
    if (!stored) player->levels = before;
  });
  player->levels.erase(slot);
  if (level) player->levels[slot] = *level;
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
}

}  // namespace ludus::rooms
