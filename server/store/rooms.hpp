#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

struct ClockRow {
  int64_t game = 0;
  Millis game_time{};
  WallTime attended{};
};

struct RoomRow {
  std::string code;
  std::string seating;  // JSON, in the column `roster`
  std::string retries;  // empty until a game has finished
  ClockRow clock;
};

struct GameRow {
  int64_t id = 0;
  std::string type;
  std::string room;
  std::string options;
  WallTime started{};
};

// An accepted action's key, and the reply that a retry gets.
struct Retry {
  std::string player;
  std::string key;
  std::string reply;
};

struct JournalRow {
  int64_t id = 0;
  int64_t game = 0;
  Millis game_time{};
  std::string events;
  std::optional<Retry> retry;

  size_t bytes() const {
    return events.size() + (retry ? retry->player.size() + retry->key.size() + retry->reply.size() : 0);
  }
};

// The highest ids in use. The main thread hands out later ones, so that it never waits for the writer.
struct LastIds {
  int64_t game = 0;
  int64_t journal = 0;
};

void save_seating(Database& database, const std::string& code, const std::string& seating);
void save_clock(Database& database, const std::string& code, const ClockRow& clock);
void save_retries(Database& database, const std::string& code, const std::string& retries);
void delete_room(Database& database, const std::string& code);

void insert_game(Database& database, const GameRow& game);
void append_journal(Database& database, const JournalRow& row);

// Turns the game's journal rows into its record, or adds them to the one that it has.
void finish_game(Database& database, int64_t game, const std::vector<int64_t>& journal_ids, WallTime finished);

// Call it for a finished game that its room has stopped showing. Nothing else reads a record.
void delete_game(Database& database, int64_t game);

std::vector<RoomRow> load_rooms(Database& database);
std::map<int64_t, std::vector<JournalRow>> load_journal_by_game(Database& database);
std::string load_record(Database& database, int64_t game);
LastIds load_last_ids(Database& database);

}  // namespace ludus::store
