#pragma once

#include "server/hosting/guests.hpp"
#include "server/hosting/ranked_director.hpp"

namespace ludus::hosting {

inline constexpr std::chrono::seconds wait_for_absent_host{30};
inline constexpr std::chrono::minutes wait_for_last_players{1};

// Directs a room that a player has opened. It finds the room a host, seats those who wait, and closes it when nobody
// comes. Host has the orders that the host can give.
class HostDirector final : public RankedDirector {
 public:
  static constexpr const char* name = "host";

  HostDirector(rooms::Room& directed, Competition& shared);

  // Says whether the room is open, and has a host.
  static bool directs(const rooms::Room& room) { return room.seating().is_open && room.seating().director == name; }

  using RankedDirector::competition;

  const std::string& name_in_charge(const Seating& seating) const override;
  void append_shared_fields(std::string& text, const RoomState& state) const override;
  void append_own_fields(std::string& text, const RoomState& state, const Player& viewer,
                         std::optional<Seat> seat) const override;
  void read_notes(const Json& stored, Seating& seating) const override;
  void after_departure(Seating& seating) const override;
  void tick() override;
  bool is_calm() const override;

 private:
  bool has_somebody_returned() const;
  void welcome_back() const;
  void replace_missing_host();

  std::optional<Instant> host_missed_since_;
};

}  // namespace ludus::hosting
