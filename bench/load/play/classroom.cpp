#include "bench/load/play/classroom.hpp"

#include <ranges>

#include "bench/load/figures.hpp"

namespace ludus::load {
namespace {

constexpr size_t rooms_opened_together = 32;

}  // namespace

Task<> Classroom::open() {
  while (players_.size() < plan_.players) players_.emplace_back(stage_);
  Player& host = players_.front();
  co_await host.create_room(plan_.game, plan_.options);
  ++stage_.counts.rooms;
  for (Player& player : players_) co_await player.join(host.view().at("code"));
  const bool has_started = co_await host.start_round(1);
  if (!has_started) fault("the targets have run out");
  for (Player& player : players_) co_await player.await_round(1);
}

// The seats are spread evenly over the interval, so that in a game of turns each is due in its turn. A room begins
// anywhere in it, or all the hosts would start their rematches in the same instant.
Task<> Classroom::play(Pace& pace) {
  if (pace.interval.count() == 0) return hurry(pace);
  const Clock::duration step = pace.interval / std::ssize(players_);
  Clock::time_point due = Clock::now() + pace.interval * static_cast<int64_t>(stage_.random.below(1000)) / 1000;
  std::vector<Task<>> tasks;
  for (Player& player : players_) {
    tasks.push_back(keep_pace(player, due, pace));
    due += step;
  }
  return all_of(std::move(tasks));
}

Task<> Classroom::keep_pace(Player& player, Clock::time_point due, Pace& pace) {
  for (; due < pace.end; due += pace.interval) {
    co_await sleep_for(due - Clock::now());
    co_await player.connection().online();
    pace.late_ms.push_back(ms_since(due));
    co_await take_step(player, due, pace);
    pace.arrival_ms.push_back(ms_since(due + player.connection().time_since_last_data()));
  }
}

// It ends only with a game, so that starts and finishes count in their true share.
Task<> Classroom::hurry(Pace& pace) {
  Player& host = players_.front();
  while (true) {
    const int64_t round = host.view().at("round");
    std::vector<Task<>> tasks;
    for (Player& player : players_) tasks.push_back(player.play_round(round, Player::never_gives_up));
    co_await all_of(std::move(tasks));
    if (Clock::now() >= pace.end) break;
    co_await start_next_game(Clock::now(), pace);
  }
}

Task<> Classroom::take_step(Player& player, Clock::time_point due, Pace& pace) {
  if (player.view().at("phase") == "finished") last_ends_seen_[&player] = player.view().at("round");
  if (player.is_playing()) {
    co_await player.act(player.choose_action());
    pace.action_ms.push_back(ms_since(due));
  } else if (&player == &players_.front() && have_all_seen_the_end()) {
    co_await start_next_game(due, pace);
  } else {
    co_await player.look_up("ping");
    pace.ping_ms.push_back(ms_since(due));
  }
}

// Until they have, a late action could land in the next game.
bool Classroom::have_all_seen_the_end() const {
  const int64_t round = players_.front().view().at("round");
  return std::ranges::count(last_ends_seen_ | std::views::values, round) == std::ssize(players_);
}

Task<> Classroom::start_next_game(Clock::time_point due, Pace& pace) {
  Player& host = players_.front();
  ++stage_.counts.games;
  ++stage_.counts.games_by_id[plan_.game];
  const bool has_started = co_await host.start_round(host.view().at("round").get<int64_t>() + 1);
  if (!has_started) fault("the targets have run out");
  pace.rematch_ms.push_back(ms_since(due));
}

Task<> Classroom::all_online() {
  for (Player& player : players_) co_await player.connection().online();
}

Task<> open_all(Stage& stage, std::vector<Classroom::Plan> plans, std::list<Classroom>& rooms) {
  while (!plans.empty()) {
    std::vector<Task<>> tasks;
    for (; !plans.empty() && tasks.size() < rooms_opened_together; plans.pop_back()) {
      tasks.push_back(rooms.emplace_back(stage, std::move(plans.back())).open());
    }
    co_await all_of(std::move(tasks));
  }
}

Task<> play_all(std::list<Classroom>& rooms, Classroom::Pace& pace) {
  std::vector<Task<>> tasks;
  for (Classroom& room : rooms) tasks.push_back(room.play(pace));
  return all_of(std::move(tasks));
}

}  // namespace ludus::load
