#pragma once

#include <atomic>
#include <thread>

#include "bench/load/checks/mischief.hpp"
#include "bench/load/own_server.hpp"

namespace ludus::load {

// The pupil who misbehaves, for as long as this object lives. It has a thread of its own, so that it does not hold up
// the class's bots. Whenever the server closes one of its connections, it opens another.
class Imp {
 public:
  struct Totals {
    std::atomic<size_t> connections = 0;
    std::atomic<size_t> bytes_sent = 0;
    std::atomic<size_t> bytes_read = 0;
  };

  Imp(const OwnServer& server, const Mischief& mischief);

  const Totals& totals() const { return totals_; }

 private:
  Totals totals_;
  std::jthread thread_;
};

}  // namespace ludus::load
