#pragma once

#include "server/rooms/journal.hpp"
#include "server/rooms/stopwatch.hpp"

namespace ludus::rooms {

inline constexpr std::chrono::hours longest_game{12};
inline constexpr std::chrono::hours wait_for_anybody{24};
inline constexpr std::chrono::minutes wait_after_restart{10};

// A room's game time, and when its people were last there. It follows the stored state.
class RoomClock {
 public:
  RoomClock(Services& services, const Journal& journal)
      : services_(services), journal_(journal), attended_(services.runtime.wall_time()) {}

  // A game whose deal is still being committed is at its start.
  GameTime game_time() const { return journal_.is_deal_stored() ? read() : GameTime(); }
  bool is_running() const { return stopwatch_.is_running(); }

  // It runs, and no change that is waiting to be stored will stop it.
  bool is_time_passing() const;
  std::optional<GameTime> deadline() const;

  // The stopwatch starts or stops as the stored state demands. Returns whether it did.
  bool update();
  void reset();

  void note_absences();
  void note_attendance() { attended_ = services_.runtime.wall_time(); }
  Millis time_unattended() const { return services_.runtime.wall_time() - attended_; }

  // These give the `clock` of a view: for somebody in that seat, for all as a patch, and by the working state.
  std::string view(std::optional<Seat> seat) const;
  void describe(games::Changes& changes) const;
  Json working_view() const;

  void save();
  void restore(const store::ClockRow& row, GameTime last_move);

 private:
  GameTime read() const { return stopwatch_.read(services_.runtime.now()); }

  Services& services_;
  const Journal& journal_;
  Stopwatch stopwatch_;
  std::vector<std::optional<GameTime>> absences_;
  WallTime attended_;
  std::shared_ptr<store::ClockRow> saved_ = std::make_shared<store::ClockRow>();  // its write may outlast the room
};

}  // namespace ludus::rooms
