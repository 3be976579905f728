#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

struct ResultRow {
  int64_t game = 0;
  int64_t seat = 0;
  std::optional<std::string> player;
  std::string name;
  std::string board;
  std::optional<std::string> overall_board;
  int64_t score = 0;
  int64_t sort_key = 0;
  Millis play_time{};
  std::string outcome;
  bool ranked = false;
  WallTime at{};
  bool is_timed_from_deal = false;  // the playing time is then at least the time since the game started
  bool was_secret = false;          // so if it is stored already, it is on no table yet

  // These are set in a lesson, where the player is a pupil.
  std::optional<std::string> class_id;
  std::optional<int64_t> lesson;
  std::optional<int64_t> activity;
  std::optional<std::string> device;
  std::optional<int64_t> full_score;  // these two where extra time made a difference
  std::optional<Millis> full_play_time;
};

// If the seat already has a result, its scores, outcome and device are brought up to date. A result that is
// neither ranked nor of a lesson is not stored, since nothing would read it.
void save_result(Database& database, const ResultRow& result);
void delete_result(Database& database, int64_t game, int64_t seat);

// With a class, only the tables of that class count.
bool is_on_a_table(Database& database, int64_t id, const std::optional<std::string>& class_id, bool only_public);
void take_off_tables(Database& database, int64_t id);

// Deletes up to `most` results from outside lessons that are not among the `latest` results, oldest first. The best
// results of the first `leaders` players on each of the boards stay.
struct ResultLimit {
  int64_t latest = 1'000'000;
  int64_t leaders = 1000;
};
void drop_old_results(Database& database, const ResultLimit& limit, std::span<const std::string> boards, int64_t most);

struct Places {
  std::optional<int64_t> board;
  std::optional<int64_t> overall;

  bool operator==(const Places&) const = default;
};

// The places that a game's results now have in the all-time top tens, by seat. A seat without one is left out.
using BoardRanks = std::map<size_t, Places>;
BoardRanks load_board_ranks(Database& database, int64_t game);
std::map<int64_t, BoardRanks> load_board_ranks(Database& database, std::span<const int64_t> games);

}  // namespace ludus::store
