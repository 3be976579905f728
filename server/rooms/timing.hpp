#pragma once

#include "server/games/game.hpp"

namespace ludus::rooms {

using games::GameTime;
using games::Seat;

inline constexpr std::chrono::seconds wait_for_absent_player{30};

// For each seat, since when its player has been disconnected.
using Absences = std::span<const std::optional<GameTime>>;

// How much more time than the others a player has.
struct Pace {
  int64_t extra_percent = 0;
  bool is_untimed = false;

  bool is_usual() const { return *this == Pace(); }
  std::optional<GameTime> stretch(GameTime limit) const;
  bool operator==(const Pace&) const = default;
};

// Keeps the time limit of a game or of its turns, and each seat's time within it. After a game's limit, only slower
// paces play on. Its events are stored among those of the game, so they replay.
class Timing {
 public:
  Timing() = default;
  explicit Timing(const games::Game& dealt);

  static games::Event more_time_event(std::chrono::seconds more);
  static games::Event pace_event(Seat seat, const Pace& pace);
  static games::Event time_up_event();  // for everybody

  // Reads a JSON array of its own events and the game's.
  static games::Events read_events(const Json& stored, const games::GameType& type);

  // Every event after the deal goes through here. The game is given its own, and is told what the others mean for it.
  void apply(games::Game& game, const games::Event& event, GameTime at, games::Changes* changes = nullptr);

  // These give when somebody's time next runs out, and the event that says so.
  std::optional<GameTime> deadline(const games::Game& game, Absences absences) const;
  games::Event expiry(const games::Game& game) const;

  // These give the limit of the game, and of the turn or else the game.
  std::optional<GameTime> limit(const Pace& pace = {}) const;
  std::optional<GameTime> shown_limit(const games::Game& game) const;

  // Says whether the clock of that pace stopped a seat that has played so long.
  bool has_run_out(Seat seat, GameTime play_time, const Pace& pace = {}) const;

  size_t seats() const { return times_.size(); }
  bool is_time_up() const { return is_time_up_; }
  GameTime played(Seat seat, GameTime at) const { return times_[seat].played_by(at); }
  GameTime arrival(Seat seat) const { return times_[seat].arrival; }
  const Pace& pace(Seat seat) const { return allowances_[seat].pace; }
  bool had_time_added(Seat seat) const { return allowances_[seat].had_time_added; }

 private:
  struct Allowance {
    Pace pace;
    bool had_time_added = false;
  };

  void add_seats(const games::Game& game, GameTime at);
  void add_time(const games::Game& game, GameTime more);
  void set_end(Seat seat) { times_[seat].end = limit(pace(seat)).value_or(GameTime::max()); }

  std::vector<games::SeatTime> times_;
  std::vector<Allowance> allowances_;
  GameTime limit_{};
  GameTime added_{};
  size_t lengthened_turn_ = 0;  // in a game of turns, the one that `added_` is for
  bool is_time_up_ = false;
};

}  // namespace ludus::rooms
