#pragma once

#include <future>

#include "server/rooms/room_state.hpp"

namespace ludus::rooms {

class Room;

// Gives a finished game's transcript and review. Both throw a Refusal until the viewer has been shown the end.
class Hindsight {
 public:
  explicit Hindsight(const Room& room) : room_(room) {}

  std::string transcript(const Player& viewer) const;

  // The function is slow, and any thread may call it. The first to ask makes the review, and the rest share it.
  std::function<std::string()> reviewer(const Player& viewer);
  void forget_game() { reviews_.clear(); }

 private:
  const RoomState& finished_state(std::optional<Seat> seat) const;

  const Room& room_;
  std::map<const games::Game*, std::shared_future<std::string>> reviews_;
};

}  // namespace ludus::rooms
