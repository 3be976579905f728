#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "server/rooms/room.hpp"

namespace ludus::rooms {

inline constexpr Millis tick_interval{100};
inline constexpr std::chrono::seconds clock_save_interval{2};
inline constexpr size_t max_listed_rooms = 200;

struct NewRoom {
  std::string_view game;
  Json options = Json::object();
  bool is_private = false;
  bool watch = false;
};

// All rooms, and the moves of players between them. Requests throw a Refusal, as a Room's do.
class Rooms {
 public:
  // Rebuilds the stored rooms. Throws StorageError.
  Rooms(Runtime& runtime, store::Store& store, size_t max_rooms);
  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;

  Players& players() { return players_; }
  TargetLists& targets() { return targets_; }
  size_t count() const { return by_code_.size(); }

  Room& create(const PlayerPtr& player, const NewRoom& request);
  Room& join(const PlayerPtr& player, std::string_view code, bool watch);

  // The rooms that are not private, those that are easiest to join first.
  Json list() const;

  // Lets time act on the rooms. Call it every tick_interval.
  void tick();
  void save_clocks();

 private:
  Players players_;
  TargetLists targets_;
  Services services_;
  size_t max_rooms_;
  std::unordered_map<std::string, std::shared_ptr<Room>> by_code_;
  Instant last_save_;
};

}  // namespace ludus::rooms
