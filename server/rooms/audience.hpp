#pragma once

#include "server/rooms/views.hpp"

namespace ludus::rooms {

inline constexpr Millis standings_interval{1000};

// Tells a connected player that they are not in the room.
void push_left(Player& player, std::string_view code, LeaveReason reason, std::string_view message);

// Keeps the views of a room's connected people in step with its stored state.
class Audience {
 public:
  explicit Audience(Room& room) : room_(room) {}

  // In a big room, these hold back what tells of the others' progress, and `send` plans its sending.
  games::Changes begin_changes();
  void send(const games::Changes& changes, const Player* except = nullptr);

  // Somebody has finished, and others play on.
  void describe_results(games::Changes& changes);

  void send_view(Player& player) const;
  void send_views();
  void send_clock();
  void say_farewell(const Change& change) const;

  bool holds_standings() const { return !held_.empty(); }
  void send_standings_if_due();

 private:
  void push_view(Player& player, Views& views, std::optional<Seat> seat) const;

  Room& room_;
  games::HeldPatches held_;
  Instant standings_sent_{};
  bool is_sending_planned_ = false;
};

}  // namespace ludus::rooms
