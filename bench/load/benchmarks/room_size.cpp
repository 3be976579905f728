#include "bench/load/benchmarks/benchmarks.hpp"
#include "bench/load/figures.hpp"
#include "bench/load/play/classroom.hpp"

namespace ludus::load {
namespace {

constexpr size_t small_room = 8;
constexpr size_t large_room = 64;
constexpr size_t bog_words_in_a_round = 30;

// One room at a class's pace does so little that only the idle server would be measured.
constexpr size_t players_at_class_pace = 1024;
constexpr std::chrono::seconds class_pace{5};

struct Contest {
  std::string name;
  std::string game;
  Json options;
};

std::vector<Contest> chosen_contests(const std::vector<std::string>& names) {
  std::vector<Contest> all{{"bog", "bog", Json::object()},
                           {"dracones", "dracones", Json::object()},
                           {"parimpar", "parimpar", {{"level", 3}}},
                           {"shared-table", "parimpar", {{"level", 3}, {"table", "shared"}}}};
  if (names.empty()) return all;
  std::vector<Contest> chosen;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(all, name, &Contest::name);
    if (found == all.end()) fault("there is no case \"{}\"", name);
    chosen.push_back(*found);
  }
  return chosen;
}

double microseconds_an_action(OwnServer& server, Stage& stage, std::vector<Classroom::Plan> plans,
                              Clock::duration interval, size_t seconds) {
  server.start_afresh(no_rate_limit);
  std::list<Classroom> rooms;
  run(open_all(stage, std::move(plans), rooms));
  Classroom::Pace pace{.interval = interval, .end = Clock::now() + std::chrono::seconds(seconds)};
  const size_t actions_before = stage.counts.actions + stage.counts.lost_races;
  const double cpu_before = server.cpu_seconds();
  run(play_all(rooms, pace));
  const size_t actions = stage.counts.actions + stage.counts.lost_races - actions_before;
  return 1e6 * (server.cpu_seconds() - cpu_before) / static_cast<double>(actions);
}

}  // namespace

void measure_room_size(OwnServer& server, uint64_t seed, const RoomSizeSettings& settings) {
  make_room_for_files(players_at_class_pace + 100);
  const std::vector<Contest> contests = chosen_contests(settings.cases);
  server.start(no_rate_limit);
  Stage stage{.site = server.site(), .random = Random::seeded(seed)};
  run(stage.make_bots(bog_words_in_a_round));
  spawn(stage.watch_progress());

  for (const Clock::duration interval : {Clock::duration(), Clock::duration(class_pace)}) {
    const bool is_paced = interval.count() > 0;
    if (is_paced) {
      fmt::print("\n{} players who each act every {} s\n", players_at_class_pace, class_pace.count());
    } else {
      fmt::print("One room, playing whole games as fast as it can\n");
    }
    fmt::print("{:<22}{:>8}{:>8}{:>8}\n", "CPU µs an action", small_room, large_room, "ratio");
    for (const Contest& contest : contests) {
      const auto cost_in_rooms_of = [&](size_t size) {
        const Classroom::Plan plan{contest.game, contest.options, size};
        const size_t rooms = is_paced ? players_at_class_pace / size : 1;
        return microseconds_an_action(server, stage, std::vector(rooms, plan), interval, settings.seconds);
      };
      const double small = cost_in_rooms_of(small_room);
      const double large = cost_in_rooms_of(large_room);
      fmt::print("{:<22}{:>8.0f}{:>8.0f}{:>8.2f}\n", contest.name, small, large, large / small);
    }
  }
  server.stop();
}

}  // namespace ludus::load
