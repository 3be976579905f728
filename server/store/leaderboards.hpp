#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

inline constexpr int64_t top_ten_size = 10;

// The board of a class's results on its syllabus. They are never public.
inline std::string board_with_settings(const std::string& board, const std::string& settings) {
  return board + '/' + settings;
}
inline bool has_settings(const std::string& board) { return board.find('/') != std::string::npos; }

// Where a page of a leaderboard starts. It pins the table as it stood at the first page.
struct Bookmark {
  WallTime since{};
  int64_t newest_id = INT64_MAX;
  int64_t entries_before = 0;
  int64_t after_id = 0;  // the last result of the page before; 0 on the first page
  int64_t after_key = INT64_MIN;
  int64_t after_play_ms = 0;
  int64_t after_at = 0;
};

struct LeaderboardQuery {
  std::string board;
  bool is_overall = false;
  std::optional<std::string> class_id;  // nothing for the public table
  bool best_per_player = true;
  int64_t limit = top_ten_size;
  Bookmark from;
  WallTime until = WallTime::max();  // the end of the period
};

struct LeaderboardEntry {
  int64_t id = 0;
  int64_t rank = 0;
  std::string name;  // on a public table, never a rude one
  int64_t score = 0;
  Millis play_time{};
  WallTime at{};
};

struct LeaderboardPage {
  std::vector<LeaderboardEntry> entries;
  std::optional<Bookmark> next;
};

LeaderboardPage read_leaderboard(Database& database, const LeaderboardQuery& query);

// The ids of the first players' best results of all time. The class is empty for the public table.
std::vector<int64_t> read_leaders(Database& database, const std::string& class_id, const std::string& board,
                                  int64_t count);

// The player's best result in the query's period, with its place among all players' bests. It is for a public table.
std::optional<LeaderboardEntry> read_rank(Database& database, const LeaderboardQuery& query, const std::string& player);

}  // namespace ludus::store
