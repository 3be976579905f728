#pragma once

#include <map>

#include "server/rooms/room_state.hpp"

namespace ludus::hosting {

// A room whose host fixes a copy of a deal that is being played would give its secrets away. To refuse that copy costs
// the honest players nothing.
class DealsInPlay {
 public:
  // Call it when a room's game has started or finished, or has been restored.
  void follow(const rooms::RoomState& state) {
    const int64_t game = state.seating->game_id;
    if (state.phase() != rooms::Phase::playing) return static_cast<void>(guards_.erase(game));
    if (!state.seating->options.is_dealt_by_server() || guards_.contains(game)) return;
    if (auto guard = state.game->guard_against_copies()) guards_[game] = std::move(guard);
  }

  // Throws a `bad_option` Refusal.
  void require_no_copy(const games::Options& options) const {
    if (options.is_dealt_by_server()) return;
    for (const auto& [game, guard] : guards_) guard(options);
  }

 private:
  std::map<int64_t, std::function<void(const games::Options&)>> guards_;  // by game
};

}  // namespace ludus::hosting
