#include "server/store/results.hpp"

namespace ludus::store {

std::optional<int64_t> insert_result(Database& database, const ResultRow& result) {
  database.run(
      "INSERT INTO results (game, seat, player, name, board, score, sort_key, play_ms, outcome, ranked, at)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      result.game, result.seat, result.player, result.name, result.board, result.score, result.sort_key,
      result.play_time, result.outcome, int64_t{result.ranked}, result.at);
  if (!result.ranked) return std::nullopt;
  const int64_t id = database.last_row_id();
  for (const LeaderboardEntry& entry : read_leaderboard(database, {.board = result.board}).entries) {
    if (entry.id != id) continue;
    database.run("UPDATE results SET board_rank = ? WHERE id = ?", entry.rank, id);
    return entry.rank;
  }
  return std::nullopt;
}

BoardRanks load_board_ranks(Database& database, int64_t game) {
  BoardRanks ranks;
  Rows rows = database.query("SELECT seat, board_rank FROM results WHERE game = ? AND board_rank IS NOT NULL", game);
  while (rows.next()) ranks[static_cast<size_t>(rows.integer(0))] = rows.integer(1);
  return ranks;
}

LeaderboardPage read_leaderboard(Database& database, const LeaderboardQuery& query) {
  Bookmark mark = query.from;
  mark.newest_id = std::min(mark.newest_id, database.number("SELECT max(id) FROM results"));
  // The id breaks the last ties, so the order is total and a page can start exactly where the one before ended.
  Rows rows = database.query(
      "SELECT id, name, score, sort_key, play_ms, at FROM results AS result INDEXED BY results_by_board"
      " WHERE ranked AND board = ?1 AND at >= ?2 AND id <= ?3 AND (sort_key, play_ms, at, id) > (?4, ?5, ?6, ?7)"
      "   AND (NOT ?8 OR id = (SELECT id FROM results INDEXED BY results_by_player"
      "                        WHERE ranked AND player = result.player AND board = ?1 AND at >= ?2 AND id <= ?3"
      "                        ORDER BY sort_key, play_ms, at, id LIMIT 1))"
      " ORDER BY sort_key, play_ms, at, id",
      query.board, mark.since, mark.newest_id, mark.after_key, mark.after_play_ms, mark.after_at, mark.after_id,
      int64_t{query.best_per_player});
  LeaderboardPage page;
  while (!page.next && rows.next()) {
    if (std::ssize(page.entries) == query.limit) {
      page.next = mark;
    } else {
      mark.after_id = rows.integer(0);
      mark.after_key = rows.integer(3);
      mark.after_play_ms = rows.integer(4);
      mark.after_at = rows.integer(5);
      page.entries.push_back({.id = mark.after_id,
                              .rank = ++mark.entries_before,
                              .name = rows.text(1),
                              .score = rows.integer(2),
                              .play_time = Millis(mark.after_play_ms),
                              .at = WallTime(Millis(mark.after_at))});
    }
  }
  return page;
}

}  // namespace ludus::store
