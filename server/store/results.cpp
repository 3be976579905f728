#include "server/store/results.hpp"

#include <algorithm>

#include "server/store/leaderboards.hpp"

namespace ludus::store {

void save_result(Database& database, const ResultRow& result) {
  const bool is_public =
      !result.class_id || database.number("SELECT public_scores FROM classes WHERE id = ?", result.class_id) != 0;
  database.run(
      "INSERT INTO results (game, seat, player, name, board, overall_board, score, sort_key, play_ms, outcome, ranked,"
      " at, class, lesson, activity, class_ranked) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
      " ON CONFLICT (game, seat) DO UPDATE SET score = excluded.score, sort_key = excluded.sort_key"
      " WHERE score != excluded.score",
      result.game, result.seat, result.player, result.name, result.board, result.overall_board, result.score,
      result.sort_key, result.play_time, result.outcome, int64_t{result.ranked && is_public}, result.at,
      result.class_id, result.lesson, result.activity, int64_t{result.ranked && result.class_id});
  if (!result.class_id) return;
  database.run(
      "UPDATE results SET device = ?, outcome = ?, full_score = ?, full_play_ms = ? WHERE game = ? AND seat = ?",
      result.device, result.outcome, result.full_score, result.full_play_time, result.game, result.seat);
}

void delete_result(Database& database, int64_t game, int64_t seat) {
  database.run("DELETE FROM results WHERE game = ? AND seat = ?", game, seat);
}

bool is_on_a_table(Database& database, int64_t id, const std::optional<std::string>& class_id, bool only_public) {
  return database.number(
             "SELECT 1 FROM results WHERE id = ?1 AND (ranked OR (class_ranked AND NOT ?3)) AND (?2 IS NULL OR class = "
             "?2)",
             id, class_id, int64_t{only_public}) != 0;
}

void take_off_tables(Database& database, int64_t id) {
  database.run("UPDATE results SET ranked = 0, class_ranked = 0, board_rank = NULL, overall_rank = NULL WHERE id = ?",
               id);
}

void note_board_ranks(Database& database, std::span<const ResultRow> results) {
  std::map<std::string, LeaderboardPage> top_tens;
  const auto place_in = [&](const LeaderboardQuery& query, int64_t id) {
    if (!top_tens.contains(query.board)) top_tens[query.board] = read_leaderboard(database, query);
    const std::vector<LeaderboardEntry>& entries = top_tens[query.board].entries;
    const auto entry = std::ranges::find(entries, id, &LeaderboardEntry::id);
    return entry == entries.end() ? std::nullopt : std::optional(entry->rank);
  };
  for (const ResultRow& result : results) {
    if (!result.ranked) continue;
    const int64_t id = database.number("SELECT id FROM results WHERE game = ? AND seat = ?", result.game, result.seat);
    const auto overall =
        result.overall_board
            ? place_in({.board = *result.overall_board, .is_overall = true, .class_id = result.class_id}, id)
            : std::nullopt;
    database.run(
        "UPDATE results SET board_rank = ?1, overall_rank = ?2"
        " WHERE id = ?3 AND (board_rank IS NOT ?1 OR overall_rank IS NOT ?2)",
        place_in({.board = result.board, .class_id = result.class_id}, id), overall, id);
  }
}

BoardRanks load_board_ranks(Database& database, int64_t game) {
  BoardRanks ranks;
  Rows rows = database.query("SELECT seat, board_rank, overall_rank FROM results WHERE game = ?", game);
  const auto place = [&rows](int column) {
    return rows.is_null(column) ? std::nullopt : std::optional(rows.integer(column));
  };
  while (rows.next()) ranks[static_cast<size_t>(rows.integer(0))] = {place(1), place(2)};
  return ranks;
}

}  // namespace ludus::store
