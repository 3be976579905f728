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
  // The reports have all that a lesson needs, so what its pupils typed is not kept.
  if (working_.roster->lesson) {
    services_.store.write([game = working_.roster->game_id](store::Database& db) { store::drop_record(db, game); });
  }
}

void Room::write_attempts(const Change& change) {
  const Roster& roster = *working_.roster;
  for (const games::Event& event : change.events) {
    const auto attempt = working_.game->attempt_in(event);
    if (!attempt) continue;
    services_.store.write([row = store::AttemptRow{roster.lesson->id, roster.round, roster.seats[attempt->seat].pupil,
                                                   roster.type->info().id, attempt->kind, to_text(attempt->forms),
                                                   to_text(attempt->fails), services_.runtime.wall_time()}](
                              store::Database& db) { store::save_attempt(db, row); });
  }
}

}  // namespace ludus::rooms
