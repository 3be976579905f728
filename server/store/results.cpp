#include "server/store/results.hpp"

#include <algorithm>
#include <set>

#include "server/store/leaderboards.hpp"

namespace ludus::store {
namespace {

// Reads each top ten once.
class PlaceFinder {
 public:
  explicit PlaceFinder(Database& database) : database_(database) {}

  BoardRanks ranks_of(int64_t game) {
    BoardRanks ranks;
    Rows rows = database_.query(
        "SELECT id, seat, class, board, overall_board FROM results WHERE game = ? AND (ranked OR class_ranked)", game);
    while (rows.next()) {
      const Places places{place_of(rows.integer(0), rows.text(2), rows.text(3)),
                          place_of(rows.integer(0), rows.text(2), rows.text(4))};
      if (places != Places()) ranks[static_cast<size_t>(rows.integer(1))] = places;
    }
    return ranks;
  }

 private:
  std::optional<int64_t> place_of(int64_t id, const std::string& class_id, const std::string& board) {
    const auto [entry, is_new] = top_tens_.try_emplace({class_id, board});
    std::vector<int64_t>& ids = entry->second;
    if (is_new) ids = read_leaders(database_, class_id, board, top_ten_size);
    const auto found = std::ranges::find(ids, id);
    return found == ids.end() ? std::nullopt : std::optional<int64_t>(found - ids.begin() + 1);
  }

  Database& database_;
  std::map<std::pair<std::string, std::string>, std::vector<int64_t>> top_tens_;
};

// The trigger would read all of the player's results again. But what this result bettered is older, and has gone
// already, so it is enough that the player's next best takes over its `better_at`.
void drop_from_bests(Database& database, int64_t id) {
  constexpr auto find =
      "SELECT bests.board, player, sort_key, play_ms, at, better_at FROM results JOIN bests"
      " USING (player, sort_key, play_ms, at, id)"
      " WHERE id = ? AND bests.class = '' AND bests.board IN (results.board, results.overall_board)";
  while (true) {
    Rows best = database.query(find, id);
    if (!best.next()) return;
    for (const char* statement : {
             "UPDATE bests SET better_at = ?7 WHERE (class, board, player, sort_key, play_ms, at, id) = ("
             " SELECT class, board, player, sort_key, play_ms, at, id FROM bests"
             " WHERE class = '' AND board = ?1 AND player = ?2 AND (sort_key, play_ms, at, id) > (?3, ?4, ?5, ?6)"
             " ORDER BY sort_key, play_ms, at, id LIMIT 1)",
             "DELETE FROM bests WHERE (class, board, player, sort_key, play_ms, at, id, better_at)"
             " = ('', ?1, ?2, ?3, ?4, ?5, ?6, ?7)",
         }) {
      database.run(statement, best.text(0), best.text(1), best.integer(2), best.integer(3), best.integer(4), id,
                   best.integer(5));
    }
  }
}

}  // namespace

// A result that enters the tables later takes a new id, because a cursor tells by the id what it has not seen.
void save_result(Database& database, const ResultRow& result) {
  if (!result.class_id && !result.ranked) return;
  const bool is_public =
      !result.class_id || (!has_settings(result.board) &&
                           database.number("SELECT public_scores FROM classes WHERE id = ?", result.class_id) != 0);
  const Millis since_deal(result.is_timed_from_deal
                              ? database.number("SELECT ? - started_at FROM games WHERE id = ?", result.at, result.game)
                              : 0);
  database.run(
      "INSERT INTO results (game, seat, player, name, board, overall_board, score, sort_key, play_ms, outcome, ranked,"
      " at, class, lesson, activity, class_ranked) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
      " ON CONFLICT (game, seat) DO UPDATE SET score = excluded.score, sort_key = excluded.sort_key,"
      " (id, ranked, class_ranked) = (iif(?17, excluded.id, id), iif(?17, excluded.ranked, ranked),"
      "   iif(?17, excluded.class_ranked, class_ranked))",
      result.game, result.seat, result.player, result.name, result.board, result.overall_board, result.score,
      result.sort_key, std::max(result.play_time, since_deal), result.outcome, int64_t{result.ranked && is_public},
      result.at, result.class_id, result.lesson, result.activity, int64_t{result.ranked && result.class_id},
      int64_t{result.was_secret});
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
  database.run("DELETE FROM results WHERE id = ? AND class IS NULL", id);
  database.run("UPDATE results SET ranked = 0, class_ranked = 0 WHERE id = ?", id);
}

void drop_old_results(Database& database, const ResultLimit& limit, std::span<const std::string> boards, int64_t most) {
  const int64_t last_old = database.number("SELECT max(id) FROM results") - limit.latest;
  if (last_old <= 0) return;
  std::set<int64_t> kept;
  for (const std::string& board : boards) {
    for (const int64_t id : read_leaders(database, "", board, limit.leaders)) kept.insert(id);
  }
  std::vector<int64_t> dropped;
  for (Rows old = database.query(
           "SELECT id FROM results INDEXED BY oldest_results WHERE class IS NULL AND id <= ? ORDER BY id", last_old);
       std::ssize(dropped) < most && old.next();) {
    if (!kept.contains(old.integer(0))) dropped.push_back(old.integer(0));
  }
  for (const int64_t id : dropped) {
    drop_from_bests(database, id);
    database.run("DELETE FROM results WHERE id = ?", id);
  }
}

BoardRanks load_board_ranks(Database& database, int64_t game) { return PlaceFinder(database).ranks_of(game); }

std::map<int64_t, BoardRanks> load_board_ranks(Database& database, std::span<const int64_t> games) {
  PlaceFinder finder(database);
  std::map<int64_t, BoardRanks> ranks;
  for (const int64_t game : games) ranks[game] = finder.ranks_of(game);
  return ranks;
}

}  // namespace ludus::store
