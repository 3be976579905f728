#include "server/store/pupil_data.hpp"

#include <fmt/format.h>

#include <array>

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
                         'options', json(options)))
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
        'device', device, 'forms', json(forms), 'fails', json(fails),
        'at', strftime('%Y-%m-%dT%H:%M:%SZ', at / 1000, 'unixepoch'))
      FROM attempts WHERE lesson IN (SELECT id FROM lessons WHERE class = ?1) AND (?2 IS NULL OR pupil = ?2)
      ORDER BY id)"},
    {"lists", R"(
      SELECT json_object('kind', kind, 'name', name, 'text', text) FROM class_lists WHERE class = ?1 AND ?2 IS NULL)"},
    {"marks", "SELECT json_quote(word) FROM class_marks WHERE class = ?1 AND ?2 IS NULL"},
    {"levels", R"(
      SELECT json_object('level', slot, 'rules', json(rules), 'locked', json(iif(locked, 'true', 'false')))
      FROM saved_levels WHERE player = ?1 AND ?2 IS NULL)"},
});

}  // namespace

std::string export_class(Database& database, const std::string& class_id,
                         const std::optional<std::string>& only_pupil) {
  std::string json = "{\n\"class\": ";
  Rows head = database.query(R"(
      SELECT json_object('id', classes.id, 'name', classes.name, 'teacher', teachers.name,
        'roster_only', json(iif(roster_only, 'true', 'false')),
        'handed_out_names', json(iif(handed_out_names, 'true', 'false')),
        'public_scores', json(iif(public_scores, 'true', 'false')), 'listed', json(iif(listed, 'true', 'false')))
      FROM classes JOIN teachers ON teachers.id = teacher WHERE classes.id = ?)",
                             class_id);
  json += head.next() ? head.text(0) : "null";
  for (const auto& [name, query] : exported_parts) {
    json += fmt::format(",\n\"{}\": [", name);
    const char* separator = "\n  ";
    for (Rows rows = database.query(query, class_id, only_pupil); rows.next(); separator = ",\n  ") {
      json.append(separator).append(rows.text(0));
    }
    json += "\n]";
  }
  return json + "\n}\n";
}

void merge_pupil(Database& database, const std::string& class_id, const std::string& pupil, const std::string& into) {
  for (const char* statement : {
           "UPDATE results SET player = ?3 WHERE class = ?1 AND player = ?2",
           "UPDATE attempts SET pupil = ?3 WHERE lesson IN (SELECT id FROM lessons WHERE class = ?1) AND pupil = ?2",
           R"(UPDATE OR REPLACE attendance SET pupil = ?3, device = NULL
              WHERE lesson IN (SELECT id FROM lessons WHERE class = ?1) AND pupil = ?2)",
           "UPDATE OR REPLACE pupil_devices SET pupil = ?3 WHERE pupil = ?2",
           "UPDATE OR REPLACE visitors SET pupil = ?3 WHERE class = ?1 AND pupil = ?2",
           "UPDATE OR REPLACE merged_pupils SET pupil = ?3 WHERE pupil = ?2",
           "REPLACE INTO merged_pupils (pupil, former_id) VALUES (?3, ?2)",
       }) {
    database.run(statement, class_id, pupil, into);
  }
  erase_pupil(database, class_id, pupil);
}

void erase_pupil(Database& database, const std::string& class_id, const std::string& pupil) {
  for (const char* statement : {
           "DELETE FROM results WHERE class = ?1 AND player = ?2",
           "DELETE FROM attempts WHERE lesson IN (SELECT id FROM lessons WHERE class = ?1) AND pupil = ?2",
           "DELETE FROM attendance WHERE lesson IN (SELECT id FROM lessons WHERE class = ?1) AND pupil = ?2",
           "DELETE FROM pupil_devices WHERE pupil = ?2",
           "DELETE FROM pupils WHERE id = ?2",
       }) {
    database.run(statement, class_id, pupil);
  }
}

void erase_class(Database& database, const std::string& class_id) {
  for (const std::string& pupil : database.query("SELECT id FROM pupils WHERE class = ?", class_id).texts()) {
    erase_pupil(database, class_id, pupil);
  }
  for (const char* statement : {
           "DELETE FROM activities WHERE lesson IN (SELECT id FROM lessons WHERE class = ?)",
           "DELETE FROM lessons WHERE class = ?",
           "DELETE FROM class_lists WHERE class = ?",
           "DELETE FROM class_marks WHERE class = ?",
           "DELETE FROM saved_levels WHERE player = ?",
           "DELETE FROM classes WHERE id = ?",
       }) {
    database.run(statement, class_id);
  }
}

}  // namespace ludus::store
