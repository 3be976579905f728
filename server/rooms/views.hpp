#pragma once

#include <string>

#include "server/rooms/room_state.hpp"

namespace ludus::rooms {

// Makes the views of one state for any number of viewers. What they share is serialised once.
class Views {
 public:
  Views(const std::string& code, const RoomState& state, const store::BoardRanks& board_ranks);

  std::string text_for(const Player& viewer, std::optional<Seat> seat, Json clock) const;

 private:
  const RoomState& state_;
  const store::BoardRanks& board_ranks_;
  bool do_results_differ_;  // from viewer to viewer
  std::string shared_fields_;
  std::string shared_state_fields_;
};

// The `state` of the view of somebody in that seat.
Json game_view(const games::Game& game, Seat seat);

// The `clock` of somebody in that seat, or of a spectator.
Json shown_clock(const RoomState& state, std::optional<Seat> seat, GameTime now, bool is_running);

// A room's entry in the room list.
Json summary_of(const std::string& code, const RoomState& state);

// The pushes. The player must be connected.
void push_view(Player& player, std::string_view code, std::string_view view);
void push_patch(Player& player, std::string_view code, std::string_view operations);
void push_parting(Player& player, std::string_view code, Parting parting, bool is_lesson);

}  // namespace ludus::rooms
