#include "server/store/erased_rooms.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "protocol/json.hpp"
#include "server/store/pupil_data.hpp"
#include "server/store/rooms.hpp"

namespace ludus::store {
namespace {

using StoredTexts = std::vector<std::pair<std::string, std::string>>;  // key and JSON

// It finds those that quote one of the ids. Parsing all would keep the writer too long.
StoredTexts texts_that_mention(Rows rows, const std::set<std::string, std::less<>>& ids) {
  StoredTexts found;
  while (rows.next()) {
    const std::string text = rows.text(1);
    if (std::ranges::any_of(split(text, '"'), [&ids](std::string_view piece) { return ids.contains(piece); })) {
      found.emplace_back(rows.text(0), text);
    }
  }
  return found;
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

void erase_from_rooms(Database& database, const ErasedIds& erased_ids, const ErasedPlayers& players) {
  const ErasedIds::Ids& pupils = erased_ids.of(ErasedIds::pupils);
  std::set<std::string, std::less<>> ids(pupils.begin(), pupils.end());
  for (const std::string& id : erased_ids.of(ErasedIds::classes)) ids.insert(id);
  for (const auto& [id, erased] : players) ids.insert(id);
  if (ids.empty()) return;
  try {
    for (const auto& [key, text] : texts_that_mention(database.query("SELECT code, roster FROM rooms"), ids)) {
      erase_from_roster(database, key, Json::parse(text), erased_ids, players);
    }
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
