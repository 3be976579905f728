#include "server/store/erased_rooms.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "protocol/json.hpp"
#include "server/store/given_texts.hpp"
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

StoredTexts rosters_that_mention(Database& database, const SoughtIds& ids) {
  return texts_that_mention(database.query("SELECT code, roster FROM rooms"), ids);
}

// A seat in a lesson is its pupil's. Any other seat is its player's, under that name.
SeatNumbers erased_seats(const Json& roster, const ErasedIds& erased_ids, const ErasedPlayers& players) {
  const auto is_erased = [&](const Json& seat) {
    if (seat.contains("pupil")) return erased_ids.of(ErasedIds::pupils).contains(seat.at("pupil"));
    const auto erased = seat.at("player").is_null() ? players.end() : players.find(seat.at("player"));
    return erased != players.end() && erased->second.covers(seat.at("name"));
  };
  SeatNumbers seats;
  for (size_t seat = 0; roster.at("game_id") != 0 && seat < roster.at("seats").size(); ++seat) {
    if (is_erased(roster.at("seats").at(seat))) seats.insert(seat);
  }
  return seats;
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

void delete_lesson_room(Database& database, const std::string& key, int64_t game) {
  delete_room(database, key);
  database.run("DELETE FROM journal WHERE game = ?", game);
  delete_game(database, game);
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

void erase_from_roster(Database& database, const std::string& key, Json roster, const ErasedIds& erased_ids,
                       const ErasedPlayers& players) {
  if (!roster.contains("lesson")) {
    strike_players(roster, players);
  } else if (erased_ids.of(ErasedIds::classes).contains(roster.at("lesson").at("class_id"))) {
    return delete_lesson_room(database, key, roster.at("game_id"));
  } else {
    strike_pupils(roster, erased_ids.of(ErasedIds::pupils));
  }
  database.run("UPDATE rooms SET roster = ? WHERE code = ?", to_text(roster), key);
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

std::vector<std::string> answers_in_rooms(Database& database, const ErasedIds& erased_ids,
                                          const ErasedPlayers& players) {
  std::vector<std::string> answers;
  for (const auto& [key, text] : rosters_that_mention(database, ids_to_seek(erased_ids, players))) {
    const Json roster = Json::parse(text);
    const SeatNumbers seats = erased_seats(roster, erased_ids, players);
    if (seats.empty()) continue;
    for (const Json& event : load_given_texts(database, roster.at("game_id"), seats)) {
      const Json& seat = roster.at("seats").at(event.at("seat").get<size_t>());
      answers.push_back(to_text({{"game", roster.at("game")},
                                 {"pupil", seat.value("pupil", Json())},
                                 {"player", seat.at("player")},
                                 {"given", event.at("given")}}));
    }
  }
  return answers;
}

void erase_from_rooms(Database& database, const ErasedIds& erased_ids, const ErasedPlayers& players) {
  const ErasedIds::Ids& pupils = erased_ids.of(ErasedIds::pupils);
  const SoughtIds ids = ids_to_seek(erased_ids, players);
  if (ids.empty()) return;
  try {
    for (const auto& [key, text] : rosters_that_mention(database, ids)) {
      Json roster = Json::parse(text);
      if (const SeatNumbers seats = erased_seats(roster, erased_ids, players); !seats.empty()) {
        erase_given_texts(database, roster.at("game_id"), seats);
      }
      erase_from_roster(database, key, std::move(roster), erased_ids, players);
    }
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
