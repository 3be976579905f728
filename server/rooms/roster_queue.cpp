#include <algorithm>

#include "server/rooms/roster.hpp"

namespace ludus::rooms {
namespace {

bool is_ready_to_sit(const Occupant& spectator) { return spectator.is_waiting && spectator.is_connected(); }

}  // namespace

size_t Roster::free_seats() const {
  const auto taken = static_cast<size_t>(std::ranges::count(seats, false, &Occupant::left));
  return options.game().max_seats - std::min(taken, options.game().max_seats);
}

// Those ahead count even while they are away, so that a seat that is promised is there.
bool Roster::has_seat_for(const Player& waiting) const {
  const auto own = std::ranges::find(spectators, &waiting, [](const Occupant& one) { return one.player.get(); });
  return static_cast<size_t>(std::ranges::count_if(spectators.begin(), own, &Occupant::is_waiting)) < free_seats();
}

bool Roster::can_seat_somebody() const { return std::ranges::any_of(spectators, is_ready_to_sit) && free_seats() > 0; }

void Roster::seat_those_who_wait() {
  while (can_seat_somebody()) {
    const auto first = std::ranges::find_if(spectators, is_ready_to_sit);
    seats.emplace_back(std::move(*first)).is_waiting = false;
    spectators.erase(first);
  }
}

}  // namespace ludus::rooms
