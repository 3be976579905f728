#include "bench/load/benchmarks/benchmarks.hpp"
#include "bench/load/figures.hpp"
#include "bench/load/own_database.hpp"
#include "bench/load/play/classroom.hpp"

namespace ludus::load {
namespace {

constexpr size_t times_asked = 21;
constexpr size_t tables_beside = 10;
constexpr std::chrono::milliseconds pace_beside{60};

// Each period with the arguments that give its start in SQLite.
constexpr auto periods = std::to_array<std::pair<const char*, const char*>>(
    {{"day", "'now', 'localtime', 'start of day', 'utc'"},
     {"week", "'now', 'localtime', '-6 days', 'weekday 1', 'start of day', 'utc'"},
     {"month", "'now', 'localtime', 'start of month', 'utc'"},
     {"all", "'1970-01-01'"}});

// All are on one board. A hundredth are from today, and the rest are spread over the year before. One keen player has
// a twentieth of them, which are all good. The last result is the worst, and is the only one of the player "last".
void store_results(const OwnDatabase& database, size_t results, size_t players) {
  database.ask(fmt::format(R"(
      PRAGMA cache_size = -1000000;
      WITH RECURSIVE
        numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {0}),
        times (today, now) AS (SELECT unixepoch({2}) * 1000, unixepoch() * 1000),
        drawn (n, player, score, at) AS MATERIALIZED (
          SELECT n, iif(n = {0}, 'last', iif(n % 20 = 0, 'keen', 'p' || (n * 2654435761 % 4294967291 % {1}))),
                 iif(n = {0}, 99, 2 + n * 40503 % 65521 % iif(n % 20 = 0, 3, 30)),
                 iif(n > {0} * 0.99, today + (now - today) * (100.0 * n / {0} - 99),
                     today - 365 * 86400000 * (1 - n / ({0} * 0.99)))
          FROM numbers, times)
      INSERT INTO results (game, seat, player, name, board, score, sort_key, play_ms, outcome, ranked, at)
      SELECT -n, 0, player, player, 'target-word-3', score, score, 5000 + n * 7919 % 600011, 'finished', 1,
             CAST(at AS INTEGER) FROM drawn)",
                           results, players, periods.front().second));
}

// A request, and the rank and id of each entry that it must give.
struct Question {
  std::string route;
  std::string answer;
};

// The answers come from reading every result, without the server's queries or its other tables.
std::array<Question, 3> questions_about(const OwnDatabase& database, const char* period, const char* start) {
  const auto entries = [&](std::string_view which, std::string_view shown) {
    return database.ask(fmt::format(R"(
        SELECT rank || ':' || id || ' ' FROM (
          SELECT id, player, row_number() OVER (ORDER BY sort_key, play_ms, at, id) AS rank FROM ({}))
        WHERE {} ORDER BY rank)",
                                    which, shown));
  };
  const std::string all =
      fmt::format("SELECT id, player, sort_key, play_ms, at FROM results WHERE at >= unixepoch({}) * 1000", start);
  database.ask(fmt::format(R"(
      DROP TABLE IF EXISTS temp.firsts;
      CREATE TEMP TABLE firsts AS SELECT * FROM (
        SELECT *, row_number() OVER (PARTITION BY player ORDER BY sort_key, play_ms, at, id) AS own FROM ({}))
      WHERE own = 1)",
                           all));
  const std::string board = "/leaderboards/target-word-3";
  return {Question{fmt::format("{}?period={}", board, period), entries("SELECT * FROM firsts", "rank <= 10")},
          Question{fmt::format("{}?period={}&per=game", board, period),
                   entries(all + " ORDER BY sort_key, play_ms, at, id LIMIT 10", "true")},
          Question{fmt::format("{}/players/last?period={}", board, period),
                   entries("SELECT * FROM firsts", "player = 'last'")}};
}

std::string entries_in(const Json& answer) {
  std::string text;
  for (const Json& entry : answer.contains("entry") ? Json::array({answer.at("entry")}) : answer.at("entries")) {
    text += fmt::format("{}:{} ", entry.at("rank").get<int64_t>(), entry.at("id").get<int64_t>());
  }
  return text;
}

Task<> time_question(const Site& site, const Question& question) {
  std::vector<double> times;
  while (times.size() < times_asked) {
    const Clock::time_point asked = Clock::now();
    const Json answer = co_await site.json("GET", question.route);
    times.push_back(ms_since(asked));
    const std::string entries = entries_in(answer);
    if (entries != question.answer) fault("{} gave {}, not {}", question.route, entries, question.answer);
  }
  fmt::print("{:<24}", spread_of(times, 1));
}

Task<> keep_asking(const Site& site, const std::vector<Question>& questions, Clock::time_point end, size_t& asked) {
  while (Clock::now() < end) co_await site.text("GET", questions[asked++ % questions.size()].route);
}

// The games are ranked on the same board, so storing their results reads it too.
void time_moves_beside(Stage& stage, const std::vector<Question>& questions, size_t seconds) {
  const Classroom::Plan plan{"target-word", {{"length", 3}, {"reuse_words", true}}, 3};
  std::list<Classroom> rooms;
  run(open_all(stage, std::vector(tables_beside, plan), rooms));
  for (const bool is_asking : {false, true}) {
    Classroom::Pace pace{.interval = pace_beside, .end = Clock::now() + std::chrono::seconds(seconds)};
    size_t asked = 0;
    std::vector<Task<>> tasks;
    tasks.push_back(play_all(rooms, pace));
    if (is_asking) tasks.push_back(keep_asking(stage.site, questions, pace.end, asked));
    run(all_of(std::move(tasks)));
    fmt::print("{} moves in {} games, beside {} queries: {}\n", pace.action_ms.size(), pace.rematch_ms.size(), asked,
               percentiles_of(pace.action_ms));
  }
}

std::vector<Question> fill_database(OwnServer& server, size_t results, size_t players) {
  server.start_afresh({});
  server.stop();
  const OwnDatabase database(server.database());
  store_results(database, results, players);
  std::vector<Question> questions;
  for (const auto& [period, start] : periods) {
    std::ranges::move(questions_about(database, period, start), std::back_inserter(questions));
  }
  return questions;
}

}  // namespace

void measure_leaderboards(OwnServer& server, uint64_t seed, const LeaderboardSettings& settings) {
  for (const size_t results : settings.results) {
    const size_t players = results / settings.results_each;
    const std::vector<Question> questions = fill_database(server, results, players);
    const Clock::time_point launched = Clock::now();
    server.start(no_rate_limit);
    fmt::print("\n{} results of {} players, in {} MiB. The server started in {:.2f} s.\n", results, players,
               std::filesystem::file_size(server.database()) >> 20, seconds_since(launched));

    fmt::print("{:<8}{:<24}{:<24}{}", "ms", "top ten players", "top ten games", "the last player's rank");
    const size_t each = questions.size() / periods.size();
    for (size_t number = 0; number < questions.size(); ++number) {
      if (number % each == 0) fmt::print("\n{:<8}", periods.at(number / each).first);
      run(time_question(server.site(), questions[number]));
    }
    fmt::print("\n");

    Stage stage{.site = server.site(), .random = Random::seeded(seed)};
    run(stage.make_bots());
    time_moves_beside(stage, questions, settings.seconds);
    server.stop();
  }
}

}  // namespace ludus::load
