#pragma once

#include <vector>

#include "server/games/game.hpp"

namespace ludus::school {

inline constexpr std::chrono::seconds silence_until_idle{45};
inline constexpr int refusals_until_stuck = 5;

// Notices who at a table has stopped trying, or keeps being refused. A game knows neither. It is not stored.
class Attention {
 public:
  void note_try(games::Seat seat) { of(seat) = {.refusals = of(seat).refusals + 1}; }
  void note_accepted(games::Seat seat) { of(seat) = {}; }

  // Silence counts only while it is that seat's move.
  void pass_time(const games::Game& game, games::GameTime now) {
    const games::GameTime passed = now - std::exchange(last_time_, now).value_or(now);
    for (games::Seat seat = 0; seat < game.seats(); ++seat) {
      if (game.awaits(seat)) of(seat).silence += passed;
    }
  }

  bool is_idle(games::Seat seat) const { return seat < seats_.size() && seats_[seat].silence >= silence_until_idle; }
  bool is_stuck(games::Seat seat) const {
    return seat < seats_.size() && seats_[seat].refusals >= refusals_until_stuck;
  }

 private:
  struct Effort {
    games::GameTime silence{};
    int refusals = 0;  // in a row
  };

  Effort& of(games::Seat seat) {
    if (seat >= seats_.size()) seats_.resize(seat + 1);
    return seats_[seat];
  }

  std::vector<Effort> seats_;
  std::optional<games::GameTime> last_time_;
};

}  // namespace ludus::school
