#include "server/store/erased_rooms.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "protocol/json.hpp"
#include "server/store/pupil_data.hpp"
#include "server/store/rooms.hpp"

namespace ludus::store {
namespace {

using StoredTexts = std::vector<std::pair<std::string, std::string>>;  // key and JSON
using SoughtIds = std::set<std::string, std::less<>>;

SoughtIds ids_to_seek(const ErasedIds& erased_ids, const ErasedPlayers& players) {
  const ErasedIds::Ids& pupils = erased_ids.of(ErasedIds::pupils);
  SoughtIds ids(pupils.begin(), pupils.end());
  for (const std::string& id : erased_ids.of(ErasedIds::classes)) ids.insert(id);
  for (const auto& [id, erased] : players) ids.insert(id);
  return ids;
}

// It finds those that quote one of the ids. Parsing all would keep the writer too long.
StoredTexts texts_that_mention(Rows rows, const SoughtIds& ids) {
  StoredTexts found;
  while (rows.next()) {
    const std::string text = rows.text(1);
    if (std::ranges::any_of(split(text, '"'), [&ids](std::string_view piece) { return ids.contains(piece); })) {
      found.emplace_back(rows.text(0), text);
    }
  }
  return found;
}

// A seat in a lesson or in homework is its pupil's. Any other place is its player's, under that name.
bool is_erased_occupant(const Json& occupant, const ErasedIds& erased_ids, const ErasedPlayers& players) {
  if (occupant.contains("pupil")) return erased_ids.of(ErasedIds::pupils).contains(occupant.at("pupil"));
  const auto erased = occupant.at("player").is_null() ? players.end() : players.find(occupant.at("player"));
  return erased != players.end() && erased->second.covers(occupant.at("name"));
}

// A room keeps its last replies after a game, and a verdict quotes the answer.
void erase_replies(Database& database, const SoughtIds& players) {
  for (const auto& [room, text] : texts_that_mention(
           database.query("SELECT room, replies FROM room_retries WHERE instr(replies, 'given')"), players)) {
    Json replies = Json::parse(text);
    for (const std::string& player : players) replies.erase(player);
    save_retries(database, room, to_text(replies));
  }
}

// The journal has no index by game, so it is read once for all of them.
void delete_rooms(Database& database, const std::vector<RoomOfErased>& rooms) {
  if (rooms.empty()) return;
  Json games = Json::array();
  for (const RoomOfErased& room : rooms) {
    delete_room(database, room.key);
    delete_game(database, room.game());
    games.push_back(room.game());
  }
  database.run("DELETE FROM journal WHERE game IN (SELECT value FROM json_each(?))", to_text(games));
}

void strike_pupils(Json& roster, const ErasedIds::Ids& pupils) {
  const auto is_erased = [&pupils](const Json& seat) { return pupils.contains(seat.value("pupil", "")); };
  auto& seats = roster.at("seats").get_ref<Json::array_t&>();
  if (roster.at("game_id") == 0) std::erase_if(seats, is_erased);
  for (Json& seat : seats) {
    if (!is_erased(seat)) continue;
    seat.erase("pupil");
    seat.update({{"name", erased_name}, {"left", true}, {"struck", true}});
  }
}

void strike_players(Json& roster, const ErasedPlayers& players) {
  for (Json& group : roster) {
    if (!group.is_array()) continue;
    for (Json& occupant : group) {
      if (!occupant.contains("player") || !occupant.contains("name") || occupant.at("player").is_null()) continue;
      const auto erased = players.find(occupant.at("player"));
      if (erased == players.end() || !erased->second.covers(occupant.at("name"))) continue;
      occupant.update({{"name", erased_name}, {"struck", true}});
    }
  }
}

// A room of homework is one pupil's alone.
bool goes_whole(const RoomOfErased& room, const ErasedIds& erased_ids) {
  if (room.roster.contains("homework")) return !room.seats.empty();
  return room.roster.contains("lesson") &&
         erased_ids.of(ErasedIds::classes).contains(room.roster.at("lesson").at("class_id"));
}

void erase_from_room(Database& database, RoomOfErased& room, const ErasedIds& erased_ids,
                     const ErasedPlayers& players) {
  if (room.roster.contains("homework")) return;  // a classmate's, who has used the same player
  if (room.game() != 0 && !room.seats.empty()) erase_given_texts(database, room.game(), room.seats);
  if (room.roster.contains("lesson")) {
    strike_pupils(room.roster, erased_ids.of(ErasedIds::pupils));
  } else {
    strike_players(room.roster, players);
  }
  database.run("UPDATE rooms SET roster = ? WHERE code = ?", to_text(room.roster), room.key);
}

Json without_pupils(Json lesson, const ErasedIds::Ids& pupils) {
  for (Json& part : lesson) {
    if (part.is_object()) {
      for (const std::string& pupil : pupils) part.erase(pupil);
    }
    if (!part.is_array()) continue;
    std::erase_if(part.get_ref<Json::array_t&>(), [&pupils](const Json& entry) {
      const Json& id = entry.contains("pupil") ? entry.at("pupil") : entry;
      return id.is_string() && pupils.contains(id);
    });
  }
  return lesson;
}

}  // namespace

std::vector<RoomOfErased> find_rooms_of_erased(Database& database, const ErasedIds& erased_ids,
                                               const ErasedPlayers& players) {
  std::vector<RoomOfErased> rooms;
  for (const auto& [key, text] :
       texts_that_mention(database.query("SELECT code, roster FROM rooms"), ids_to_seek(erased_ids, players))) {
    RoomOfErased room{.key = key, .roster = Json::parse(text)};
    const Json& seats = room.roster.at("seats");
    for (size_t seat = 0; seat < seats.size(); ++seat) {
      if (!is_erased_occupant(seats.at(seat), erased_ids, players)) continue;
      room.seats.insert(seat);
      room.occupants.push_back(seats.at(seat));
    }
    for (const Json& spectator : room.roster.at("spectators")) {
      if (is_erased_occupant(spectator, erased_ids, players)) room.occupants.push_back(spectator);
    }
    rooms.push_back(std::move(room));
  }
  return rooms;
}

void erase_from_rooms(Database& database, const ErasedIds& erased_ids, const ErasedPlayers& players) {
  const ErasedIds::Ids& pupils = erased_ids.of(ErasedIds::pupils);
  const SoughtIds ids = ids_to_seek(erased_ids, players);
  if (ids.empty()) return;
  try {
    std::vector<RoomOfErased> going;
    for (RoomOfErased& room : find_rooms_of_erased(database, erased_ids, players)) {
      if (goes_whole(room, erased_ids)) {
        going.push_back(std::move(room));
      } else {
        erase_from_room(database, room, erased_ids, players);
      }
    }
    delete_rooms(database, going);
    erase_replies(database, ids);
    if (!database.has_table("lessons")) return;
    for (const auto& [id, text] :
         texts_that_mention(database.query("SELECT id, state FROM lessons WHERE state IS NOT NULL"), ids)) {
      database.run("UPDATE lessons SET state = ? WHERE id = ?", to_text(without_pupils(Json::parse(text), pupils)), id);
    }
  } catch (const Json::exception&) {
    throw Damage("a room or a lesson in it cannot be read");
  }
}

}  // namespace ludus::store
