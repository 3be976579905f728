#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "server/games/changes.hpp"

namespace ludus::games {

// Time since the deal, less the time that the clock stood still.
using GameTime = std::chrono::milliseconds;

// "1:05". It rounds down, as results and top tens do.
std::string clock_time(GameTime time);

// How much more time than the others a player has.
struct Pace {
  int64_t extra_percent = 0;
  bool is_untimed = false;

  bool is_usual() const { return *this == Pace(); }
  std::optional<GameTime> stretch(GameTime limit) const;
  bool operator==(const Pace&) const = default;
};

// A game's time limit, and each seat's time within it. At the limit the bell rings, and only slower paces play on.
class Timing {
 public:
  // A limit of 0 is none.
  Timing(size_t seats, std::chrono::seconds limit) : seats_(seats), limit_(limit) {}

  // The events that every game takes.
  static Json arrival_event();
  static Json more_time_event(std::chrono::seconds more);
  static Json pace_event(Seat seat, const Pace& pace);
  static Json time_up_event();
  static bool is_own(const Json& event);

  // A game gives it every event. Returns is_own(event).
  bool apply(const Json& event, GameTime at);

  // For a seat that has finished. Gives its playing time.
  GameTime stop(Seat seat, GameTime at);

  // Whether the clock of that pace stopped a seat that has played so long.
  bool has_run_out(Seat seat, GameTime play_time, const Pace& pace = {}) const;

  std::optional<GameTime> deadline() const;
  Json expiry() const;  // a "time_up" event
  std::vector<Seat> stopped_by(const Json& time_up) const;

  size_t seats() const { return seats_.size(); }
  bool has_rung() const { return has_rung_; }
  std::optional<GameTime> limit(const Pace& pace = {}) const;
  GameTime played(Seat seat, GameTime at) const;
  GameTime arrival(Seat seat) const { return seats_[seat].arrival; }
  const Pace& pace(Seat seat) const { return seats_[seat].pace; }
  bool had_time_added(Seat seat) const { return seats_[seat].had_time_added; }

 private:
  struct SeatTime {
    GameTime arrival{};
    Pace pace;
    bool is_playing = true;
    bool had_time_added = false;
  };

  std::vector<SeatTime> seats_;
  GameTime limit_;
  GameTime added_{};
  bool has_rung_ = false;
};

}  // namespace ludus::games
