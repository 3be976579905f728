#pragma once

#include <unordered_map>

#include "server/rooms/room.hpp"

namespace ludus::rooms {

inline constexpr Millis tick_interval{100};
inline constexpr std::chrono::seconds clock_save_interval{2};

// All rooms, whoever directs them.
class Rooms {
 public:
  // The constructor and the next two throw StorageError. Whoever makes directors of one name restores their rooms, and
  // start-up then checks that no room is left over.
  Rooms(Runtime& runtime, store::Store& store, words::WordBank& words);
  void restore(const std::string& director, const MakeDirector& make_director);
  void require_all_restored() const;

  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;

  Services& services() { return services_; }
  Players& players() { return players_; }
  const auto& all() const { return by_key_; }
  size_t count() const { return by_key_.size(); }

  // It takes a code as somebody typed it, and gives null if there is no such room.
  Room* find(std::string_view code) const;
  Room& at(const std::string& key) const { return *by_key_.at(key); }

  // The caller goes on to seat people in the new room.
  std::string unused_code() const;
  Room& add(const std::string& key, const MakeDirector& make_director);

  // These track the networks from which somebody has shown that they know a code. They are kept in memory only.
  bool is_known_to(const std::string& code, const std::string& network) const;
  void make_known_to(const std::string& code, const std::string& network);

  // Approves or rejects a proposed word, also in the games that are waiting for it.
  void rule_on(const std::string& word, bool is_approved);

  // Call it every tick_interval.
  void tick();
  void save_clocks();

  // While the server sleeps its clocks stand still, but those that the clients show run on.
  void resend_clocks();

 private:
  struct Unrestored {
    store::RoomRow row;
    Json seating;
    std::vector<store::JournalRow> moves;
  };

  Players players_;
  Services services_;
  std::multimap<std::string, Unrestored> unrestored_;  // by director
  std::unordered_map<std::string, std::shared_ptr<Room>> by_key_;
  std::unordered_map<std::string, std::vector<std::string>> networks_by_code_;
  bool was_healthy_ = true;
  Instant last_save_;
};

}  // namespace ludus::rooms
