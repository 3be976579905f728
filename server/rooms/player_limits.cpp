#include "server/rooms/player_limits.hpp"

#include <spdlog/spdlog.h>

#include "protocol/refusal.hpp"

namespace ludus::rooms {
namespace {

constexpr std::chrono::hours time_between_looks{1};
constexpr int64_t changes_between_looks = 200;

}  // namespace

PlayerLimits::PlayerLimits(Runtime& runtime, store::Store& store, InUse in_use)
    : runtime_(runtime),
      store_(store),
      in_use_(std::move(in_use)),
      level_owners_(store::count_level_owners(store.database())),
      next_look_(runtime.now()) {}

void PlayerLimits::add_level_owner() {
  ++changes_;
  if (level_owners_ >= store::max_level_owners) {
    throw Refusal("limit_reached",
                  "The server keeps the levels of {limit} players, and is full. Somebody who has joined a class "
                  "under this name can still save one.",
                  {{"limit", store::max_level_owners}});
  }
  ++level_owners_;
  ++owners_added_;
}

void PlayerLimits::tick() {
  if (runtime_.now() >= next_look_ || changes_ >= changes_between_looks) look();
}

void PlayerLimits::look() {
  if (!store_.is_healthy() || std::exchange(is_looking_, true)) return;
  next_look_ = runtime_.now() + time_between_looks;
  changes_ = owners_added_ = 0;
  const auto query = [in_use = in_use_(), now = runtime_.wall_time()](store::Database& db) {
    const int64_t owners = store::count_level_owners(db);
    return std::pair(owners, store::find_spare_players(db, in_use, owners, now));
  };
  store_.read(query, [this](auto found) {
    is_looking_ = false;
    try {
      auto [owners, spare] = found.get();
      level_owners_ = owners + owners_added_;
      drop(std::move(spare));
    } catch (const store::StorageError& error) {
      spdlog::warn("Cannot count the players: {}.", error.what());
    }
  });
}

void PlayerLimits::drop(std::vector<std::string> spare) {
  if (spare.empty()) return;
  std::erase_if(spare, [in_use = in_use_()](const std::string& id) { return in_use.contains(id); });
  is_looking_ = is_dropping_ = true;
  store_.write([spare = std::move(spare)](store::Database& db) {
    for (const std::string& id : spare) store::drop_player(db, id);
  });
  store_.when_settled([this](bool stored) {
    is_looking_ = is_dropping_ = false;
    ++drops_;
    if (stored) look();
  });
}

}  // namespace ludus::rooms
