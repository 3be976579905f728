#include "server/store/results.hpp"

#include <algorithm>

namespace ludus::store {

void save_result(Database& database, const ResultRow& result) {
  database.run(
      "INSERT INTO results (game, seat, player, name, board, score, sort_key, play_ms, outcome, ranked, at)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
      " ON CONFLICT (game, seat) DO UPDATE SET score = excluded.score, sort_key = excluded.sort_key",
      result.game, result.seat, result.player, result.name, result.board, result.score, result.sort_key,
      result.play_time, result.outcome, int64_t{result.ranked}, result.at);
}

void note_board_ranks(Database& database, std::span<const ResultRow> results) {
  std::optional<LeaderboardPage> top_ten;
  for (const ResultRow& result : results) {
    if (!result.ranked) continue;
    if (!top_ten) top_ten = read_leaderboard(database, {.board = result.board});
    const int64_t id = database.number("SELECT id FROM results WHERE game = ? AND seat = ?", result.game, result.seat);
    const auto entry = std::ranges::find(top_ten->entries, id, &LeaderboardEntry::id);
    const auto rank = entry == top_ten->entries.end() ? std::nullopt : std::optional(entry->rank);
    database.run("UPDATE results SET board_rank = ?1 WHERE id = ?2 AND board_rank IS NOT ?1", rank, id);
  }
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
