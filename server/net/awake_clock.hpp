#pragma once

#include <mutex>
#include <utility>

#include "server/runtime/runtime.hpp"

namespace ludus::net {

// Counts only the time in which the server runs. It is read at every pulse, so a long gap between two readings means
// that nobody could be served: the process was stopped, or its machine slept. Any thread may use it.
class AwakeClock {
 public:
  static constexpr Millis pulse{100};
  static constexpr Millis shortest_sleep{1000};

  // `real` is the reading of a clock that never stops, and never goes back.
  explicit AwakeClock(Millis real) : last_real_(real), now_(real) {}

  Instant read(Millis real) {
    const std::scoped_lock lock(mutex_);
    if (real <= last_real_) return now_;  // another thread got in first
    const Millis gap = real - std::exchange(last_real_, real);
    const Millis awake = gap < shortest_sleep ? gap : pulse;
    slept_ += gap - awake;
    now_ += awake;
    return now_;
  }

  // The time that has been left out since the last call.
  Millis take_time_slept() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(slept_, {});
  }

 private:
  std::mutex mutex_;
  Millis last_real_;
  Instant now_;
  Millis slept_{};
};

}  // namespace ludus::net
