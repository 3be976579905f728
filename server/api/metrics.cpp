#include "server/api/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <unistd.h>

#include <array>
#include <ctime>
#include <fstream>

#include "server/games/catalogue.hpp"

namespace ludus::api {
namespace {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Histogram;

constexpr auto drop_names = std::to_array<const char*>({"silent", "not_reading", "hoarded"});  // as net::Drop

double seconds_in(std::chrono::duration<double> time) { return time.count(); }

double resident_bytes() {
  double all_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  return resident_pages * static_cast<double>(::sysconf(_SC_PAGESIZE));
}

}  // namespace

struct Metrics::Families {
  prometheus::Registry registry;
  Family<Counter>& actions = counters("ludus_actions_total", "Game actions that were accepted, retries included.");
  Family<Counter>& refusals = counters("ludus_refusals_total", "Error answers, over WebSocket and HTTP.");
  Family<Counter>& drops = counters("ludus_dropped_connections_total", "Connections closed for passing a limit.");
  Counter& failed_commits = counters("ludus_failed_commits_total", "Commits that failed.").Add({});
  Counter& cpu = counters("process_cpu_seconds_total", "Processor time of all threads.").Add({});
  Histogram& action_time = histogram("ludus_action_seconds", "From taking up an accepted action to its reply.");
  Histogram& commit_time = histogram("ludus_commit_seconds", "Writing and syncing one group commit.");
  std::unordered_map<const games::GameType*, Counter*> actions_by_game;

  Family<Counter>& counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }

  Histogram& histogram(const char* name, const char* help) {
    const Histogram::BucketBoundaries seconds = {0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5};
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, seconds);
  }

  void set(const char* name, const char* help, auto value, const prometheus::Labels& labels = {}) {
    prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add(labels).Set(static_cast<double>(value));
  }
};

Metrics::Metrics(store::Store& store, const store::Backups& backups, const rooms::Rooms& rooms,
                 std::function<net::Traffic()> traffic)
    : families_(std::make_unique<Families>()),
      store_(store),
      backups_(backups),
      rooms_(rooms),
      traffic_(std::move(traffic)) {
  // A series that starts at 0 shows its first event as a rise.
  for (const games::GameType* game : games::catalogue()) {
    families_->actions_by_game[game] = &families_->actions.Add({{"game", game->description().id}});
  }
  for (const char* code : {"bad_token", "internal_error", "rate_limited", "server_full", "storage_failed"}) {
    families_->refusals.Add({{"code", code}});
  }
  for (const char* why : drop_names) families_->drops.Add({{"reason", why}});
  families_->set("ludus_build_info", "The release that is running.", 1, {{"version", LUDUS_VERSION}});
  families_->set("process_start_time_seconds", "When the server started.", std::time(nullptr));

  store.after_each_commit([&families = *families_](Clock::duration time, bool stored) {
    stored ? families.commit_time.Observe(seconds_in(time)) : families.failed_commits.Increment();
  });
}

Metrics::~Metrics() = default;

void Metrics::count_action(const games::GameType& game, Clock::time_point received) {
  families_->actions_by_game.at(&game)->Increment();
  families_->action_time.Observe(seconds_in(Clock::now() - received));
}

void Metrics::count_refusal(const std::string& code) { families_->refusals.Add({{"code", code}}).Increment(); }

void Metrics::count_drop(net::Drop why) {
  families_->drops.Add({{"reason", drop_names.at(static_cast<size_t>(why))}}).Increment();
}

std::string Metrics::text() {
  Families& all = *families_;
  const net::Traffic traffic = traffic_();
  all.set("ludus_connections", "Open connections, HTTP and WebSocket.", traffic.connections);
  all.set("ludus_connection_limit", "The most connections that the server takes.", traffic.connection_limit);
  all.set("ludus_websockets", "Open WebSockets.", traffic.web_sockets);
  all.set("ludus_send_queue_bytes", "Output that clients have not read yet.", traffic.queued_bytes);
  all.set("ludus_rooms", "Open rooms, with each table of a lesson.", rooms_.count());
  all.set("ludus_storage_healthy", "1 while the server can save.", !store_.trouble());
  all.set("ludus_last_backup_timestamp_seconds", "When the newest daily copy was made; 0 if there is none.",
          seconds_in(backups_.last_daily_copy().value_or(WallTime()).time_since_epoch()));

  std::error_code error;
  if (const auto size = std::filesystem::file_size(store_.file(), error); !error) {
    const auto log_size = std::filesystem::file_size(store_.file().string() + "-wal", error);
    all.set("ludus_database_bytes", "The size of the database, with its log.", size + (error ? 0 : log_size));
  }
  if (const auto space = std::filesystem::space(store_.file().parent_path(), error); !error) {
    all.set("ludus_disk_free_bytes", "Free space on the disk of the data folder.", space.available);
  }
  all.set("process_resident_memory_bytes", "Memory in use.", resident_bytes());
  all.cpu.Increment(static_cast<double>(std::clock()) / CLOCKS_PER_SEC - all.cpu.Value());
  return prometheus::TextSerializer().Serialize(all.registry.Collect());
}

}  // namespace ludus::api
