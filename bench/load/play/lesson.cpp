#include "bench/load/play/lesson.hpp"

#include <fmt/format.h>

#include "bench/load/figures.hpp"

namespace ludus::load {
namespace {

constexpr size_t class_size = 30;

}  // namespace

Task<> Lesson::open() {
  Json settings;
  settings["name"] = "Bots";
  const Json made = co_await stage_.site.json("POST", "/classes", settings);
  const std::string route = fmt::format("/classes/{}/lessons", made.at("id").get<std::string>());
  const Json lesson = co_await stage_.site.json("POST", route);
  code_ = lesson.at("code");
  while (pupils_.size() < class_size) co_await pupils_.emplace_back(stage_).join(code_);
}

Task<Lesson::Times> Lesson::play(Clock::duration time) {
  Times times;
  for (const char* game : game_ids) co_await play_activity(game, time / std::ssize(game_ids), times);
  co_return times;
}

Task<> Lesson::play_activity(std::string game, Clock::duration time, Times& times) {
  const std::string route = fmt::format("/lessons/{}/activity", code_);
  Json activity;
  activity["options"] = Json::object();
  if (game == "target-word") activity["options"]["reuse_words"] = true;
  activity["game"] = std::move(game);
  const Clock::time_point asked = Clock::now();
  co_await stage_.site.json("POST", route, activity);
  ++round_;
  for (Player& pupil : pupils_) co_await pupil.await_round(round_);
  times.starts.push_back(ms_since(asked));

  std::vector<Task<>> tasks;
  for (Player& pupil : pupils_) tasks.push_back(keep_moving(pupil, Clock::now() + time, times));
  Player latecomer(stage_);
  tasks.push_back(come_late(latecomer, times));
  co_await all_of(std::move(tasks));
  co_await stage_.site.json("DELETE", route);
  co_await latecomer.leave();
}

Task<> Lesson::keep_moving(Player& pupil, Clock::time_point end, Times& times) {
  while (true) {
    const Clock::time_point due = Clock::now() + std::chrono::microseconds(stage_.random.below(2'000'000));
    co_await sleep_for(std::min(due, end) - Clock::now());
    if (due >= end) break;
    if (!pupil.has_turn()) continue;
    co_await pupil.act(pupil.choose_action());
    times.moves.push_back(ms_since(due));
  }
}

Task<> Lesson::come_late(Player& pupil, Times& times) const {
  const Clock::time_point came = Clock::now();
  co_await pupil.join(code_);
  times.joins.push_back(ms_since(came));
}

}  // namespace ludus::load
