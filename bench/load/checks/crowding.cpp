#include <algorithm>

#include "bench/load/checks/checks.hpp"
#include "bench/load/checks/imp.hpp"
#include "bench/load/fault.hpp"
#include "bench/load/figures.hpp"
#include "bench/load/play/crowd.hpp"
#include "bench/load/play/lesson.hpp"
#include "common/text/ascii.hpp"

namespace ludus::load {
namespace {

// For a teacher's start and a latecomer's join, which take several steps.
constexpr double slowest_step_ms = 1000;

class CrowdingCheck {
 public:
  CrowdingCheck(OwnServer& server, Stage& stage, const CrowdingSettings& settings)
      : server_(server), settings_(settings), lesson_(stage) {}

  Task<> run() {
    co_await lesson_.open();
    const std::vector<Mischief> cases = chosen_cases();
    fmt::print("Times are in ms. The server's processor use is in cores, and its peak memory so far in MiB.\n");
    fmt::print("{:<21}{:>6}{:>8}{:>7}{:>8}{:>7}{:>7}{:>7}{:>6}{:>6} |{:>12}{:>9}{:>9}\n", "case", "moves", "median",
               "ratio", "p99", "ratio", "join", "start", "cores", "peak", "connections", "MB sent", "MB read");
    for (const Mischief& mischief : cases) co_await measure(mischief);
    fmt::print("The class had no error and no drop.\n");
    if (!slowed_.empty()) fault("the class was slowed in {}", list_of(slowed_));
  }

 private:
  std::vector<Mischief> chosen_cases() const {
    const std::vector<Mischief> all = all_mischief(settings_.connection_limit, lesson_.code());
    std::vector<Mischief> cases{{.name = "quiet", .connections = 0}};
    if (settings_.cases.empty()) cases.insert(cases.end(), all.begin(), all.end());
    for (const std::string& name : settings_.cases) {
      const auto found = std::ranges::find(all, name, &Mischief::name);
      if (found == all.end()) fault("there is no case \"{}\"", name);
      cases.push_back(*found);
    }
    cases.push_back({.name = "quiet-again", .connections = 0});
    return cases;
  }

  Task<> measure(const Mischief& mischief) {
    // The server first gets over the case before, and the imp then gets all its connections going.
    co_await sleep_for(std::chrono::seconds(1));
    fmt::print("{:<21}", mischief.name);
    const Imp imp(server_, mischief);
    while (imp.totals().connections < mischief.connections) co_await sleep_for(retry_delay);

    const Clock::time_point began = Clock::now();
    const double cpu_before = server_.usage().cpu_seconds;
    const Lesson::Times times = co_await lesson_.play(std::chrono::seconds(settings_.seconds));
    const OwnServer::Usage usage = server_.usage();
    const double cores = (usage.cpu_seconds - cpu_before) / std::chrono::duration<double>(Clock::now() - began).count();

    if (quiet_.empty()) quiet_ = times.moves;
    const double median = percentile(times.moves, 50);
    const double p99 = percentile(times.moves, 99);
    const double join = std::ranges::max(times.joins);
    const double start = std::ranges::max(times.starts);
    fmt::print("{:>6}{:>8.2f}{:>7.1f}{:>8.1f}{:>7.1f}{:>7.0f}{:>7.0f}{:>6.2f}{:>6.0f} |{:>12}{:>9.1f}{:>9.1f}\n",
               times.moves.size(), median, median / percentile(quiet_, 50), p99, p99 / percentile(quiet_, 99), join,
               start, cores, usage.peak_mib, imp.totals().connections.load(),
               static_cast<double>(imp.totals().bytes_sent) / 1e6, static_cast<double>(imp.totals().bytes_read) / 1e6);
    if (p99 > static_cast<double>(settings_.slowest_ms) || std::max(join, start) > slowest_step_ms) {
      slowed_.push_back(mischief.name);
    }
  }

  OwnServer& server_;
  const CrowdingSettings& settings_;
  Lesson lesson_;
  std::vector<double> quiet_;
  std::vector<std::string> slowed_;
};

}  // namespace

void check_crowding(OwnServer& server, uint64_t seed, const CrowdingSettings& settings) {
  make_room_for_files(settings.connection_limit + settings.connection_limit / 10 + 500);
  Stage stage{.site = server.site(), .random = Random::seeded(seed)};

  // Earlier games fill the leaderboards, so that reading one is work.
  server.start(no_rate_limit);
  run(stage.make_bots());
  spawn(stage.watch_progress());
  Crowd crowd(stage, {.parties = 32, .games = settings.earlier_games});
  run(crowd.play());
  server.stop();

  server.start({fmt::format("--max-connections={}", settings.connection_limit)});
  CrowdingCheck check(server, stage, settings);
  run(check.run());
  server.stop();
}

}  // namespace ludus::load
