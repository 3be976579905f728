#pragma once

#include "bench/load/own_server.hpp"

// Each benchmark starts the server, and prints what it measured. It throws at a wrong answer, never at a slow one.
namespace ludus::load {

struct MovesSettings {
  std::vector<size_t> rooms{100, 1000};
  size_t rounds = 5;
  size_t seconds = 10;
  size_t warm_up = 2;
  std::string peer;  // none, if it is empty
};

struct DistrictSettings {
  size_t players = 10'000;
  size_t seconds = 300;
  size_t pace_ms = 5000;
  std::string slow_disk;
};

struct RoomSizeSettings {
  size_t seconds = 10;
  std::vector<std::string> cases;  // all, if it is empty
};

struct LeaderboardSettings {
  std::vector<size_t> results{100'000, 1'000'000};
  size_t results_each = 50;
  size_t seconds = 10;
};

void measure_moves(OwnServer& server, uint64_t seed, const MovesSettings& settings);
void measure_district(OwnServer& server, uint64_t seed, const DistrictSettings& settings);
void measure_room_size(OwnServer& server, uint64_t seed, const RoomSizeSettings& settings);
void measure_leaderboards(OwnServer& server, uint64_t seed, const LeaderboardSettings& settings);

}  // namespace ludus::load
