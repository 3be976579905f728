#include "server/store/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ludus::store {
namespace {

// The id breaks the last ties, so the order is total and a page can start exactly where the one before ended.
std::string page_query_by(std::string_view entered, std::string_view column, std::string_view board_index,
                          std::string_view player_index) {
  return fmt::format(
      "SELECT id, name, score, sort_key, play_ms, at FROM results AS result INDEXED BY {2}"
      " WHERE {0} AND {1} = ?1 AND at >= ?2 AND id <= ?3 AND (sort_key, play_ms, at, id) > (?4, ?5, ?6, ?7)"
      "   AND (NOT ?8 OR id = (SELECT id FROM results INDEXED BY {3}"
      "                        WHERE {0} AND player = result.player AND {1} = ?1 AND at >= ?2 AND id <= ?3"
      "                        ORDER BY sort_key, play_ms, at, id LIMIT 1))"
      " ORDER BY sort_key, play_ms, at, id",
      entered, column, board_index, player_index);
}

const char* page_query(const LeaderboardQuery& query) {
  constexpr auto is_public = "ranked AND ?9 IS NULL";
  constexpr auto is_of_class = "class_ranked AND class = ?9";
  static const std::array<std::string, 4> queries = {
      page_query_by(is_public, "board", "results_by_board", "results_by_player"),
      page_query_by(is_public, "overall_board", "results_by_overall_board", "overall_results_by_player"),
      page_query_by(is_of_class, "board", "results_by_class", "results_by_class"),
      page_query_by(is_of_class, "overall_board", "results_by_class", "results_by_class")};
  return queries.at((query.class_id ? 2U : 0U) + (query.is_overall ? 1U : 0U)).c_str();
}

}  // namespace

void save_result(Database& database, const ResultRow& result) {
  const bool is_public =
      !result.class_id || database.number("SELECT public_scores FROM classes WHERE id = ?", result.class_id) != 0;
  database.run(
      "INSERT INTO results (game, seat, player, name, board, overall_board, score, sort_key, play_ms, outcome, ranked,"
      " at, class, lesson, activity, class_ranked) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
      " ON CONFLICT (game, seat) DO UPDATE SET score = excluded.score, sort_key = excluded.sort_key",
      result.game, result.seat, result.player, result.name, result.board, result.overall_board, result.score,
      result.sort_key, result.play_time, result.outcome, int64_t{result.ranked && is_public}, result.at,
      result.class_id, result.lesson, result.activity, int64_t{result.ranked && result.class_id});
}

bool is_on_a_table(Database& database, int64_t id, const std::optional<std::string>& class_id) {
  return database.number(
             "SELECT 1 FROM results WHERE id = ?1 AND (ranked OR class_ranked) AND (?2 IS NULL OR class = ?2)", id,
             class_id) != 0;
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

LeaderboardPage read_leaderboard(Database& database, const LeaderboardQuery& query) {
  Bookmark mark = query.from;
  mark.newest_id = std::min(mark.newest_id, database.number("SELECT max(id) FROM results"));
  Rows rows =
      database.query(page_query(query), query.board, mark.since, mark.newest_id, mark.after_key, mark.after_play_ms,
                     mark.after_at, mark.after_id, int64_t{query.best_per_player}, query.class_id);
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
