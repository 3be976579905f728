#pragma once

#include <fmt/format.h>

#include "bench/load/play/crowd.hpp"

namespace ludus::load {

inline void print_play(const Counts& counts, const Crowd& crowd) {
  fmt::print("games finished: {}\n", counts.games);
  for (const auto& [game, count] : counts.games_by_id) fmt::print("  {}: {}\n", game, count);
  fmt::print("rooms: {}\nplayers: {}\n", counts.rooms, counts.players);
  fmt::print("actions acknowledged, each in the view once: {}\n", counts.actions);
  fmt::print("actions refused because somebody at a shared table was quicker: {}\n", counts.lost_races);
  fmt::print("returns by token: {}\n", counts.resumptions);
  fmt::print("acknowledged actions sent again, with the first reply and no effect: {}\n", counts.repeats);
  fmt::print("targets drawn, none twice: {}\n", crowd.targets().drawn());
  fmt::print("lists that ran out and were cleared: {}\n", crowd.targets().lists_run_out());
  fmt::print("ranked results, each on its leaderboards once: {}\n", crowd.results().size());
}

}  // namespace ludus::load
