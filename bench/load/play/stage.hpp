#pragma once

#include <array>
#include <map>
#include <set>

#include "bench/load/bots/bot.hpp"
#include "bench/load/play/site.hpp"

namespace ludus::load {

inline constexpr auto game_ids = std::to_array<const char*>({"target-word", "bog", "dracones", "parimpar", "verba"});
inline constexpr auto target_lengths = std::to_array<size_t>({3, 4, 5, 6});

struct Counts {
  size_t players = 0;
  size_t rooms = 0;
  size_t games = 0;
  std::map<std::string, size_t> games_by_id;
  size_t actions = 0;
  size_t lost_races = 0;  // refusals because somebody at a shared table was quicker, or the time had just run out
  size_t resumptions = 0;
  size_t repeats = 0;  // acknowledged actions that were sent again
  size_t in_flight_committed = 0;
  size_t in_flight_not_committed = 0;
  std::set<size_t> kills_with_committed;
  std::set<size_t> kills_with_not_committed;
};

// Adds the lines of an admin route's answer.
Task<> fetch_words(const Site& site, std::string route, std::vector<std::string>& words);

// What all players of a run share.
struct Stage {
  const Site& site;
  Random random;
  std::map<std::string, std::unique_ptr<Bot>> bots;
  Counts counts;
  bool repeats_under_new_keys = false;  // a sabotage
  bool skips_rivals = false;            // see FollowedView

  // Fetches the server's word lists for them.
  Task<> make_bots(size_t mean_bog_words = 8);

  const Bot& bot_for(const Json& view) const { return *bots.at(view.at("game").get<std::string>()); }

  // Raises a fault if play stands still for a minute.
  Task<> watch_progress() const;
};

}  // namespace ludus::load
