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

  // In a lesson, where the player is a pupil.
  std::optional<std::string> class_id;
  std::optional<int64_t> lesson;
  std::optional<int64_t> activity;
  std::optional<std::string> device;
  std::optional<int64_t> full_score;  // these two where extra time made a difference
  std::optional<Millis> full_play_time;
};

// If the seat already has a result, its scores, outcome and device are brought up to date.
void save_result(Database& database, const ResultRow& result);
void delete_result(Database& database, int64_t game, int64_t seat);

// With a class, only the tables of that class count.
bool is_on_a_table(Database& database, int64_t id, const std::optional<std::string>& class_id, bool only_public);
void take_off_tables(Database& database, int64_t id);

// Notes the places that these results have in the all-time top tens of their boards. All must be saved first, since
// they may push each other out.
void note_board_ranks(Database& database, std::span<const ResultRow> results);

struct Places {
  std::optional<int64_t> board;
  std::optional<int64_t> overall;
};

// Those places for a game, by seat.
using BoardRanks = std::map<size_t, Places>;
BoardRanks load_board_ranks(Database& database, int64_t game);

}  // namespace ludus::store
