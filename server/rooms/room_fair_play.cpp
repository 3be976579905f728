// A room notes in its roster who has had an advantage, so that it outlasts a restart.

#include <fmt/format.h>

#include "server/rooms/room.hpp"

namespace ludus::rooms {

// Where the score is a number of tries, time only breaks ties.
bool is_scored_by_time(const Roster& roster) { return !roster.options.board().low_wins; }

std::optional<std::string> why_unranked_for_advantage(const Roster& roster, Seat seat) {
  const std::optional<Advantage> advantage = roster.seats[seat].advantage;
  if (!advantage || !is_scored_by_time(roster)) return std::nullopt;
  if (advantage == Advantage::own_pause) return "You paused the game.";
  if (advantage == Advantage::help) return "Somebody on your network took help with tiles that you still had.";
  return fmt::format("The clock stood still for more than {} seconds.", free_time_off_clock.count());
}

// A lesson's report has the time that the class saw, so there ties are left alone. Overtime is not ranked.
bool Room::can_gain_advantage(Seat seat) const {
  const Roster& roster = *working_.roster;
  return working_.seen_by({}).is_playing(seat) && !roster.seats[seat].advantage &&
         (is_scored_by_time(roster) || !roster.lesson) && !working_.why_unranked(seat);
}

void Room::note_advantage(std::vector<Seat> seats, Advantage advantage) {
  std::erase_if(seats, [this](Seat seat) { return !can_gain_advantage(seat); });
  if (seats.empty()) return;
  Roster roster = *working_.roster;
  for (const Seat seat : seats) roster.seats[seat].advantage = advantage;
  set_roster(std::move(roster));
}

void Room::note_time_off_clock() {
  if (working_.roster->game_id != stored_.roster->game_id) return;
  const std::vector<Seat> seats = time_off_clock_.seats_with_too_much(services_.runtime.now());
  note_advantage(seats, Advantage::stopped_clock);
  // A pending change may yet fail to be stored.
  if (!pending_.empty()) return;
  for (const Seat seat : seats) time_off_clock_.disregard(seat);
}

// A second tab has its player's address, and a stranger elsewhere must not be able to unrank a race. In a lesson, a
// whole class may have one address, and the teacher knows who is there.
void Room::note_help(const Player& helped, std::vector<Seat> others) {
  if (working_.roster->lesson) return;
  std::erase_if(others, [&](Seat seat) {
    const std::string& network = working_.roster->seats[seat].player->network;
    return !network.empty() && network != helped.network;  // it is unknown after a restart
  });
  note_advantage(std::move(others), Advantage::help);
}

}  // namespace ludus::rooms
