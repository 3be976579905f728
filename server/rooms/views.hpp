#pragma once

#include "server/rooms/room_state.hpp"

namespace ludus::rooms {

class Room;

// Makes the views of one state for any number of viewers. What they share is serialised once.
class Views {
 public:
  Views(const Room& room, const RoomState& state);

  void append_view(std::string& text, const Player& viewer, std::optional<Seat> seat);

 private:
  const Room& room_;
  const RoomState& state_;
  bool hides_standings_;
  bool do_results_differ_;  // from viewer to viewer
  std::string shared_fields_;
  std::string shared_game_fields_;
};

// Gives the `results` of the seats in that range, ranked among those seats.
std::string shown_results(const Room& room, const RoomState& state, Seat first, Seat end);

// These fields say what is played. The secret options are shown up to those that are `revealed`.
void append_game_fields(std::string& text, const games::Options& options, size_t seats,
                        games::Secret revealed = games::Secret::no);

}  // namespace ludus::rooms
