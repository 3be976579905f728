#include "server/hosting/fair_play.hpp"

namespace ludus::hosting {

// A supervisor's report has the time that the players saw, so there ties are left alone. Overtime is not ranked.
bool FairPlay::can_gain_advantage(Seat seat) const {
  const Seating& seating = room_.seating();
  return room_.working().seen_by({}).is_playing(seat) && !seating.seats[seat].notes.as<Contender>().advantage &&
         (is_scored_by_time(seating) || !is_supervised_) && !why_unranked(room_.working(), seat);
}

void FairPlay::note_advantage(std::vector<Seat> seats, Advantage advantage) {
  std::erase_if(seats, [this](Seat seat) { return !can_gain_advantage(seat); });
  if (seats.empty()) return;
  Seating seating = room_.seating();
  for (const Seat seat : seats) seating.seats[seat].notes.edit<Contender>().advantage = advantage;
  room_.reseat(std::move(seating));
}

// A second tab has its player's address, and a stranger elsewhere must not be able to unrank a race. A supervised
// group may all have one address.
void FairPlay::note_help(Seat helped, std::vector<Seat> others) {
  if (is_supervised_) return;
  std::erase_if(others, [helped, &seats = room_.seating().seats](Seat seat) {
    const std::string& network = seats[seat].player->network;
    return !network.empty() && network != seats[helped].player->network;  // it is unknown after a restart
  });
  note_advantage(std::move(others), Advantage::help);
}

// A supervisor's pause and storage that fails are no player's doing.
void FairPlay::follow_clock() {
  const RoomState& state = room_.stored();
  const std::vector<Occupant>& occupants = state.seating->seats;
  const bool is_excused = !room_.services().store.is_healthy() || (state.seating->paused && is_supervised_);
  const bool is_stopped = state.phase() == Phase::playing && !room_.clock().is_running() && !is_excused;
  if (is_stopped) seats_.resize(occupants.size());
  is_counting_ = false;
  for (Seat seat = 0; seat < std::min(seats_.size(), occupants.size()); ++seat) {
    OffClock& one = seats_[seat];
    one.is_back = one.is_back || occupants[seat].is_connected();
    one.time.set_running(is_stopped && one.is_back && one.matters && state.is_playing(seat),
                         room_.services().runtime.now());
    is_counting_ = is_counting_ || one.time.is_running();
  }
}

void FairPlay::note_time_off_clock() {
  if (seats_.empty() || !room_.journal().is_deal_stored()) return;
  const Instant now = room_.services().runtime.now();
  std::vector<Seat> over;
  for (Seat seat = 0; seat < seats_.size(); ++seat) {
    if (seats_[seat].time.read(now) > free_time_off_clock) over.push_back(seat);
  }
  note_advantage(over, Advantage::stopped_clock);
  // These have nothing more to lose, unless a pending change fails to be stored.
  if (!room_.journal().is_settled()) return;
  for (const Seat seat : over) seats_[seat] = {.matters = false};
}

}  // namespace ludus::hosting
