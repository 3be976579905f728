#include "server/rooms/room.hpp"

namespace ludus::rooms {

void Room::restore(const store::RoomRow& row, const std::map<int64_t, std::vector<store::JournalRow>>& journal) {
  store::Database& database = services_.store.database();
  stored_.roster = std::make_shared<Roster>(
      Roster::parse(row.roster, [this](const std::string& id) { return services_.players.load(id); }));
  retries_ = RetryLog::parse(row.retries);

  const auto read_events = [this](const Json& stored) {
    return Timing::read_events(stored, stored_.roster->options.type());
  };
  const int64_t game = stored_.roster->game_id;
  GameTime time = row.clock.game == game ? row.clock.game_time : GameTime();
  if (const auto running = journal.find(game); running != journal.end()) {
    for (const store::JournalRow& entry : running->second) {
      stored_.apply({.events = read_events(Json::parse(entry.events)), .at = entry.game_time, .journal_id = entry.id});
      if (entry.retry) retries_.remember(*entry.retry);
      time = std::max(time, entry.game_time);
      game_bytes_ += entry.bytes();
    }
  } else if (game != 0) {
    const std::string record = store::load_record(database, game);
    game_bytes_ = record.size();
    for (const Json& entry : Json::parse(record)) {
      const GameTime at(entry.at(0).get<int64_t>());
      stored_.apply({.events = read_events(entry.at(1)), .at = at});
      time = std::max(time, at);
    }
  }
  board_ranks_ = store::load_board_ranks(database, game);
  clock_ = GameClock(time);
  if (stored_.game) time_off_clock_ = TimeOffClock::after_restart(stored_.roster->seats.size());
  note_absences();

  // Nobody could attend while the server was down, so even a room that is overdue waits a little for its players.
  attended_ = std::max(row.clock.attended, services_.runtime.wall_time() - wait_for_anybody + wait_after_restart);
  saved_clock_ = {game, time, attended_};

  working_ = stored_.copy();
  move_players({}, *stored_.roster, &Player::room);
  move_players({}, *stored_.roster, &Player::shown_room);
  services_.boards_in_play.follow(stored_);
  if (!board_ranks_.empty()) services_.top_tens.watch(*this);
}

}  // namespace ludus::rooms
