#include "server/hosting/stall_watch.hpp"

namespace ludus::hosting {

// Where all end together, the clock runs for those who wait. In overtime they have been shown the end already.
bool StallWatch::is_stalled() const {
  const RoomState& state = room_.working();
  const Seating& seating = *state.seating;
  if (seating.paused || seating.options.game().ends_together || state.state_when_time_ran_out) return false;
  const auto is_there = [&seating](Seat seat) { return seating.seats[seat].is_connected(); };
  return state.has_person_playing() && std::ranges::none_of(state.playing, is_there) &&
         std::ranges::any_of(seating.seats, &Occupant::is_connected);
}

void StallWatch::follow_presence() {
  if (stalled_since_ && !is_stalled()) stalled_since_.reset();
}

void StallWatch::tick(Millis patience) {
  if (!is_stalled()) return stalled_since_.reset();
  std::vector<Seat> absent = room_.working().playing;
  std::erase_if(absent, [this](Seat seat) { return !room_.seating().seats[seat].player; });
  const bool were_all_back = std::ranges::all_of(absent, [this](Seat seat) { return fair_play_.is_back(seat); });
  const Instant now = room_.services().runtime.now();
  if (!stalled_since_) stalled_since_ = now;
  if (now - *stalled_since_ < (were_all_back ? patience : rooms::wait_after_restart)) return;
  room_.apply(room_.working().withdrawals(absent));
}

}  // namespace ludus::hosting
