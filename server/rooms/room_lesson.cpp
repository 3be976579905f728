#include "server/rooms/room.hpp"
#include "server/store/lessons.hpp"

namespace ludus::rooms {

void Room::direct(std::optional<Roster> roster, games::Events events, Parting parting) {
  Change change{.events = std::move(events), .parting = parting};
  if (roster) change.roster = std::make_shared<Roster>(std::move(*roster));
  commit(std::move(change));
}

void Room::send_out(const Player& player, Parting parting) {
  Roster roster = *working_.roster;
  const auto seat = roster.seat_of(player);
  roster.release(player);
  depart(std::move(roster), seat, games::Outcome::ended, parting);
}

void Room::stop_everybody() {
  if (!working_.playing.empty()) commit({.events = withdraw_all(std::nullopt)});
}

void Room::close(Parting parting) {
  Roster roster = *working_.roster;
  working_.roster->for_each_member([&roster](const Occupant& member, auto) { roster.release(*member.player); });
  if (roster.lesson) roster.lesson->is_closed = true;
  depart(std::move(roster), std::nullopt, games::Outcome::ended, parting);
}

void Room::write_attempts(const Change& change) {
  const Roster& roster = *working_.roster;
  for (const games::Event& event : change.events) {
    const auto attempt = working_.game->attempt_in(event);
    if (!attempt) continue;
    services_.store.write(
        [row = store::AttemptRow{roster.lesson->id, roster.round, roster.seats[attempt->seat].pupil,
                                 roster.options.game().id, attempt->kind, to_text(attempt->skills),
                                 to_text(attempt->forms), to_text(attempt->fails), services_.runtime.wall_time(),
                                 roster.seats[attempt->seat].player->id}](store::Database& db) {
          store::save_attempt(db, row);
        });
  }
}

// A struck seat has no result anywhere. Returns the seats whose results must be written again: those that count once
// more, or have gone to another device.
std::vector<Seat> Room::follow_seating(const Change& change) {
  std::vector<Seat> changed;
  if (!change.roster || change.roster->game_id == 0 || change.roster->game_id != change.roster_before->game_id)
    return changed;
  for (Seat seat = 0; seat < change.roster_before->seats.size(); ++seat) {
    const Occupant& before = change.roster_before->seats[seat];
    const Occupant& now = change.roster->seats[seat];
    if (now.is_struck && !before.is_struck) {
      services_.store.write([game = change.roster->game_id, seat](store::Database& db) {
        store::delete_result(db, game, static_cast<int64_t>(seat));
      });
      services_.top_tens.follow_change();
    } else if (now.is_struck != before.is_struck || now.player != before.player) {
      changed.push_back(seat);
    }
  }
  return changed;
}

void Room::add_lesson_to(store::ResultRow& row, Seat seat) const {
  const Roster& roster = *working_.roster;
  row.device = std::exchange(row.player, roster.seats[seat].pupil);
  row.class_id = roster.lesson->class_id;
  row.lesson = roster.lesson->id;
  row.activity = roster.round;
  row.outcome = working_.outcome_in_lesson(seat).value();
  const games::Result own =
      working_.seen_by(seat).game->result(seat).value_or(*working_.seen_by({}).game->result(seat));
  if (own.score != row.score) row.full_score = own.score;
  if (own.play_time != row.play_time) row.full_play_time = own.play_time;
}

}  // namespace ludus::rooms
