#pragma once

#include <optional>

#include "server/runtime/runtime.hpp"

namespace ludus::rooms {

// It starts out stopped.
class Stopwatch {
 public:
  explicit Stopwatch(Millis elapsed = {}) : elapsed_(elapsed) {}

  bool is_running() const { return started_.has_value(); }
  Millis read(Instant now) const { return started_ ? elapsed_ + (now - *started_) : elapsed_; }

  void set_running(bool running, Instant now) {
    elapsed_ = read(now);
    started_ = running ? std::optional(now) : std::nullopt;
  }

 private:
  Millis elapsed_;
  std::optional<Instant> started_;
};

}  // namespace ludus::rooms
