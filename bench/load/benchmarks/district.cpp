#include "bench/load/benchmarks/benchmarks.hpp"
#include "bench/load/cores.hpp"
#include "bench/load/figures.hpp"
#include "bench/load/play/classroom.hpp"

namespace ludus::load {
namespace {

constexpr auto class_sizes = std::to_array<size_t>({3, 8, 16, 30, 64});
constexpr size_t smallest_class = 3;

// Most search until the time is up.
constexpr size_t district_bog_words = 100;

Json district_options(const std::string& game, size_t room) {
  if (game == "target-word") return {{"length", 3 + room % 4}, {"reuse_words", true}};
  // Rounds that began together should not all end together.
  if (game == "bog") return {{"size", 4 + room % 2}, {"seconds", 120 + room % 61}};
  if (game == "dracones") return {{"layout", std::array{"standard", "medium", "small"}.at(room % 3)}};
  if (game == "verba") return {{"answering", room % 3 == 2 ? "type" : "choose"}};
  return {{"level", 1 + room % 7}, {"table", room % 4 == 3 ? "shared" : "own"}};
}

std::vector<Classroom::Plan> district_plans(size_t players) {
  std::vector<Classroom::Plan> plans;
  size_t seated = 0;
  size_t games_seated = 0;
  for (const std::string game : game_ids) {
    const size_t share = players * ++games_seated / game_ids.size();
    for (size_t room = 0; seated + smallest_class <= share; ++room) {
      size_t size = game == "target-word" ? smallest_class : class_sizes.at(room % class_sizes.size());
      size = std::min(size, share - seated);
      plans.push_back({game, district_options(game, room), size});
      seated += size;
    }
  }
  // The last few join the last room that has space.
  const auto has_space = [](const Classroom::Plan& plan) {
    return plan.players + smallest_class <= class_sizes.back();
  };
  std::find_if(plans.rbegin(), plans.rend(), has_space)->players += players - seated;
  return plans;
}

class DistrictBenchmark {
 public:
  DistrictBenchmark(OwnServer& server, const Cores& cores, Stage& stage, const DistrictSettings& settings)
      : server_(server), cores_(cores), stage_(stage), settings_(settings) {}

  Task<> run() {
    const Clock::time_point began = Clock::now();
    co_await open_all(stage_, district_plans(settings_.players), rooms_);
    fmt::print("{} players were seated in {} rooms in {:.1f} s.\n", stage_.counts.players, rooms_.size(),
               seconds_since(began));
    std::vector<Task<>> tasks;
    tasks.push_back(play_all(rooms_, pace_));
    tasks.push_back(watch());
    co_await all_of(std::move(tasks));
    fmt::print("Play went on. {} actions were in flight, and {} acknowledged ones were sent again with no effect.\n",
               stage_.counts.in_flight_committed + stage_.counts.in_flight_not_committed, stage_.counts.repeats);
  }

 private:
  Task<> watch() {
    const Clock::time_point began = Clock::now();
    const double cpu_before = server_.cpu_seconds();
    co_await sleep_for(std::chrono::seconds(settings_.seconds));
    const double cores = (server_.cpu_seconds() - cpu_before) / seconds_since(began);
    print_replies(pace_, stage_.counts);
    fmt::print("The server used {:.2f} cores, and {:.0f} MiB at its peak.\n", cores, server_.usage().peak_mib);

    const Clock::time_point killed = Clock::now();
    server_.kill();
    cores_.start_server([this] { server_.start({}); });
    const double restart = seconds_since(killed);
    for (Classroom& room : rooms_) co_await room.all_online();
    const double all_back = seconds_since(killed);
    pace_.end = Clock::now() + 2 * pace_.interval;

    fmt::print("After kill -9, it listened in {:.1f} s, and {} players were back in their seats in {:.1f} s.\n",
               restart, stage_.counts.resumptions, all_back);
  }

  void print_replies(const Classroom::Pace& pace, const Counts& counts) const {
    fmt::print("In {} s there was no error and no drop. Each reply is timed from when its request was due.\n",
               settings_.seconds);
    std::vector<double> all;
    for (const auto& [what, times] : {std::pair("actions", &pace.action_ms), std::pair("rematches", &pace.rematch_ms),
                                      std::pair("pings of those who wait", &pace.ping_ms)}) {
      if (!times->empty()) fmt::print("  {} {}: {}\n", times->size(), what, percentiles_of(*times));
      all.insert(all.end(), times->begin(), times->end());
    }
    fmt::print("  all {}: {}\n", all.size(), percentiles_of(all));
    fmt::print("  until the reply lay in the driver's socket: {}\n", percentiles_of(pace.arrival_ms));
    fmt::print("  of which the driver's own delay in starting: {}\n", percentiles_of(pace.late_ms));
    fmt::print("{} actions came just after a rival's, or after the time.\n", counts.lost_races);
    for (const auto& [game, count] : counts.games_by_id) fmt::print("{} games of {} were finished.\n", count, game);
  }

  OwnServer& server_;
  const Cores& cores_;
  Stage& stage_;
  const DistrictSettings& settings_;
  std::list<Classroom> rooms_;
  Classroom::Pace pace_{.interval = std::chrono::milliseconds(settings_.pace_ms)};
};

}  // namespace

void measure_district(OwnServer& server, uint64_t seed, const DistrictSettings& settings) {
  make_room_for_files(settings.players + 200);
  if (!settings.slow_disk.empty()) {
    server.add_to_environment("LD_PRELOAD=" + std::filesystem::absolute(settings.slow_disk).string());
    fmt::print("Each sync takes 10 ms longer.\n");
  }
  const Cores cores;
  cores.start_server([&server] { server.start({}); });
  Stage stage{.site = server.site(), .random = Random::seeded(seed), .skips_rivals = true};
  run(stage.make_bots(district_bog_words));
  spawn(stage.watch_progress());
  DistrictBenchmark benchmark(server, cores, stage, settings);
  run(benchmark.run());
  server.stop();
}

}  // namespace ludus::load
