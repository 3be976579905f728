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
  void append_state(std::string& text, std::optional<Seat> seat) const;

  const RoomState& state_;
  const store::BoardRanks& board_ranks_;
  bool do_results_differ_;  // from viewer to viewer
  std::string shared_fields_;
  Json shared_state_;
  std::string shared_state_fields_;  // empty while the standings are hidden
};

// For when somebody has finished and others play on: puts the `results` that all see with the standings that are held
// back. False if no one value will do.
bool hold_results(const RoomState& state, const store::BoardRanks& board_ranks, games::Standings& held);

// The `state` of the view of somebody in that seat.
Json game_view(const games::Game& game, Seat seat);

// The `clock` of somebody in that seat, or of a spectator, as JSON text.
std::string shown_clock(const RoomState& state, std::optional<Seat> seat, GameTime now, bool is_running);

// A room's entry in the room list.
Json summary_of(const std::string& code, const RoomState& state);

}  // namespace ludus::rooms
