#include "server/store/class_export.hpp"

#include <fmt/format.h>

#include <array>

#include "server/store/room_export.hpp"

namespace ludus::store {
namespace {

// The query gives one JSON value a row.
struct ExportedPart {
  const char* name;
  const char* query;
};

// ?1 is the class, and ?2 the pupil or null.
constexpr auto exported_parts = std::to_array<ExportedPart>({
    {"pupils", R"(
      SELECT json_object('id', id, 'name', name, 'handed_out_name', handed_out_name, 'extra_time', extra_time,
        'untimed', json(iif(untimed, 'true', 'false')),
        'enrolled', json(iif(enrolled, 'true', 'false')),
        'devices', (SELECT json_group_array(json_object('player', player, 'typed_name', typed,
                      'confirmed', json(iif(confirmed, 'true', 'false')), 'stand_in_name', stand_in,
                      'first_seen_at', strftime('%Y-%m-%dT%H:%M:%SZ', first_seen_at / 1000, 'unixepoch')))
                    FROM pupil_devices WHERE pupil = id),
        'former_ids', (SELECT json_group_array(former_id) FROM merged_pupils WHERE pupil = id))
      FROM pupils WHERE class = ?1 AND (?2 IS NULL OR id = ?2) ORDER BY name)"},
    // A hash would let whoever reads the export try codes without any limit.
    {"cards", R"(
      SELECT json_object('pupil', id, 'issued_at', strftime('%Y-%m-%dT%H:%M:%SZ', issued_at / 1000, 'unixepoch'),
        'used_at', strftime('%Y-%m-%dT%H:%M:%SZ', used_at / 1000, 'unixepoch'))
      FROM pupils JOIN cards ON pupil = id WHERE class = ?1 AND (?2 IS NULL OR id = ?2) ORDER BY name)"},
    {"sign_ins", R"(
      SELECT json_object('pupil', id, 'player', player, 'own', json(iif(own, 'true', 'false')),
        'seen_at', strftime('%Y-%m-%dT%H:%M:%SZ', seen_at / 1000, 'unixepoch'))
      FROM pupils JOIN sign_ins ON pupil = id WHERE class = ?1 AND (?2 IS NULL OR id = ?2) ORDER BY name, seen_at)"},
    {"visitors", R"(
      SELECT json_object('player', player, 'pupil', nullif(pupil, ''), 'by_card', json(iif(by_card, 'true', 'false')))
      FROM visitors WHERE class = ?1 AND (?2 IS NULL OR pupil = ?2))"},
    {"homework_games", R"(
      SELECT json_object('id', game, 'assignment', assignment, 'pupil', pupil,
        'started_at', strftime('%Y-%m-%dT%H:%M:%SZ', started_at / 1000, 'unixepoch'),
        'played_at', strftime('%Y-%m-%dT%H:%M:%SZ', played_at / 1000, 'unixepoch'),
        'active_ms', active_ms, 'found', found, 'finished', json(iif(finished, 'true', 'false')))
      FROM pupils JOIN homework_games ON pupil = id WHERE class = ?1 AND (?2 IS NULL OR id = ?2) ORDER BY game)"},
    {"homework_marks", R"(
      SELECT json_object('assignment', id, 'pupil', pupil, 'tries', tries, 'right', right_tries, 'progress', progress,
        'done_at', strftime('%Y-%m-%dT%H:%M:%SZ', done_at / 1000, 'unixepoch'))
      FROM assignments JOIN homework_marks ON assignment = id WHERE class = ?1 AND (?2 IS NULL OR pupil = ?2)
      ORDER BY id, pupil)"},
    {"open_lesson", R"(
      SELECT json_set(value, '$.lesson', lessons.id) FROM lessons, json_each(state, '$.attendees')
      WHERE class = ?1 AND state IS NOT NULL AND (?2 IS NULL OR json_extract(value, '$.pupil') = ?2))"},
    {"lessons", R"(
      SELECT json_object('id', id, 'started_at', strftime('%Y-%m-%dT%H:%M:%SZ', started_at / 1000, 'unixepoch'),
        'pupils', (SELECT json_group_array(pupil) FROM attendance WHERE lesson = id AND (?2 IS NULL OR pupil = ?2)),
        'activities', (SELECT json_group_array(json_object('number', number, 'game', game, 'title', title,
                         'options', json(options), 'board', board, 'settings', nullif(settings, '')))
                       FROM activities WHERE lesson = id))
      FROM lessons WHERE class = ?1 AND (?2 IS NULL OR EXISTS (SELECT 1 FROM attendance WHERE lesson = id AND pupil = ?2))
      ORDER BY id)"},
    {"results", R"(
      SELECT json_object('id', id, 'lesson', lesson, 'activity', activity, 'pupil', player, 'shown_name', name,
        'board', board, 'score', score, 'play_ms', play_ms, 'outcome', outcome,
        'full_score', full_score, 'full_play_ms', full_play_ms, 'device', device,
        'ranked', json(iif(class_ranked, 'true', 'false')), 'public', json(iif(ranked, 'true', 'false')),
        'unbettered', json(iif((class, board, player, sort_key, play_ms, at, id) IN (
          SELECT class, board, player, sort_key, play_ms, at, id FROM bests WHERE class = ?1), 'true', 'false')),
        'at', strftime('%Y-%m-%dT%H:%M:%SZ', at / 1000, 'unixepoch'))
      FROM results WHERE class = ?1 AND (?2 IS NULL OR player = ?2) ORDER BY id)"},
    {"moves", R"(
      SELECT json_object('lesson', lesson, 'activity', activity, 'assignment', assignment, 'pupil', pupil, 'game', game,
        'kind', kind, 'device', device, 'skills', json(skills), 'forms', json(forms), 'fails', json(fails),
        'answer', json_remove(answer, '$.key', '$.worth'),
        'at', strftime('%Y-%m-%dT%H:%M:%SZ', at / 1000, 'unixepoch'))
      FROM attempts WHERE (lesson IN (SELECT id FROM lessons WHERE class = ?1)
                           OR lesson IS NULL AND pupil IN (SELECT id FROM pupils WHERE class = ?1))
        AND (?2 IS NULL OR pupil = ?2) ORDER BY id)"},
    {"lists", R"(
      SELECT json_object('kind', kind, 'name', name, 'text', text, 'settings', json(settings))
      FROM lists WHERE owner_kind = 'class' AND owner = ?1 AND ?2 IS NULL)"},
    {"marks", "SELECT json_quote(word) FROM class_marks WHERE class = ?1 AND ?2 IS NULL"},
    {"levels", R"(
      SELECT json_object('level', slot, 'rules', json(rules), 'locked', json(iif(locked, 'true', 'false')))
      FROM saved_levels WHERE player = ?1 AND ?2 IS NULL)"},
});

// These take only the class. A pupil's export has them whole, since the pupil's work refers to them.
constexpr auto shared_parts = std::to_array<ExportedPart>({
    {"past_years", R"(
      SELECT json_object('year', year, 'name', name,
        'ended_at', strftime('%Y-%m-%dT%H:%M:%SZ', ended_at / 1000, 'unixepoch'))
      FROM past_years WHERE class = ? ORDER BY year)"},
    {"assignments", R"(
      SELECT json_object('id', id, 'year', nullif(year, 0), 'title', title, 'game', game, 'options', json(options),
        'goal', iif(year = 0, NULL, json_object('unit', goal_unit, 'count', goal_count)),
        'set_at', strftime('%Y-%m-%dT%H:%M:%SZ', set_at / 1000, 'unixepoch'),
        'due_at', strftime('%Y-%m-%dT%H:%M:%SZ', due_at / 1000, 'unixepoch'))
      FROM assignments WHERE class = ? ORDER BY id)"},
});

void begin_part(std::string& json, const char* name) { json += fmt::format(",\n\"{}\": [", name); }
void add_row(std::string& json, std::string_view row) {
  json.append(json.ends_with('[') ? "\n  " : ",\n  ").append(row);
}
void end_part(std::string& json) { json += "\n]"; }

void add_part(std::string& json, const char* name, const std::vector<std::string>& rows) {
  begin_part(json, name);
  for (const std::string& row : rows) add_row(json, row);
  end_part(json);
}

ErasedIds pupils_to_export(Database& database, const std::string& class_id,
                           const std::optional<std::string>& only_pupil) {
  ErasedIds erased_ids;
  for (Rows rows =
           database.query("SELECT id FROM pupils WHERE class = ?1 AND (?2 IS NULL OR id = ?2)", class_id, only_pupil);
       rows.next();) {
    erased_ids.add(ErasedIds::pupils, rows.text(0));
  }
  return erased_ids;
}

// A player that somebody else has taken over is theirs now.
void add_players(std::string& json, Database& database, const ErasedPlayers& players) {
  begin_part(json, "players");
  for (const auto& [player, own] : players) {
    if (!own.loses_token) continue;
    Rows rows = database.query(R"(
        SELECT json_object('id', id, 'name', name,
          'first_seen_at', strftime('%Y-%m-%dT%H:%M:%SZ', created_at / 1000, 'unixepoch'),
          'seen_at', strftime('%Y-%m-%dT%H:%M:%SZ', seen_at / 1000, 'unixepoch'),
          'gave_up_on', (SELECT json_group_array(board) FROM suspensions WHERE player = id))
        FROM players WHERE id = ?)",
                               player);
    while (rows.next()) add_row(json, rows.text(0));
  }
  end_part(json);
}

void add_own_results(std::string& json, Database& database, const ErasedPlayers& players) {
  begin_part(json, "own_results");
  for (const auto& [player, own] : players) {
    Rows rows = database.query(R"(
        SELECT name, json_object('player', player, 'name', name, 'board', board, 'score', score, 'play_ms', play_ms,
          'at', strftime('%Y-%m-%dT%H:%M:%SZ', at / 1000, 'unixepoch'))
        FROM results WHERE player = ? AND class IS NULL ORDER BY id)",
                               player);
    while (rows.next()) {
      if (own.covers(rows.text(0))) add_row(json, rows.text(1));
    }
  }
  end_part(json);
}

void add_own_levels(std::string& json, Database& database, const ErasedPlayers& players) {
  begin_part(json, "own_levels");
  for (const auto& [player, own] : players) {
    if (!own.loses_token) continue;
    Rows rows = database.query(
        "SELECT json_object('player', player, 'level', slot, 'rules', json(rules)) FROM saved_levels WHERE player = ?",
        player);
    while (rows.next()) add_row(json, rows.text(0));
  }
  end_part(json);
}

}  // namespace

std::string export_class(Database& database, const std::string& class_id,
                         const std::optional<std::string>& only_pupil) {
  std::string json = "{\n\"class\": ";
  Rows head = database.query(R"(
      SELECT json_object('id', classes.id, 'name', classes.name, 'teacher', teachers.name,
        'roster_only', json(iif(roster_only, 'true', 'false')),
        'handed_out_names', json(iif(handed_out_names, 'true', 'false')),
        'public_scores', json(iif(public_scores, 'true', 'false')), 'listed', json(iif(listed, 'true', 'false')),
        'syllabus', json_remove(syllabus, '$.list'), 'case_order', case_order, 'year', year,
        'archived', json(iif(archived, 'true', 'false')))
      FROM classes JOIN teachers ON teachers.id = teacher WHERE classes.id = ?)",
                             class_id);
  json += head.next() ? head.text(0) : "null";
  for (const auto& [name, query] : shared_parts) add_part(json, name, database.query(query, class_id).texts());
  for (const auto& [name, query] : exported_parts) {
    begin_part(json, name);
    for (Rows rows = database.query(query, class_id, only_pupil); rows.next();) add_row(json, rows.text(0));
    end_part(json);
  }
  // Outside lessons, a pupil's own is whatever erasing them would take.
  ErasedIds ids = pupils_to_export(database, class_id, only_pupil);
  const ErasedPlayers players = find_erased_players(database, ids);
  const ExportedRooms rooms = export_rooms(database, ids, players);
  add_part(json, "rooms", rooms.rooms);
  add_part(json, "answers_in_rooms", rooms.answers);
  add_own_results(json, database, players);
  add_own_levels(json, database, players);
  // A class also has the names of those whom its door has refused.
  if (!only_pupil) ids.add(ErasedIds::classes, class_id);
  add_players(json, database, only_pupil ? players : find_erased_players(database, ids));
  return json + "\n}\n";
}

}  // namespace ludus::store
