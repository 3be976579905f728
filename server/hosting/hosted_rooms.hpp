#pragma once

#include "server/hosting/host.hpp"
#include "server/rooms/rooms.hpp"

namespace ludus::hosting {

inline constexpr size_t max_listed_rooms = 200;
inline constexpr size_t max_game_bytes = size_t{512} * 1024 * 1024;  // of all hosted rooms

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

// Makes an entry of the room list.
Json summary_of(const rooms::Room& room, const Seating& seating, const games::Options& options, Phase phase);

// Opens, finds and lists the rooms that players host, and keeps them within the server's limits.
class HostedRooms {
 public:
  // Restores the stored ones. Throws StorageError.
  HostedRooms(rooms::Rooms& rooms, const RoomSettings& settings);
  HostedRooms(const HostedRooms&) = delete;
  HostedRooms& operator=(const HostedRooms&) = delete;

  Competition& competition() { return competition_; }
  TopTens& top_tens() { return competition_.top_tens; }

  // These throw a Refusal, or put the player in the room.
  SlowRequest create(PlayerPtr player, NewRoom request);
  rooms::Room& join(const PlayerPtr& player, std::string_view code, Wish wish) const;

  // Adds the rooms that are not private to a list, those that are easiest to join first.
  Json list(Json summaries) const;

  void tick();

  // Closes rooms until their games take no more than this. Those go first that hold the most for each person who is
  // there, so whoever fills the server loses their own rooms.
  void keep_games_within(size_t bytes) const;

 private:
  std::vector<rooms::Room*> open_rooms() const;
  bool close_an_abandoned_room() const;

  rooms::Rooms& rooms_;
  Competition competition_;
  rooms::MakeDirector make_director_;
  size_t max_rooms_;
  Instant last_weighed_;
};

}  // namespace ludus::hosting
