#pragma once

#include "bench/load/own_server.hpp"

// Each check starts the server, prints what it measured, and throws at the first fault.
namespace ludus::load {

// A fault made on purpose, to show that a check notices it.
enum class Sabotage { none, old_database, new_keys, cleared_marks, struck_result };

struct CrashSettings {
  size_t rounds = 200;
  size_t parties = 32;
  size_t largest_room = 30;
  size_t most_actions = 2000;  // in a round
  Sabotage sabotage = Sabotage::none;
};

struct MemorySettings {
  size_t games = 100'000;
  size_t parties = 48;
  bool abandons_rooms = false;
};

struct CrowdingSettings {
  size_t seconds = 10;  // of each case
  size_t connection_limit = 10'000;
  size_t earlier_games = 3000;
  size_t slowest_ms = 100;
  std::vector<std::string> cases;  // all, if it is empty
};

void check_crashes(OwnServer& server, uint64_t seed, const CrashSettings& settings);
void check_memory(OwnServer& server, uint64_t seed, const MemorySettings& settings);
void check_crowding(OwnServer& server, uint64_t seed, const CrowdingSettings& settings);

}  // namespace ludus::load
