#include <fmt/ranges.h>

#include <cstdlib>

#include "bench/load/benchmarks/benchmarks.hpp"
#include "bench/load/figures.hpp"
#include "bench/load/net/http.hpp"
#include "bench/load/play/classroom.hpp"
#include "bench/load/play/turn_table.hpp"
#include "common/files/files.hpp"

namespace ludus::load {
namespace {

constexpr size_t tables_opened_together = 50;

// One server's figures, with a value for each round.
struct Runs {
  std::vector<double> moves_per_cpu_second;
  std::vector<double> busy_kib_per_connection;
  std::vector<double> resting_mib;
};

Task<> open_tables(const Site& site, TurnTable::Run& turns, size_t rooms, std::list<TurnTable>& tables) {
  while (tables.size() < rooms) {
    std::vector<Task<>> opening;
    while (tables.size() < rooms && opening.size() < tables_opened_together) {
      opening.push_back(tables.emplace_back(site, turns, tables.size()).open());
    }
    co_await all_of(std::move(opening));
  }
}

class MovesBenchmark {
 public:
  MovesBenchmark(OwnServer& server, uint64_t seed, const MovesSettings& settings)
      : server_(server), seed_(seed), settings_(settings) {
    server_.start(no_rate_limit);
    run(fetch_words(server_.site(), "/admin/targets/3/words", words_));
    write_private_file(word_file(), fmt::format("{}\n", fmt::join(words_, "\n")));
  }

  void compare_busy(size_t rooms) {
    Runs ludus;
    Runs peer;
    fmt::print("\n{} rooms of three, with {} words\n", rooms, words_.size());
    for (size_t round = 0; round < settings_.rounds; ++round) {
      run_ludus(rooms, ludus);
      if (!settings_.peer.empty()) run_peer(rooms, peer);
    }
    print_row("moves a CPU-second", ludus.moves_per_cpu_second, peer.moves_per_cpu_second, 0);
    print_row("KiB a busy connection", ludus.busy_kib_per_connection, peer.busy_kib_per_connection, 1);
    peer_resting_mib_ = peer.resting_mib;
  }

  // The word lists are read when they are first needed, so each game is played before the rest.
  void compare_resting() {
    std::vector<double> ready_ms;
    std::vector<double> resting_mib;
    std::vector<double> percent_of_a_core;
    for (size_t round = 0; round < settings_.rounds; ++round) {
      server_.stop();
      std::filesystem::remove_all(server_.data_folder());
      const Clock::time_point launched = Clock::now();
      server_.start({});
      run(ask_health());
      ready_ms.push_back(ms_since(launched));
      play_each_game();
      run(sleep_for(std::chrono::seconds(settings_.warm_up)));

      const Clock::time_point began = Clock::now();
      const double cpu_before = server_.cpu_seconds();
      run(sleep_for(std::chrono::milliseconds(settings_.seconds * 500)));
      percent_of_a_core.push_back(100 * (server_.cpu_seconds() - cpu_before) / seconds_since(began));
      resting_mib.push_back(server_.usage().resident_mib);
    }
    fmt::print("\nAt rest, after one game of each kind\n");
    print_row("MiB", resting_mib, peer_resting_mib_, 1);
    print_row("% of a core", percent_of_a_core, {}, 3);
    print_row("ms from launch to /healthz", ready_ms, {}, 0);
  }

 private:
  std::filesystem::path word_file() const { return folder_.path() / "words"; }

  // Each round's ratio is of two runs that followed each other.
  static void print_row(std::string_view what, const std::vector<double>& ludus, const std::vector<double>& peer,
                        int decimals) {
    fmt::print("{:<28}Ludus {:<26}", what, spread_of(ludus, decimals));
    std::vector<double> ratios;
    ratios.reserve(peer.size());
    for (size_t round = 0; round < peer.size(); ++round) ratios.push_back(ludus[round] / peer[round]);
    if (!peer.empty()) fmt::print("Colyseus {:<26}ratio {}", spread_of(peer, decimals), spread_of(ratios, 2));
    fmt::print("\n");
  }

  Task<> ask_health() const {
    const HttpRequest request{.method = "GET", .target = "/healthz"};
    const HttpAnswer answer = co_await fetch(server_.site().port, request);
    if (answer.status != 200) fault("the health check got {}", answer.status);
  }

  void play_each_game() const {
    Stage stage{.site = server_.site(), .random = Random::seeded(seed_)};
    run(stage.make_bots());
    std::vector<Classroom::Plan> plans;
    plans.reserve(game_ids.size());
    for (const char* game : game_ids) plans.push_back({game, Json::object(), 1});
    std::list<Classroom> rooms;
    Classroom::Pace once{.end = Clock::now()};
    run(open_all(stage, std::move(plans), rooms));
    run(play_all(rooms, once));
  }

  void run_ludus(size_t rooms, Runs& runs) {
    server_.start_afresh(no_rate_limit);
    const double empty_mib = server_.usage().resident_mib;
    TurnTable::Run turns{.words = words_};
    std::list<TurnTable> tables;
    run(open_tables(server_.site(), turns, rooms, tables));

    std::vector<Task<>> tasks;
    for (TurnTable& table : tables) tasks.push_back(table.play());
    tasks.push_back(watch(turns, rooms, empty_mib, runs));
    run(all_of(std::move(tasks)));
  }

  Task<> watch(TurnTable::Run& turns, size_t rooms, double empty_mib, Runs& runs) const {
    co_await sleep_for(std::chrono::seconds(settings_.warm_up));
    turns.move_ms.clear();
    turns.games = 0;
    const Clock::time_point began = Clock::now();
    const double cpu_before = server_.cpu_seconds();
    co_await sleep_for(std::chrono::seconds(settings_.seconds));
    const double cpu = server_.cpu_seconds() - cpu_before;
    const double seconds = seconds_since(began);
    turns.is_over = true;

    const auto connections = static_cast<double>(rooms * TurnTable::seats);
    runs.moves_per_cpu_second.push_back(static_cast<double>(turns.move_ms.size()) / cpu);
    runs.busy_kib_per_connection.push_back((server_.usage().resident_mib - empty_mib) * 1024 / connections);
    fmt::print("  Ludus:    {} moves and {} games, on {:.2f} cores; {}\n", turns.move_ms.size(), turns.games,
               cpu / seconds, percentiles_of(turns.move_ms));
  }

  // The peer brings its own driver, which prints one line of JSON.
  void run_peer(size_t rooms, Runs& runs) const {
    const char* path = std::getenv("PATH");
    const test::Finished finished =
        test::run({.arguments = {"/usr/bin/env", "node", std::filesystem::absolute(settings_.peer) / "load.js",
                                 fmt::format("--rooms={}", rooms), fmt::format("--seconds={}", settings_.seconds),
                                 fmt::format("--warmup={}", settings_.warm_up), "--words", word_file()},
                   .environment = {fmt::format("PATH={}", path ? path : "")}});
    if (finished.status != 0) fault("the peer ended with status {}: {}", finished.status, finished.errors);
    const Json figures = Json::parse(finished.output);
    runs.moves_per_cpu_second.push_back(figures.at("moves_per_cpu_second"));
    runs.busy_kib_per_connection.push_back(figures.at("rss_busy_kib_per_connection"));
    runs.resting_mib.push_back(figures.at("rss_empty_kib").get<double>() / 1024);
    fmt::print("  Colyseus: {} moves, on {:.2f} cores\n", figures.at("moves").get<size_t>(),
               figures.at("server_cpu_share").get<double>());
  }

  OwnServer& server_;
  uint64_t seed_;
  const MovesSettings& settings_;
  test::TempFolder folder_;
  std::vector<std::string> words_;
  std::vector<double> peer_resting_mib_;
};

}  // namespace

void measure_moves(OwnServer& server, uint64_t seed, const MovesSettings& settings) {
  make_room_for_files(std::ranges::max(settings.rooms) * TurnTable::seats + 100);
  fmt::print("Each figure is the median of {} rounds, with the lowest and the highest.\n", settings.rounds);
  MovesBenchmark benchmark(server, seed, settings);
  for (const size_t rooms : settings.rooms) benchmark.compare_busy(rooms);
  benchmark.compare_resting();
  server.stop();
}

}  // namespace ludus::load
