#pragma once

#include <chrono>

#include "client-cli/ui/key.hpp"

namespace ludus::client {

// When a race ends, its players are still typing, often with their eyes on the keys. This keeps those keys from the
// next screen: until the word is complete and the keyboard has been quiet for a moment, or until Up or Down is pressed.
class LateKeys {
 public:
  using Time = std::chrono::steady_clock::time_point;
  static constexpr std::chrono::seconds quiet_spell{2};

  // For each key that is typed in the race.
  void note(Key key) { in_word_ = key.is_letter(); }

  void begin(Time now) { quiet_at_ = now + quiet_spell; }
  void end() { *this = {}; }

  // Whether a letter would be late now.
  bool are_expected(Time now) const { return quiet_at_ != Time() && (in_word_ || now < quiet_at_); }

  // Whether the key is late, and so must be dropped.
  bool take(Key key, Time now);

 private:
  bool in_word_ = false;
  Time quiet_at_;
};

}  // namespace ludus::client
