#include "server/store/room_export.hpp"

#include "server/store/erased_rooms.hpp"
#include "server/store/rooms.hpp"

namespace ludus::store {
namespace {

// What a game holds of some of its seats.
struct OwnPlay {
  SeatNumbers seats;
  Json moves = Json::array();
  Json replies = Json::array();

  // Says whether any of the events was theirs.
  bool add_moves(int64_t game_ms, const Json& events) {
    const size_t before = moves.size();
    for (const Json& event : events) {
      const Json seat = event.value("seat", Json());
      if (!seat.is_number() || !seats.contains(seat.get<size_t>())) continue;
      moves.push_back(event);
      moves.back()["game_ms"] = game_ms;
    }
    return moves.size() > before;
  }
};

// The journal has no index by game, so it is read once for all of them.
void add_moves_of_games(Database& database, std::map<int64_t, OwnPlay>& games) {
  for (auto& [game, play] : games) {
    const std::string record = load_record(database, game);
    if (record.empty()) continue;
    for (const Json& entry : Json::parse(record)) play.add_moves(entry.at(0), entry.at(1));
  }
  for (Rows rows = database.query("SELECT game, game_ms, events, reply FROM journal ORDER BY id"); rows.next();) {
    const auto game = games.find(rows.integer(0));
    if (game == games.end()) continue;
    if (game->second.add_moves(rows.integer(1), Json::parse(rows.text(2))) && !rows.is_null(3)) {
      game->second.replies.push_back(Json::parse(rows.text(3)));
    }
  }
}

// These are kept by player. One that has had a classmate's seat too may have been sent that classmate's answers.
void add_kept_replies(Database& database, const RoomOfErased& room, OwnPlay& play) {
  Rows row = database.query("SELECT replies FROM room_retries WHERE room = ?", room.key);
  if (!row.next()) return;
  Json kept = Json::parse(row.text(0));
  std::set<std::string> own_players;
  const Json& seats = room.roster.at("seats");
  for (size_t seat = 0; seat < seats.size(); ++seat) {
    const Json& player = seats.at(seat).at("player");
    if (player.is_null()) continue;
    if (room.seats.contains(seat)) {
      own_players.insert(player.get<std::string>());
    } else {
      kept.erase(player.get<std::string>());
    }
  }
  for (const std::string& player : own_players) {
    for (const Json& action : kept.value(player, Json::array())) {
      play.replies.push_back(Json::parse(action.at(1).get<std::string>()));
    }
  }
}

Json times_of_room(Database& database, const RoomOfErased& room) {
  Rows row = database.query(R"(
      SELECT json_object('game_ms', (SELECT game_ms FROM room_clocks WHERE room = ?1),
        'attended_at', (SELECT strftime('%Y-%m-%dT%H:%M:%SZ', attended_at / 1000, 'unixepoch')
                        FROM room_clocks WHERE room = ?1),
        'started_at', (SELECT strftime('%Y-%m-%dT%H:%M:%SZ', started_at / 1000, 'unixepoch') FROM games WHERE id = ?2)))",
                            room.key, room.game());
  row.next();
  return Json::parse(row.text(0));
}

void add_answers(std::vector<std::string>& answers, const RoomOfErased& room, const Json& moves) {
  for (const Json& move : moves) {
    if (!move.contains("given")) continue;
    const Json& seat = room.roster.at("seats").at(move.at("seat").get<size_t>());
    answers.push_back(to_text({{"game", room.roster.at("game")},
                               {"pupil", seat.value("pupil", Json())},
                               {"player", seat.at("player")},
                               {"given", move.at("given")}}));
  }
}

}  // namespace

ExportedRooms export_rooms(Database& database, const ErasedIds& pupils, const ErasedPlayers& players) {
  const std::vector<RoomOfErased> rooms = find_rooms_of_erased(database, pupils, players);
  std::map<int64_t, OwnPlay> games;
  for (const RoomOfErased& room : rooms) {
    if (room.game() != 0) games[room.game()].seats = room.seats;
  }
  add_moves_of_games(database, games);

  ExportedRooms exported;
  for (const RoomOfErased& room : rooms) {
    if (room.occupants.empty()) continue;
    OwnPlay play = room.game() == 0 ? OwnPlay() : std::move(games.at(room.game()));
    add_kept_replies(database, room, play);
    add_answers(exported.answers, room, play.moves);
    Json shown = times_of_room(database, room);
    shown.update({{"kind", room.roster.at("director")},
                  {"game", room.roster.at("game")},
                  {"seats", room.occupants},
                  {"moves", std::move(play.moves)},
                  {"replies", std::move(play.replies)}});
    exported.rooms.push_back(to_text(shown));
  }
  return exported;
}

}  // namespace ludus::store
