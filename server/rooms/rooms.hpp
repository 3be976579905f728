#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "server/rooms/room.hpp"

namespace ludus::rooms {

inline constexpr Millis tick_interval{100};
inline constexpr std::chrono::seconds clock_save_interval{2};
inline constexpr size_t max_listed_rooms = 200;
inline constexpr size_t max_game_bytes = size_t{512} * 1024 * 1024;  // of all rooms outside lessons

struct RoomSettings {
  size_t max_rooms = 20'000;
  bool solo = false;  // the players own the server
};

struct NewRoom {
  std::string game;
  Json options = Json::object();
  bool is_private = false;
  bool watch = false;
};

// All rooms, and the moves of players between them. Requests throw a Refusal, as a Room's do.
class Rooms {
 public:
  // Rebuilds the stored rooms. Throws StorageError.
  Rooms(Runtime& runtime, store::Store& store, words::WordBank& words, const RoomSettings& settings);
  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;

  Players& players() { return players_; }
  TopTens& top_tens() { return top_tens_; }
  const auto& all() const { return by_code_; }
  size_t count() const { return by_code_.size(); }

  // By a code as somebody typed it. A lesson's code gives its hall.
  Room* find(std::string_view code) const;

  // For lessons, which the limit on rooms does not stop: it would let a pupil keep them from opening.
  std::string unused_code() const;
  Room& add(const std::string& key);
  Room& at(const std::string& key) const { return *by_code_.at(key); }

  Room& create(const PlayerPtr& player, const NewRoom& request, const games::Library& with_list);
  Room& join(const PlayerPtr& player, std::string_view code, Wish wish);

  // Approves or rejects a proposed word, also in the games that are waiting for it.
  void rule_on(const std::string& word, bool is_approved);

  // Adds the rooms that are not private to a list, those that are easiest to join first.
  Json list(Json summaries) const;

  // Lets time act on the rooms. Call it every tick_interval.
  void tick();
  void save_clocks();

  // For when the server has slept: its clocks stood still, but those that the clients show ran on.
  void resend_clocks();

  // Closes rooms outside lessons until their games take no more than this. Those go first that hold the most for each
  // person who is there, so whoever fills the server loses their own rooms.
  void keep_games_within(size_t bytes);

 private:
  bool close_an_abandoned_room();

  Players players_;
  TopTens top_tens_;
  BoardsInPlay boards_in_play_;
  Services services_;
  size_t max_rooms_;
  std::unordered_map<std::string, std::shared_ptr<Room>> by_code_;
  bool was_healthy_ = true;
  Instant last_save_;
};

}  // namespace ludus::rooms
