#include "server/store/class_export.hpp"

#include <fmt/format.h>

#include <array>

#include "server/store/erased_rooms.hpp"

namespace ludus::store {
namespace {

// Each gives one JSON object a row. ?1 is the class, and ?2 the pupil or null.
struct ExportedPart {
  const char* name;
  const char* query;
};

constexpr auto exported_parts = std::to_array<ExportedPart>({
    {"pupils", R"(
      SELECT json_object('id', id, 'name', name, 'handed_out_name', handed_out_name, 'extra_time', extra_time,
        'untimed', json(iif(untimed, 'true', 'false')),
        'enrolled', json(iif(enrolled, 'true', 'false')),
        'devices', (SELECT json_group_array(json_object('player', player, 'typed_name', typed,
                      'confirmed', json(iif(confirmed, 'true', 'false')), 'stand_in_name', stand_in,
                      'first_seen_at', strftime('%Y-%m-%dT%H:%M:%SZ', first_seen_at / 1000, 'unixepoch')))
                    FROM pupil_devices WHERE pupil = id))
      FROM pupils WHERE class = ?1 AND (?2 IS NULL OR id = ?2) ORDER BY name)"},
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
        'at', strftime('%Y-%m-%dT%H:%M:%SZ', at / 1000, 'unixepoch'))
      FROM results WHERE class = ?1 AND (?2 IS NULL OR player = ?2) ORDER BY id)"},
    {"moves", R"(
      SELECT json_object('lesson', lesson, 'activity', activity, 'pupil', pupil, 'game', game, 'kind', kind,
        'device', device, 'skills', json(skills), 'forms', json(forms), 'fails', json(fails),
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

void begin_part(std::string& json, const char* name) { json += fmt::format(",\n\"{}\": [", name); }
void add_row(std::string& json, std::string_view row) {
  json.append(json.ends_with('[') ? "\n  " : ",\n  ").append(row);
}
void end_part(std::string& json) { json += "\n]"; }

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
        'syllabus', json_remove(syllabus, '$.list'), 'case_order', case_order)
      FROM classes JOIN teachers ON teachers.id = teacher WHERE classes.id = ?)",
                             class_id);
  json += head.next() ? head.text(0) : "null";
  for (const auto& [name, query] : exported_parts) {
    begin_part(json, name);
    for (Rows rows = database.query(query, class_id, only_pupil); rows.next();) add_row(json, rows.text(0));
    end_part(json);
  }
  // Outside lessons, a pupil's own is whatever erasing them would take.
  const ErasedIds pupils = pupils_to_export(database, class_id, only_pupil);
  const ErasedPlayers players = find_erased_players(database, pupils);
  begin_part(json, "answers_in_rooms");
  for (const std::string& answer : answers_in_rooms(database, pupils, players)) add_row(json, answer);
  end_part(json);
  add_own_results(json, database, players);
  add_own_levels(json, database, players);
  return json + "\n}\n";
}

}  // namespace ludus::store
