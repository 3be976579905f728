#pragma once

#include <deque>

#include "server/runtime/rate_limit.hpp"

namespace ludus::net {

// Requests from connections that send faster than a person plays. They get all the time that is free, but in short
// slices with everybody else's work between, so a move waits for one slice however many connections flood.
class FloodQueue {
 public:
  explicit FloodQueue(Runtime& runtime) : runtime_(runtime) {}

  // The pace up to which a connection stays out of the queue.
  static RateLimit human_pace() { return {5, std::chrono::seconds(1), std::chrono::seconds(2)}; }

  void join(Task request);
  void clear() { waiting_.clear(); }

 private:
  void run_slice();

  Runtime& runtime_;
  std::deque<Task> waiting_;
  bool is_slice_due_ = false;
};

}  // namespace ludus::net
