#pragma once

#include <list>

#include "bench/load/play/player.hpp"

namespace ludus::load {

// A teacher and a class of 30, each of whom moves about once a second.
class Lesson {
 public:
  // In milliseconds. A move is timed from when it was due, and a join from before its connection.
  struct Times {
    std::vector<double> moves;
    std::vector<double> joins;
    std::vector<double> starts;
  };

  explicit Lesson(Stage& stage) : stage_(stage) {}

  Task<> open();
  const std::string& code() const { return code_; }

  // The teacher starts each game in turn, and a latecomer joins each.
  Task<Times> play(Clock::duration time);

 private:
  Task<> play_activity(std::string game, Clock::duration time, Times& times);
  Task<> keep_moving(Player& pupil, Clock::time_point end, Times& times);
  Task<> come_late(Player& pupil, Times& times) const;

  Stage& stage_;
  std::string code_;
  std::list<Player> pupils_;
  int64_t round_ = 0;
};

}  // namespace ludus::load
