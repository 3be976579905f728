#pragma once

#include "server/rooms/room_state.hpp"
#include "server/runtime/runtime.hpp"

namespace ludus::rooms {

inline constexpr Millis computer_thinking_time{700};

class Room;

// Makes the moves of a room's computer players, one at a time, on a pool.
class ComputerPlayers {
 public:
  explicit ComputerPlayers(Room& room) : room_(room) {}

  // If the game waits for a computer, and has waited long enough, that one starts to think.
  void prompt();
  void forget_game() { due_.reset(); }

 private:
  void play(Seat seat, std::future<Json> action);

  Room& room_;
  std::optional<GameTime> due_;
  bool is_thinking_ = false;
};

}  // namespace ludus::rooms
