#pragma once

#include <string>

#include "server/rooms/room_state.hpp"

namespace ludus::rooms {

// Makes the views of one state for any number of viewers. What they share is serialised once.
class Views {
 public:
  Views(const std::string& code, const RoomState& state, const store::BoardRanks& board_ranks);

  void append_view(std::string& text, const Player& viewer, std::optional<Seat> seat, JsonText clock) const;

 private:
  std::string results_for(std::optional<Seat> seat) const;

  const RoomState& state_;
  const store::BoardRanks& board_ranks_;
  bool do_results_differ_;  // from viewer to viewer
  std::string shared_fields_;
  mutable std::string common_state_;
};

// For when somebody has finished and others play on: puts the `results` that all see with the standings that are held
// back. False if no one value will do.
bool hold_results(const RoomState& state, const store::BoardRanks& board_ranks, games::HeldPatches& held);

// The `clock` of somebody in that seat, or of a spectator, as JSON text.
std::string shown_clock(const RoomState& state, std::optional<Seat> seat, GameTime now, bool is_running);

// A room's entry in the room list.
Json summary_of(const std::string& code, const RoomState& state);

}  // namespace ludus::rooms
