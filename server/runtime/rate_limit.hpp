#pragma once

#include <algorithm>

#include "server/runtime/runtime.hpp"

namespace ludus {

// Allows `count` events in each `period`, and a burst of as many as fall in `burst`.
class RateLimit {
 public:
  RateLimit(int count, std::chrono::seconds period, std::chrono::seconds burst)
      : cost_(Precise(period) / count), burst_(burst) {}

  // It allows a burst of ten seconds' worth.
  explicit RateLimit(int per_second) : RateLimit(per_second, std::chrono::seconds(1), std::chrono::seconds(10)) {}

  // It allows a burst of a minute's worth.
  static RateLimit per_minute(int count) { return {count, std::chrono::minutes(1), std::chrono::minutes(1)}; }

  bool has_room(Instant now) const { return paid_until_after_one(now) <= now.time_since_epoch() + burst_; }

  // Counts the event if there is room for it.
  bool allow(Instant now) {
    if (!has_room(now)) return false;
    paid_until_ = paid_until_after_one(now);
    return true;
  }

  // Whether it is as good as new.
  bool is_rested(Instant now) const { return paid_until_ <= now.time_since_epoch(); }

 private:
  using Precise = std::chrono::nanoseconds;

  Precise paid_until_after_one(Instant now) const {
    return std::max<Precise>(paid_until_, now.time_since_epoch()) + cost_;
  }

  Precise cost_;
  Precise burst_;
  Precise paid_until_{};
};

}  // namespace ludus
