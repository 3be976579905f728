#pragma once

#include <algorithm>

#include "server/runtime/runtime.hpp"

namespace ludus {

// Allows a steady number of requests a second, and a burst of ten seconds' worth.
class RateLimit {
 public:
  explicit RateLimit(int per_second) : cost_(Precise(std::chrono::seconds(1)) / per_second) {}

  bool allow(Instant now) {
    const Precise present = now.time_since_epoch();
    const Precise paid_until = std::max(paid_until_, present) + cost_;
    if (paid_until > present + burst) return false;
    paid_until_ = paid_until;
    return true;
  }

 private:
  using Precise = std::chrono::nanoseconds;
  static constexpr std::chrono::seconds burst{10};

  Precise cost_;
  Precise paid_until_{};
};

}  // namespace ludus
