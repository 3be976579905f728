#pragma once

#include <algorithm>
#include <chrono>
#include <span>
#include <string>
#include <variant>

#include "server/games/changes.hpp"

// What a game and its room tell each other about time. The room keeps the clocks.
namespace ludus::games {

// Time since the deal, less the time that the clock stood still.
using GameTime = std::chrono::milliseconds;

// "1:05". It rounds down, as results and top tens do.
std::string clock_time(GameTime time);

// In a game of turns, the one that is being played.
struct Turn {
  Seat seat = 0;
  size_t number = 0;
  GameTime started{};
  GameTime length{};  // at the usual pace; 0 for no limit
};

// When a seat's time began, and when it runs out.
struct SeatTime {
  GameTime arrival{};
  GameTime end = GameTime::max();

  // The end is noticed a moment late, which must not count as playing time.
  GameTime played_by(GameTime at) const { return std::max(std::min(at, end) - arrival, GameTime()); }
};

// When an event happens.
struct Moment {
  GameTime at{};
  std::span<const SeatTime> seats;

  GameTime played(Seat seat) const { return seats[seat].played_by(at); }
};

// The seat's time has run out: that of its turn in a game of turns, and otherwise that of its game.
struct TimeUp {
  Seat seat = 0;
  bool is_away = false;  // its turn ends early, as its player has long been disconnected
};

// A player who has been given more time than the others must not lose points by using it.
struct PaceChange {
  Seat seat = 0;
  bool is_usual = true;
};

// The room makes these from its own events, so they are not stored.
using Notice = std::variant<TimeUp, PaceChange>;

}  // namespace ludus::games
