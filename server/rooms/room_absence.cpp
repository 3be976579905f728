// What a room does when people stay away, and when they come back.

#include <algorithm>

#include "server/rooms/room.hpp"

namespace ludus::rooms {

bool Room::has_somebody_returned() const {
  const Roster& roster = *working_.roster;
  const Occupant* away_host = roster.away_host();
  return (away_host && away_host->is_connected()) || (roster.game_id == 0 && roster.can_seat_somebody());
}

void Room::welcome_back() {
  if (!has_somebody_returned()) return;
  Roster roster = *working_.roster;
  if (roster.away_host() && roster.away_host()->is_connected()) roster.give_room_back();
  if (roster.game_id == 0) roster.seat_those_who_wait();
  set_roster(std::move(roster));
}

// The wait counts only while somebody else is there, so the host keeps the room when everybody drops at once.
void Room::replace_missing_host() {
  const PlayerPtr stand_in = working_.roster->host->link ? nullptr : working_.roster->first_connected();
  const Instant now = services_.runtime.now();
  if (!stand_in) return host_missed_since_.reset();
  if (!host_missed_since_) host_missed_since_ = now;
  if (now - *host_missed_since_ < wait_for_absent_host) return;
  Roster roster = *working_.roster;
  roster.appoint_stand_in(stand_in);
  set_roster(std::move(roster));
}

// Where all end together, the clock runs for those who wait. In overtime they have been shown the end already.
bool Room::is_stalled() const {
  const Roster& roster = *working_.roster;
  if (roster.paused || roster.options.game().ends_together || working_.at_bell) return false;
  // One pupil who has finished must not end a whole class's race while the network is down. Their teacher can.
  if (roster.lesson && roster.lesson->table == 0) return false;
  const auto is_there = [&roster](Seat seat) { return roster.seats[seat].is_connected(); };
  return working_.has_person_playing() && std::ranges::none_of(working_.playing, is_there) &&
         std::ranges::any_of(roster.seats, &Occupant::is_connected);
}

void Room::end_stalled_game() {
  if (!is_stalled()) return stalled_since_.reset();
  const Roster& roster = *working_.roster;
  std::vector<Seat> absent = working_.playing;
  std::erase_if(absent, [&roster](Seat seat) { return !roster.seats[seat].player; });

  Millis wait = roster.lesson ? wait_for_last_pupils : wait_for_last_players;
  if (!std::ranges::all_of(absent, [this](Seat seat) { return time_off_clock_.is_back(seat); })) {
    wait = wait_after_restart;
  }
  const Instant now = services_.runtime.now();
  if (!stalled_since_) stalled_since_ = now;
  if (now - *stalled_since_ < wait) return;

  games::Events events;
  for (const Seat seat : absent) events.push_back(working_.game->withdraw(seat, games::Outcome::ended));
  commit({.events = std::move(events)});
}

std::optional<GameTime> Room::play_at_stake_if_abandoned() const {
  const Roster& roster = *working_.roster;
  if (!roster.host || roster.first_connected()) return std::nullopt;
  if (services_.runtime.wall_time() - attended_ < wait_for_last_players) return std::nullopt;
  return working_.phase() == Phase::playing ? game_time() : GameTime();
}

}  // namespace ludus::rooms
