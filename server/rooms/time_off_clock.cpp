#include "server/rooms/time_off_clock.hpp"

#include <algorithm>

namespace ludus::rooms {

TimeOffClock TimeOffClock::after_restart(size_t seats) {
  TimeOffClock restarted;
  restarted.seats_.assign(seats, {.is_back = false});
  return restarted;
}

void TimeOffClock::follow(const RoomState& state, bool is_stopped, Instant now) {
  if (is_stopped) seats_.resize(state.roster->seats.size());
  is_counting_ = false;
  for (Seat seat = 0; seat < std::min(seats_.size(), state.roster->seats.size()); ++seat) {
    OfSeat& one = seats_[seat];
    one.is_back = one.is_back || state.roster->seats[seat].is_connected();
    one.time.set_running(is_stopped && one.is_back && one.matters && state.is_playing(seat), now);
    is_counting_ = is_counting_ || one.time.is_running();
  }
}

std::vector<Seat> TimeOffClock::seats_with_too_much(Instant now) const {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < seats_.size(); ++seat) {
    if (seats_[seat].time.read(now) > free_time_off_clock) seats.push_back(seat);
  }
  return seats;
}

}  // namespace ludus::rooms
