// The table `bests` and the indexes by day must give what reading every result would, for little work.

#include <fmt/format.h>

#include "server/store/leaderboards.hpp"
#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

class Bests : public Rig {
 protected:
  static constexpr int64_t hour_ms = 3'600'000;

  // Few players, scores and times, so that there are many ties. The clock may also have been set back.
  void change_something() {
    const auto below = [this](size_t end) { return static_cast<int64_t>(random_.below(end)); };
    const auto any_player = [&] { return fmt::format("p{}", below(5)); };
    const int64_t id = 1 + below(static_cast<size_t>(games_ + 1));
    const bool is_in_class = below(2) == 0;
    switch (below(14)) {
      case 0:
        return store::take_off_tables(database(), id);
      case 1:
        return database().run("UPDATE results SET sort_key = ? WHERE id = ?", below(6), id);
      case 2:
        return database().run("DELETE FROM results WHERE class = 'c' AND player = ?", any_player());
      case 3:
        return database().run("UPDATE results SET player = ? WHERE class = 'c' AND player = ?", any_player(),
                              any_player());
      case 4:
        return database().run("UPDATE results SET ranked = ? WHERE class = 'c' AND class_ranked", below(2));
      default:
        return database().run(
            "INSERT INTO results (game, seat, player, name, board, overall_board, score, sort_key, play_ms, outcome,"
            " ranked, at, class, class_ranked) VALUES (?, 0, ?, '', ?, 'all', 0, ?, ?, '', ?, ?, ?, ?)",
            ++games_, any_player(), below(3) == 0 ? "other" : "one", below(6), below(2), int64_t{below(5) > 0},
            below(20) * 7 * hour_ms, is_in_class ? std::optional<std::string>("c") : std::nullopt,
            int64_t{is_in_class});
    }
  }

  // Each entry's id and player.
  std::vector<std::pair<int64_t, std::string>> from_every_result(const store::LeaderboardQuery& query) {
    std::vector<std::pair<int64_t, std::string>> entries;
    std::set<std::string> players;
    for (store::Rows rows = database().query(
             "SELECT id, player FROM results WHERE ?1 IN (board, overall_board) AND at >= ?2 AND at < ?4"
             " AND iif(?3 IS NULL, ranked, class_ranked AND class = ?3) ORDER BY sort_key, play_ms, at, id",
             query.board, query.from.since, query.class_id, query.until);
         rows.next();) {
      const bool is_best = players.insert(rows.text(1)).second;
      if (is_best || !query.best_per_player) entries.emplace_back(rows.integer(0), rows.text(1));
    }
    return entries;
  }

  void expect_right_table(store::LeaderboardQuery query) {
    const auto entries = from_every_result(query);
    std::vector<int64_t> expected;
    for (const auto& [id, player] : entries) {
      expected.push_back(id);
      if (query.class_id || !query.best_per_player) continue;
      const auto own = store::read_rank(database(), query, player);
      EXPECT_EQ(own ? std::pair(own->id, own->rank) : std::pair(int64_t{}, int64_t{}),
                std::pair(id, std::ssize(expected)));
    }
    std::vector<int64_t> paged;
    for (std::optional next = query.from; next;) {
      query.from = *next;
      const store::LeaderboardPage page = store::read_leaderboard(database(), query);
      for (const store::LeaderboardEntry& entry : page.entries) paged.push_back(entry.id);
      next = page.next;
    }
    EXPECT_EQ(paged, expected);
  }

  store::LeaderboardQuery any_query() {
    const bool is_overall = random_.below(2) == 0;
    const auto hours = static_cast<int64_t>(random_.below(3) == 0 ? 0 : random_.below(140));
    return {.board = is_overall ? "all" : "one",
            .is_overall = is_overall,
            .class_id = random_.below(3) == 0 ? std::optional<std::string>("c") : std::nullopt,
            .best_per_player = random_.below(4) > 0,
            .limit = 3,
            .from = {.since = WallTime(Millis(hours * hour_ms))},
            .until = random_.below(3) == 0 ? WallTime(Millis((hours + 24) * hour_ms)) : WallTime::max()};
  }

  void add_later_result() {
    const auto below = [this](size_t end) { return static_cast<int64_t>(random_.below(end)); };
    ++games_;
    store::save_result(database(), {.game = games_,
                                    .player = fmt::format("p{}", below(5)),
                                    .board = "one",
                                    .overall_board = "all",
                                    .sort_key = games_ / 10 + below(6),
                                    .ranked = true,
                                    .at = WallTime(Millis(games_ * hour_ms))});
  }

  // One keen player has half of them, and the best. They are spread over two days.
  void add_results(int64_t count) {
    database().run(
        "WITH RECURSIVE numbers (n) AS (SELECT ?1 + 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1 + ?2)"
        " INSERT INTO results (game, seat, player, name, board, score, sort_key, play_ms, outcome, ranked, at)"
        " SELECT n, 0, iif(n % 2, 'keen', 'p' || n), '', 'one', 0, iif(n % 2, 0, 1 + n % 29), n, '', 1,"
        " n * 7919 % 48 * 3600000 FROM numbers",
        games_, count);
    games_ += count;
  }

  // Instructions of SQLite's machine.
  int64_t steps_for_top_tens() {
    constexpr auto all_steps = "SELECT sum(nstep) FROM sqlite_stmt WHERE sql NOT LIKE '%sqlite_stmt%'";
    const int64_t before = database().number(all_steps);
    for (const Millis since : {0h, 24h}) {
      for (const bool per_player : {true, false}) {
        const store::LeaderboardQuery query{
            .board = "one", .best_per_player = per_player, .from = {.since = WallTime(since)}};
        EXPECT_EQ(store::read_leaderboard(database(), query).entries.size(), 10U);
      }
    }
    return database().number(all_steps) - before;
  }

 private:
  Random random_ = Random::seeded(8);
  int64_t games_ = 0;
};

TEST_F(Bests, AgreeWithReadingEveryResultWhateverChanges) {
  database().transaction([this] {
    for (int step = 0; step < 400 && !HasFailure(); ++step) {
      if (step % 50 == 0) database().run("DELETE FROM results WHERE id % 7 != 0");
      change_something();
      for (int query = 0; query < 4; ++query) expect_right_table(any_query());
    }
  });
  EXPECT_GT(database().number("SELECT count(*) FROM bests"), 10);
  database().run("DELETE FROM results");
  EXPECT_EQ(database().number("SELECT count(*) FROM bests"), 0) << "an erased player must leave no trace";
}

TEST_F(Bests, AgreeWithReadingEveryResultAsOldOnesAreDropped) {
  const std::vector<std::string> boards = {"one", "all"};
  database().transaction([&] {
    for (int step = 0; step < 140 && !HasFailure(); ++step) {
      add_later_result();
      const auto leaders = store::read_leaders(database(), "", "one", 2);
      store::drop_old_results(database(), {.latest = 30, .leaders = 2}, boards, 2);
      EXPECT_EQ(store::read_leaders(database(), "", "one", 2), leaders);
      for (int query = 0; query < 4; ++query) expect_right_table(any_query());
    }
  });
  EXPECT_EQ(database().number("SELECT count(*) FROM results"), 32);
}

TEST_F(Bests, ATopTenTakesNoMoreWorkAmongTwentyTimesTheResults) {
  add_results(200);
  const int64_t among_few = steps_for_top_tens();
  add_results(3800);
  EXPECT_LT(steps_for_top_tens(), 2 * among_few);
}

}  // namespace
}  // namespace ludus::test
