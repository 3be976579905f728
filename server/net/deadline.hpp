#pragma once

#include <boost/asio/steady_timer.hpp>
#include <memory>
#include <optional>

#include "server/net/connections.hpp"

namespace ludus::net {

// A time limit by the runtime's clock. Asio's own timers run on while the process is stopped.
class Deadline : public std::enable_shared_from_this<Deadline> {
 public:
  // Once this object is gone, `on_expiry` is not called.
  Deadline(const Runtime& runtime, const Executor& executor, Task on_expiry)
      : runtime_(runtime), timer_(executor), on_expiry_(std::move(on_expiry)) {}

  void set(Millis time) {
    due_ = runtime_.now() + time;
    wait_for(time);
  }

  void clear() { due_.reset(); }

 private:
  void wait_for(Millis time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](ErrorCode cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->check();
    });
  }

  void check() {
    if (!due_) return;
    const Millis left = *due_ - runtime_.now();
    left > Millis() ? wait_for(left) : on_expiry_();
  }

  const Runtime& runtime_;
  asio::steady_timer timer_;
  Task on_expiry_;
  std::optional<Instant> due_;
};

}  // namespace ludus::net
