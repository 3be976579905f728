#include <span>

#include "bench/load/checks/checks.hpp"
#include "bench/load/checks/report.hpp"
#include "bench/load/fault.hpp"
#include "bench/load/own_database.hpp"

namespace ludus::load {
namespace {

constexpr size_t sample_count = 200;
constexpr size_t warm_up_samples = 60;
constexpr double most_bytes_a_game = 32;  // the smallest block that malloc gives
constexpr double most_new_files = 5;
constexpr double mib = 1024 * 1024;

struct Sample {
  double games = 0;
  double resident_mib = 0;
  double spare_files = 0;  // open files, less one for each player
};

// The slope of the least-squares line.
double growth_a_game(std::span<const Sample> samples, double Sample::* measure) {
  double mean_games = 0;
  for (const Sample& sample : samples) mean_games += sample.games / static_cast<double>(samples.size());
  double covariance = 0;
  double variance = 0;
  for (const Sample& sample : samples) {
    covariance += (sample.games - mean_games) * (sample.*measure);
    variance += (sample.games - mean_games) * (sample.games - mean_games);
  }
  return covariance / variance;
}

Task<> take_samples(const OwnServer& server, const Stage& stage, const Crowd& crowd, size_t games,
                    std::vector<Sample>& samples) {
  fmt::print("{:>8} {:>13} {:>11} {:>8}\n", "games", "resident MiB", "open files", "players");
  // There is no sample at the very end, when the players have gone.
  for (size_t sample = 1; sample < sample_count; ++sample) {
    while (stage.counts.games < games * sample / sample_count) co_await sleep_for(retry_delay);
    const OwnServer::Usage usage = server.usage();
    const size_t players = crowd.players_present();
    samples.push_back({static_cast<double>(stage.counts.games), usage.resident_mib,
                       static_cast<double>(usage.open_files) - static_cast<double>(players)});
    if (sample % 10 != 0 && sample + 1 != sample_count) continue;
    fmt::print("{:>8} {:>13.1f} {:>11} {:>8}\n", stage.counts.games, usage.resident_mib, usage.open_files, players);
  }
}

void require_flat(std::span<const Sample> samples) {
  const double bytes = growth_a_game(samples, &Sample::resident_mib) * mib;
  const double files = growth_a_game(samples, &Sample::spare_files) * (samples.back().games - samples.front().games);
  fmt::print("growth after {:.0f} games: {:.1f} bytes a game (limit {}), {:.1f} open files in all (limit {})\n",
             samples.front().games, bytes, most_bytes_a_game, files, most_new_files);
  if (!(bytes < most_bytes_a_game)) fault("the server's memory grows");
  if (!(files < most_new_files)) fault("the server's open files grow");
}

}  // namespace

void check_memory(OwnServer& server, uint64_t seed, const MemorySettings& settings) {
  server.start(no_rate_limit);
  Stage stage{.site = server.site(), .random = Random::seeded(seed)};
  Crowd crowd(stage, {.parties = settings.parties, .games = settings.games, .abandons_rooms = settings.abandons_rooms});
  run(stage.make_bots());
  spawn(stage.watch_progress());

  std::vector<Sample> samples;
  std::vector<Task<>> tasks;
  tasks.push_back(crowd.play());
  tasks.push_back(take_samples(server, stage, crowd, settings.games, samples));
  run(all_of(std::move(tasks)));
  const OwnServer::Usage usage = server.usage();
  run(crowd.audit());
  server.stop();
  audit_database(server.database());

  print_play(stage.counts, crowd);
  const auto stored = static_cast<double>(std::filesystem::file_size(server.database()));
  fmt::print("the server's peak memory: {:.1f} MiB; its processor time: {:.0f} s\n", usage.peak_mib, usage.cpu_seconds);
  fmt::print("the database: {:.0f} MiB, which is {:.0f} bytes a game\n", stored / mib,
             stored / static_cast<double>(stage.counts.games));
  require_flat(std::span(samples).subspan(warm_up_samples - 1));
}

}  // namespace ludus::load
