#include "server/store/results.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::store {
namespace {

// The id breaks the last ties, so the order is total and a page can start exactly where the one before ended.
std::string page_query_by(std::string_view column, std::string_view board_index, std::string_view player_index) {
  return fmt::format(
      "SELECT id, name, score, sort_key, play_ms, at FROM results AS result INDEXED BY {1}"
      " WHERE ranked AND {0} = ?1 AND at >= ?2 AND id <= ?3 AND (sort_key, play_ms, at, id) > (?4, ?5, ?6, ?7)"
      "   AND (NOT ?8 OR id = (SELECT id FROM results INDEXED BY {2}"
      "                        WHERE ranked AND player = result.player AND {0} = ?1 AND at >= ?2 AND id <= ?3"
      "                        ORDER BY sort_key, play_ms, at, id LIMIT 1))"
      " ORDER BY sort_key, play_ms, at, id",
      column, board_index, player_index);
}

const char* page_query(bool is_overall) {
  static const std::string one = page_query_by("board", "results_by_board", "results_by_player");
  static const std::string overall =
      page_query_by("overall_board", "results_by_overall_board", "overall_results_by_player");
  return (is_overall ? overall : one).c_str();
}

}  // namespace

void save_result(Database& database, const ResultRow& result) {
  database.run(
      "INSERT INTO results (game, seat, player, name, board, overall_board, score, sort_key, play_ms, outcome, ranked, "
      "at)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
      " ON CONFLICT (game, seat) DO UPDATE SET score = excluded.score, sort_key = excluded.sort_key",
      result.game, result.seat, result.player, result.name, result.board, result.overall_board, result.score,
      result.sort_key, result.play_time, result.outcome, int64_t{result.ranked}, result.at);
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
        result.overall_board ? place_in({.board = *result.overall_board, .is_overall = true}, id) : std::nullopt;
    database.run(
        "UPDATE results SET board_rank = ?1, overall_rank = ?2"
        " WHERE id = ?3 AND (board_rank IS NOT ?1 OR overall_rank IS NOT ?2)",
        place_in({.board = result.board}, id), overall, id);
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

LeaderboardPage read_leaderboard(Database& database, const LeaderboardQuery& query) {
  Bookmark mark = query.from;
  mark.newest_id = std::min(mark.newest_id, database.number("SELECT max(id) FROM results"));
  Rows rows = database.query(page_query(query.is_overall), query.board, mark.since, mark.newest_id, mark.after_key,
                             mark.after_play_ms, mark.after_at, mark.after_id, int64_t{query.best_per_player});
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
