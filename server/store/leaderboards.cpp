#include "server/store/leaderboards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/names/rude.hpp"

// In these queries ?1 is the board, ?2 the start of the period and ?3 the class, which is empty for a public table.
// In those for a page, ?11 is the end of the period.
// The id breaks the last ties, so the order is total and a page can start exactly where the one before ended.
namespace ludus::store {
namespace {

// The rows of one table's period, as the end of a query: "FROM ... WHERE ...".
std::string rows_in(std::string_view table, std::string_view index, std::string_view of_board) {
  return fmt::format("FROM {} AS entry INDEXED BY {} WHERE {} AND at >= ?2", table, index, of_board);
}

// This finds the same rows through an index by day. Under a LIMIT, SQLite leaves each day at the first row that is too
// poor. `sieve` is tested first, which pays if it stops many rows.
std::string rows_by_day_in(std::string_view table, std::string_view index, std::string_view of_board,
                           std::string_view sieve = "true") {
  return rows_in(table, index, fmt::format("{} AND {}", of_board, sieve)) +
         fmt::format(
             " AND at / 86400000 IN (WITH RECURSIVE days (day) AS (SELECT ?2 / 86400000 UNION ALL"
             "   SELECT (SELECT at / 86400000 FROM {} INDEXED BY {}"
             "     WHERE {} AND at / 86400000 > day ORDER BY 1 LIMIT 1)"
             "   FROM days WHERE day IS NOT NULL) SELECT day FROM days)",
             table, index, of_board);
}

std::string best_rows(bool is_period) {
  constexpr auto of_board = "class = ?3 AND board = ?1";
  return is_period ? rows_by_day_in("bests", "bests_by_day", of_board, "better_at < ?2")
                   : rows_in("bests", "bests_of_all_time", of_board) + " AND better_at < 0";
}

// With ?9, it gives only each player's best up to the id ?4. That reads every result, so it is only for when `bests`
// will not do.
std::string result_rows(bool is_period, bool is_overall, bool is_of_class) {
  const std::string of_board = fmt::format("{} AND {} = ?1", is_of_class ? "class_ranked AND class = ?3" : "ranked",
                                           is_overall ? "overall_board" : "board");
  const char* by_player = is_overall ? "overall_results_by_player" : "results_by_player";
  std::string rows = rows_in("results", is_overall ? "results_by_overall_board" : "results_by_board", of_board);
  if (is_period) rows = rows_by_day_in("results", is_overall ? "overall_results_by_day" : "results_by_day", of_board);
  if (is_of_class) rows = rows_in("results", by_player = "results_by_class", of_board);
  return rows + fmt::format(
                    " AND (NOT ?9 OR id = (SELECT id FROM results INDEXED BY {}"
                    "   WHERE {} AND player = entry.player AND at >= ?2 AND at < ?11 AND id <= ?4"
                    "   ORDER BY sort_key, play_ms, at, id LIMIT 1))",
                    by_player, of_board);
}

std::string page_of(const std::string& rows) {
  return fmt::format(
      "SELECT id {} AND at < ?11 AND id <= ?4 AND (sort_key, play_ms, at, id) > (?5, ?6, ?7, ?8)"
      " ORDER BY sort_key, play_ms, at, id LIMIT ?10",
      rows);
}

// Most rows differ in their score, and comparing that alone takes half the time.
std::string count_ahead_in(const std::string& rows) {
  return fmt::format(
      "SELECT (SELECT count(*) {0} AND sort_key < ?4)"
      " + (SELECT count(*) {0} AND sort_key = ?4 AND (play_ms, at, id) < (?5, ?6, ?7))",
      rows);
}

struct Queries {
  std::string page_of_bests;
  std::string bests_ahead;
  std::array<std::string, 4> pages_of_results;
};

Queries make_queries(bool is_period) {
  const auto page_of_results = [is_period](bool is_overall, bool is_of_class) {
    return page_of(result_rows(is_period, is_overall, is_of_class));
  };
  return {page_of(best_rows(is_period)),
          count_ahead_in(best_rows(is_period)),
          {page_of_results(false, false), page_of_results(true, false), page_of_results(false, true),
           page_of_results(true, true)}};
}

const Queries& queries_since(WallTime since) {
  static const Queries of_all_time = make_queries(false);
  static const Queries of_period = make_queries(true);
  return since > WallTime() ? of_period : of_all_time;
}

// A clock that was set ahead leaves results from after the period. `bests` would let them hide their players' others.
bool has_later_results(Database& database, const LeaderboardQuery& query) {
  return database.number(
             "SELECT 1 FROM bests INDEXED BY bests_by_day"
             " WHERE class = ?1 AND board = ?2 AND at / 86400000 >= ?3 / 86400000 AND at >= ?3 LIMIT 1",
             query.class_id.value_or(""), query.board, query.until) != 0;
}

// Moves the mark to that result.
LeaderboardEntry read_entry(Database& database, const LeaderboardQuery& query, int64_t id, Bookmark& mark) {
  Rows row = database.query("SELECT name, score, sort_key, play_ms, at, player FROM results WHERE id = ?", id);
  row.next();
  mark.after_id = id;
  mark.after_key = row.integer(2);
  mark.after_play_ms = row.integer(3);
  mark.after_at = row.integer(4);
  return {.id = id,
          .rank = ++mark.entries_before,
          .name = query.class_id ? row.text(0) : name_in_public(row.text(0), row.text(5)),
          .score = row.integer(1),
          .play_time = Millis(mark.after_play_ms),
          .at = row.time(4)};
}

// This reads all of the period's results, where `read_rank` reads `bests`.
std::optional<LeaderboardEntry> rank_among_results(Database& database, const LeaderboardQuery& query,
                                                   const std::string& player) {
  Rows best = database.query(
      "WITH period AS MATERIALIZED (SELECT player, sort_key, play_ms, at, id FROM entries"
      "   WHERE class = '' AND board = ?1 AND at >= ?2 AND at < ?3),"
      " own AS (SELECT * FROM period WHERE player = ?4 ORDER BY sort_key, play_ms, at, id LIMIT 1)"
      " SELECT id, (SELECT count(DISTINCT player) FROM period"
      "   WHERE (sort_key, play_ms, at, id) < (own.sort_key, own.play_ms, own.at, own.id)) FROM own",
      query.board, query.from.since, query.until, player);
  if (!best.next()) return std::nullopt;
  Bookmark own{.entries_before = best.integer(1)};
  return read_entry(database, query, best.integer(0), own);
}

}  // namespace

// While a statement has a row, all others on its connection read the same state. So these keep their first one open.
LeaderboardPage read_leaderboard(Database& database, const LeaderboardQuery& query) {
  Rows newest = database.query("SELECT id FROM results ORDER BY id DESC LIMIT 1");
  const int64_t newest_id = newest.next() ? newest.integer(0) : 0;
  Bookmark mark = query.from;
  mark.newest_id = std::min(mark.newest_id, newest_id);
  mark.since = std::max(mark.since, WallTime());

  const Queries& queries = queries_since(mark.since);
  const std::string& sql = query.best_per_player && mark.newest_id == newest_id && !has_later_results(database, query)
                               ? queries.page_of_bests
                               : queries.pages_of_results.at((query.class_id ? 2U : 0U) + (query.is_overall ? 1U : 0U));
  Rows rows = database.query(sql.c_str(), query.board, mark.since, query.class_id.value_or(""), mark.newest_id,
                             mark.after_key, mark.after_play_ms, mark.after_at, mark.after_id,
                             int64_t{query.best_per_player}, query.limit + 1, query.until);
  LeaderboardPage page;
  while (!page.next && rows.next()) {
    if (std::ssize(page.entries) == query.limit) {
      page.next = mark;
    } else {
      page.entries.push_back(read_entry(database, query, rows.integer(0), mark));
    }
  }
  return page;
}

std::vector<int64_t> read_leaders(Database& database, const std::string& class_id, const std::string& board,
                                  int64_t count) {
  std::vector<int64_t> ids;
  Rows rows = database.query(
      "SELECT id FROM bests INDEXED BY bests_of_all_time WHERE class = ? AND board = ? AND better_at < 0"
      " ORDER BY sort_key, play_ms, at, id LIMIT ?",
      class_id, board, count);
  while (rows.next()) ids.push_back(rows.integer(0));
  return ids;
}

std::optional<LeaderboardEntry> read_rank(Database& database, const LeaderboardQuery& query,
                                          const std::string& player) {
  if (has_later_results(database, query)) return rank_among_results(database, query, player);
  const std::string& board = query.board;
  const WallTime since = query.from.since;
  Rows best = database.query(
      "SELECT id FROM bests WHERE class = '' AND board = ? AND player = ? AND at >= ?"
      " ORDER BY sort_key, play_ms, at, id LIMIT 1",
      board, player, since);
  if (!best.next()) return std::nullopt;
  Bookmark own;
  LeaderboardEntry entry = read_entry(database, query, best.integer(0), own);
  entry.rank += database.number(queries_since(since).bests_ahead.c_str(), board, since, "", own.after_key,
                                own.after_play_ms, own.after_at, own.after_id);
  return entry;
}

}  // namespace ludus::store
