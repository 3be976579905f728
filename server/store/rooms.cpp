#include "server/store/rooms.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ludus::store {

void save_seating(Database& database, const std::string& code, const std::string& seating) {
  database.run("INSERT INTO rooms (code, roster) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET roster = ?2", code, seating);
}

void save_clock(Database& database, const std::string& code, const ClockRow& clock) {
  database.run("REPLACE INTO room_clocks (room, game, game_ms, attended_at) VALUES (?, ?, ?, ?)", code, clock.game,
               clock.game_time, clock.attended);
}

void save_retries(Database& database, const std::string& code, const std::string& retries) {
  database.run("INSERT INTO room_retries (room, replies) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET replies = ?2", code,
               retries);
}

void delete_room(Database& database, const std::string& code) {
  database.run("DELETE FROM rooms WHERE code = ?", code);
  database.run("DELETE FROM room_clocks WHERE room = ?", code);
  database.run("DELETE FROM room_retries WHERE room = ?", code);
}

void insert_game(Database& database, const GameRow& game) {
  database.run("INSERT INTO games (id, type, room, options, started_at) VALUES (?, ?, ?, ?, ?)", game.id, game.type,
               game.room, game.options, game.started);
}

void append_journal(Database& database, const JournalRow& row) {
  if (row.retry) {
    database.run(
        "INSERT INTO journal (id, game, game_ms, events, player, retry_key, reply) VALUES (?, ?, ?, ?, ?, ?, ?)",
        row.id, row.game, row.game_time, row.events, row.retry->player, row.retry->key, row.retry->reply);
  } else {
    database.run("INSERT INTO journal (id, game, game_ms, events) VALUES (?, ?, ?, ?)", row.id, row.game, row.game_time,
                 row.events);
  }
}

void finish_game(Database& database, int64_t game, const std::vector<int64_t>& journal_ids, WallTime finished) {
  const std::string ids = fmt::format("[{}]", fmt::join(journal_ids, ","));
  std::string record = load_record(database, game);
  record = record.empty() ? "[" : record.substr(0, record.size() - 1);
  for (Rows row = database.query(
           "SELECT game_ms, events FROM journal WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id", ids);
       row.next();) {
    record.append(record.size() > 1 ? ",[" : "[").append(row.text(0)).append(",").append(row.text(1)) += ']';
  }
  database.run("DELETE FROM journal WHERE id IN (SELECT value FROM json_each(?))", ids);
  database.run("UPDATE games SET finished_at = ?, record = ? WHERE id = ?", finished, record += ']', game);
}

void delete_game(Database& database, int64_t game) { database.run("DELETE FROM games WHERE id = ?", game); }

std::vector<RoomRow> load_rooms(Database& database) {
  std::vector<RoomRow> rooms;
  Rows rows = database.query(
      "SELECT code, roster, replies, game, game_ms, attended_at FROM rooms"
      " LEFT JOIN room_retries ON room_retries.room = code LEFT JOIN room_clocks ON room_clocks.room = code");
  while (rows.next()) {
    rooms.push_back({.code = rows.text(0),
                     .seating = rows.text(1),
                     .retries = rows.text(2),
                     .clock = {rows.integer(3), Millis(rows.integer(4)), rows.time(5)}});
  }
  return rooms;
}

std::map<int64_t, std::vector<JournalRow>> load_journal_by_game(Database& database) {
  std::map<int64_t, std::vector<JournalRow>> journal;
  Rows rows = database.query("SELECT id, game, game_ms, events, player, retry_key, reply FROM journal ORDER BY id");
  while (rows.next()) {
    JournalRow row{rows.integer(0), rows.integer(1), Millis(rows.integer(2)), rows.text(3)};
    if (!rows.is_null(5)) row.retry = {rows.text(4), rows.text(5), rows.text(6)};
    journal[rows.integer(1)].push_back(std::move(row));
  }
  return journal;
}

std::string load_record(Database& database, int64_t game) {
  Rows rows = database.query("SELECT record FROM games WHERE id = ?", game);
  return rows.next() ? rows.text(0) : "";
}

// Results and clocks outlive the rows of their games, so their ids are in use too.
LastIds load_last_ids(Database& database) {
  return {std::max({database.number("SELECT max(id) FROM games"), database.number("SELECT max(game) FROM results"),
                    database.number("SELECT max(game) FROM room_clocks"),
                    database.number("SELECT max(game) FROM homework_games")}),
          database.number("SELECT max(id) FROM journal")};
}

}  // namespace ludus::store
