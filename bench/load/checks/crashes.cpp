#include <thread>

#include "bench/load/checks/checks.hpp"
#include "bench/load/checks/report.hpp"
#include "bench/load/own_database.hpp"

namespace ludus::load {
namespace {

class CrashCheck {
 public:
  CrashCheck(OwnServer& server, uint64_t seed, const CrashSettings& settings)
      : server_(server),
        settings_(settings),
        moments_(Random::seeded(seed)),
        stage_{.site = server.site(),
               .random = Random::seeded(moments_.next()),
               .repeats_under_new_keys = settings.sabotage == Sabotage::new_keys},
        crowd_(stage_, {.parties = settings.parties, .largest_room = settings.largest_room}) {}

  Task<> run() {
    start_server();
    co_await stage_.make_bots();
    spawn(stage_.watch_progress());
    std::vector<Task<>> tasks;
    tasks.push_back(crowd_.play());
    tasks.push_back(kill_in_rounds());
    co_await all_of(std::move(tasks));

    co_await sabotage_books();
    server_.kill();
    start_server();
    co_await crowd_.audit();
    server_.stop();
    audit_database(server_.database());
    print();
  }

 private:
  Clock::duration up_to(Clock::duration longest) { return longest * static_cast<int64_t>(moments_.below(1000)) / 1000; }

  void start_server() {
    const Clock::time_point began = Clock::now();
    server_.start(no_rate_limit);
    start_up_time_ = Clock::now() - began;
  }

  Task<> kill_in_rounds() {
    for (size_t round = 1; round <= settings_.rounds; ++round) {
      // Counting actions makes a round the same amount of play on any machine.
      const size_t due = stage_.counts.actions + settings_.most_actions / 10 +
                         moments_.below(settings_.most_actions - settings_.most_actions / 10);
      while (stage_.counts.actions < due) co_await sleep_for(std::chrono::milliseconds(1));
      co_await sleep_for(up_to(std::chrono::milliseconds(10)));
      server_.kill();
      if (settings_.sabotage == Sabotage::old_database) swap_database(round);

      if (round % 4 == 2) kill_in_start_up();
      start_server();
      if (round % 4 == 3) co_await kill_in_recovery();
    }
    crowd_.stop();
  }

  void kill_in_start_up() {
    server_.launch(no_rate_limit);
    std::this_thread::sleep_for(up_to(start_up_time_));
    server_.kill();
    ++start_up_kills_;
  }

  // While the players are coming back, and sending their actions again.
  Task<> kill_in_recovery() {
    const size_t due = stage_.counts.resumptions + 1 + moments_.below(settings_.parties / 2);
    while (stage_.counts.resumptions < due) co_await sleep_for(std::chrono::microseconds(100));
    server_.kill();
    ++recovery_kills_;
    start_server();
  }

  void swap_database(size_t round) const {
    const std::filesystem::path copy = server_.data_folder().replace_filename("older");
    if (round == 1) std::filesystem::copy(server_.data_folder(), copy);
    if (round != 2) return;
    std::filesystem::remove_all(server_.data_folder());
    std::filesystem::rename(copy, server_.data_folder());
  }

  Task<> sabotage_books() const {
    const Site& site = server_.site();
    if (settings_.sabotage == Sabotage::cleared_marks) {
      for (const size_t length : target_lengths) {
        co_await site.json("DELETE", fmt::format("/admin/targets/{}/marks", length));
      }
    }
    if (settings_.sabotage != Sabotage::struck_result) co_return;
    const Json list = co_await site.json("GET", "/leaderboards");
    for (const Json& board : list.at("boards")) {
      const Json page = co_await site.json("GET", "/leaderboards/" + board.at("id").get<std::string>());
      if (page.at("entries").empty()) continue;
      co_await site.json("DELETE", "/admin/results/" + to_text(page.at("entries").front().at("id")));
      break;
    }
  }

  void print() const {
    const Counts& counts = stage_.counts;
    std::set<size_t> with_any = counts.kills_with_committed;
    with_any.insert(counts.kills_with_not_committed.begin(), counts.kills_with_not_committed.end());
    fmt::print("kills: {} in play, {} in start-up, {} while the players came back\n", settings_.rounds, start_up_kills_,
               recovery_kills_);
    fmt::print("kills that caught actions in flight: {}\n", with_any.size());
    fmt::print("  already committed: {} actions, in {} kills\n", counts.in_flight_committed,
               counts.kills_with_committed.size());
    fmt::print("  not committed: {} actions, in {} kills\n", counts.in_flight_not_committed,
               counts.kills_with_not_committed.size());
    print_play(counts, crowd_);
    fmt::print("the database is sound, and holds no game that no room shows\n");
  }

  OwnServer& server_;
  CrashSettings settings_;
  Random moments_;
  Stage stage_;
  Crowd crowd_;
  Clock::duration start_up_time_{};
  size_t start_up_kills_ = 0;
  size_t recovery_kills_ = 0;
};

}  // namespace

void check_crashes(OwnServer& server, uint64_t seed, const CrashSettings& settings) {
  CrashCheck check(server, seed, settings);
  run(check.run());
}

}  // namespace ludus::load
