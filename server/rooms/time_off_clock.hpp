#pragma once

#include <vector>

#include "server/rooms/game_clock.hpp"
#include "server/rooms/room_state.hpp"

namespace ludus::rooms {

// How long the clock may stand still in one game, in all. It covers a few short drops.
inline constexpr std::chrono::seconds free_time_off_clock{20};

// For each seat, how long its player could think while the game's clock stood still. It is not stored: the roster
// notes an Advantage once there has been too much.
class TimeOffClock {
 public:
  TimeOffClock() = default;

  // After a restart, a seat's time counts only once its player has come back.
  static TimeOffClock after_restart(size_t seats);
  bool is_back(Seat seat) const { return seat >= seats_.size() || seats_[seat].is_back; }

  // `is_stopped` leaves out what is no player's doing: a teacher's pause, or storage that fails.
  void follow(const RoomState& state, bool is_stopped, Instant now);

  // For a seat that has nothing more to lose.
  void disregard(Seat seat) { seats_.at(seat) = {.matters = false}; }

  bool is_counting() const { return is_counting_; }
  std::vector<Seat> seats_with_too_much(Instant now) const;

 private:
  struct OfSeat {
    GameClock time{};
    bool is_back = true;
    bool matters = true;
  };

  std::vector<OfSeat> seats_;
  bool is_counting_ = false;
};

}  // namespace ludus::rooms
