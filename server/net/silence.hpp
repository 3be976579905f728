#pragma once

#include <algorithm>
#include <chrono>

namespace ludus::net {

// How often each WebSocket is checked for silence.
inline constexpr std::chrono::seconds sweep_interval{1};

// Clients give up on a server that sleeps this long, and it may never hear that they have gone.
inline constexpr std::chrono::seconds long_sleep{10};
inline constexpr std::chrono::seconds answer_time_after_sleep{5};

// How long a WebSocket has sent nothing. It counts sweeps, and there are none while the server sleeps.
class Silence {
 public:
  enum class Step { wait, ping, drop };

  void reset() { length_ = {}; }

  Step sweep(std::chrono::seconds limit) {
    length_ += sweep_interval;
    if (length_ > limit) return Step::drop;
    return length_ == std::max(limit / 3, sweep_interval) ? Step::ping : Step::wait;
  }

  // Leaves the client only a moment to answer a ping, since a game's clock runs for as long as it seems to be there.
  void doubt(std::chrono::seconds limit) { length_ = std::max(length_, limit - answer_time_after_sleep); }

 private:
  std::chrono::seconds length_{};
};

}  // namespace ludus::net
