#include "server/store/erasure.hpp"

#include "server/store/cards.hpp"
#include "server/store/erased_rooms.hpp"
#include "server/store/players.hpp"
#include "server/store/pupil_data.hpp"

namespace ludus::store {
namespace {

void add_all(ErasedIds& erased_ids, const char* kind, Rows ids) {
  for (const std::string& id : ids.texts()) erased_ids.add(kind, id);
}

void add_pupils_of_classes(Database& database, ErasedIds& erased_ids) {
  for (const std::string& id : erased_ids.of(ErasedIds::classes)) {
    add_all(erased_ids, ErasedIds::pupils, database.query("SELECT id FROM pupils WHERE class = ?", id));
  }
}

// An older copy may know the same child by another id: one that has since been merged, or forgotten.
void add_former_ids(Database& database, ErasedIds& erased_ids, const ErasedPlayers& players) {
  for (const std::string& id : ErasedIds::Ids(erased_ids.of(ErasedIds::pupils))) {
    add_all(erased_ids, ErasedIds::pupils, database.query("SELECT former_id FROM merged_pupils WHERE pupil = ?", id));
  }
  for (const auto& [id, erased] : players) {
    if (!erased.is_whole) continue;
    add_all(erased_ids, ErasedIds::pupils,
            database.query(
                "SELECT pupil FROM visitors WHERE player = ? AND pupil != '' AND pupil NOT IN (SELECT id FROM pupils)",
                id));
  }
}

// The results of shared players are listed, since a copy may be too old to know whose name is whose.
Rows results_of(Database& database, const std::string& player) {
  return database.query(database.has_table("classes")
                            ? "SELECT player || '@' || at, name FROM results WHERE player = ? AND class IS NULL"
                            : "SELECT player || '@' || at, name FROM results WHERE player = ?",
                        player);
}

// What the erased ids say of a player was decided with more knowledge than a copy has. Returns the shared ones.
ErasedIds::Ids follow_erased_ids(Database& database, const ErasedIds& erased_ids, ErasedPlayers& players) {
  ErasedIds::Ids shared;
  for (const std::string& entry : erased_ids.of(ErasedIds::shared_players))
    shared.insert(entry.substr(0, entry.find('@')));
  for (const std::string& id : shared) {
    ErasedPlayer& erased = players[id];
    erased.is_whole = erased.loses_token = false;
    for (Rows rows = results_of(database, id); rows.next();) {
      if (erased_ids.of(ErasedIds::results).contains(rows.text(0))) erased.names.insert(rows.text(1));
    }
  }
  for (const std::string& id : erased_ids.of(ErasedIds::players)) players[id] = {.is_whole = true, .loses_token = true};
  for (const std::string& hash : erased_ids.of(ErasedIds::tokens)) {
    if (const auto id = database.query("SELECT id FROM players WHERE token_hash = ?", hash).texts(); !id.empty()) {
      players[id.front()].loses_token = true;
    }
  }
  return shared;
}

void add_players(Database& database, ErasedIds& erased_ids, const ErasedPlayers& players,
                 const ErasedIds::Ids& known_as_shared) {
  for (const auto& [id, erased] : players) {
    if (erased.loses_token) {
      add_all(erased_ids, ErasedIds::tokens,
              database.query("SELECT token_hash FROM players WHERE id = ? AND token_hash != ?", id, dead_hash_of(id)));
    }
    if (erased.is_whole) {
      erased_ids.add(ErasedIds::players, id);
    } else if (!known_as_shared.contains(id) && erased_ids.erases_names()) {
      const ErasedIds::Ids& cause =
          erased_ids.of(erased_ids.of(ErasedIds::pupils).empty() ? ErasedIds::classes : ErasedIds::pupils);
      erased_ids.add(ErasedIds::shared_players, id + '@' + *cause.begin());
      for (Rows rows = results_of(database, id); rows.next();) {
        if (erased.covers(rows.text(1))) erased_ids.add(ErasedIds::results, rows.text(0));
      }
    }
  }
}

void erase_from_school(Database& database, const ErasedIds& erased_ids) {
  const bool has_visitors = database.has_table("visitors");
  for (const std::string& id : erased_ids.of(ErasedIds::pupils)) {
    for (const std::string& class_id : database.query("SELECT class FROM pupils WHERE id = ?", id).texts()) {
      erase_pupil(database, class_id, id);
      if (has_visitors) database.run("DELETE FROM visitors WHERE class = ? AND pupil = ?", class_id, id);
    }
    if (has_visitors) database.run("DELETE FROM merged_pupils WHERE pupil = ?", id);
  }
  for (const std::string& id : erased_ids.of(ErasedIds::classes)) {
    erase_class(database, id);
    if (has_visitors) database.run("DELETE FROM visitors WHERE class = ?", id);
  }
  for (const std::string& hash : erased_ids.of(ErasedIds::keys)) {
    database.run("UPDATE teachers SET key_hash = NULL WHERE key_hash = ?", hash);
  }
}

// The devices that such a card has signed in are no longer the pupil's, in lessons either.
void revoke_cards(Database& database, const ErasedIds::Ids& hashes) {
  if (hashes.empty() || !database.has_table("cards")) return;
  std::vector<std::string> holders;
  for (Rows rows = database.query("SELECT pupil, code_hash FROM cards"); rows.next();) {
    if (hashes.contains(rows.text(1))) holders.push_back(rows.text(0));
  }
  for (const std::string& pupil : holders) {
    database.run(
        "DELETE FROM pupil_devices WHERE pupil = ?1 AND player IN (SELECT player FROM sign_ins WHERE pupil = ?1)",
        pupil);
    delete_card(database, pupil);
  }
}

// A copy may have a shared player under the erased name, and not know it. So the name goes unless a pupil has it. That
// costs nothing, for a client gives its name again.
void blank_unclaimed_name(Database& database, const std::string& id, ErasedPlayer& erased) {
  const std::string name = name_of_player(database, id);
  if (database.has_table("classes") &&
      database.number("SELECT 1 FROM pupil_devices WHERE player = ? AND typed = ?", id, name) != 0) {
    return;
  }
  erased.names.insert(name);
  rename_player(database, id, erased_name);
}

}  // namespace

ErasedPlayers carry_out(Database& database, ErasedIds erased_ids) {
  const bool has_classes = database.has_table("classes");
  ErasedPlayers players;
  if (has_classes) {
    add_pupils_of_classes(database, erased_ids);
    players = find_erased_players(database, erased_ids);
  }
  const ErasedIds::Ids shared = follow_erased_ids(database, erased_ids, players);
  if (database.has_table("visitors")) add_former_ids(database, erased_ids, players);
  add_players(database, erased_ids, players, shared);

  if (has_classes) erase_from_school(database, erased_ids);
  revoke_cards(database, erased_ids.of(ErasedIds::cards));
  erase_players(database, players);
  for (const std::string& id : shared) blank_unclaimed_name(database, id, players.at(id));
  erase_from_rooms(database, erased_ids, players);
  erased_ids.add_to(database);
  return players;
}

// A player's row stays, with no name and no token, since a room may refer to it.
void erase_players(Database& database, const ErasedPlayers& players) {
  const bool has_levels = database.has_table("saved_levels");
  const bool has_classes = database.has_table("classes");
  const bool has_visitors = database.has_table("visitors");
  const bool has_sign_ins = database.has_table("sign_ins");
  for (const auto& [id, erased] : players) {
    const auto erase_name = [&, &player = id](const std::optional<std::string>& name) {  // with no name, all of them
      database.run(has_classes ? "DELETE FROM results WHERE player = ?1 AND class IS NULL AND name = coalesce(?2, name)"
                               : "DELETE FROM results WHERE player = ?1 AND name = coalesce(?2, name)",
                   player, name);
      if (!has_classes) return;
      database.run(
          "UPDATE OR REPLACE pupil_devices SET typed = coalesce((SELECT name FROM pupils WHERE id = pupil), '')"
          " WHERE player = ?1 AND typed = coalesce(?2, typed)",
          player, name);
    };
    if (erased.is_whole) erase_name(std::nullopt);
    for (const std::string& name : erased.names) erase_name(name);
    if (erased.is_whole && has_visitors) database.run("DELETE FROM visitors WHERE player = ?", id);
    if (!erased.loses_token) continue;
    database.run("UPDATE players SET name = ?, token_hash = ? WHERE id = ?", erased_name, dead_hash_of(id), id);
    database.run("DELETE FROM suspensions WHERE player = ?", id);
    if (has_levels) database.run("DELETE FROM saved_levels WHERE player = ?", id);
    if (has_sign_ins) database.run("DELETE FROM sign_ins WHERE player = ?", id);
  }
}

void note_visitor(Database& database, const std::string& class_id, const std::string& player,
                  const std::string& pupil) {
  database.run("INSERT OR IGNORE INTO visitors (class, player, pupil) VALUES (?, ?, ?)", class_id, player, pupil);
}

void note_use_of_card(Database& database, const std::string& class_id, const std::string& player,
                      const std::string& pupil) {
  database.run("REPLACE INTO visitors (class, player, pupil, by_card) VALUES (?, ?, ?, 1)", class_id, player, pupil);
}

}  // namespace ludus::store
