#pragma once

#include <algorithm>
#include <chrono>

namespace ludus::client::verba {

// Keeps a key that is pressed twice, or held down, from acting on what its first press has brought.
class DoublePress {
 public:
  using Time = std::chrono::steady_clock::time_point;
  // Nobody reads a question in less.
  static constexpr std::chrono::milliseconds reading_time{500};

  // For when something new is shown.
  void begin(Time now) { ends_at_ = now + reading_time; }
  // For a key that shows that the player has seen it.
  void end() { ends_at_ = {}; }

  // Whether a key that is pressed now must be dropped. A held key goes on being dropped until it is let go.
  bool takes(Time now) {
    constexpr std::chrono::milliseconds longest_repeat{120};
    if (now >= ends_at_) return false;
    ends_at_ = std::max(ends_at_, now + longest_repeat);
    return true;
  }

 private:
  Time ends_at_;
};

}  // namespace ludus::client::verba
