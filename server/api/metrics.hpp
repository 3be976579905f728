#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "server/net/service.hpp"
#include "server/rooms/rooms.hpp"
#include "server/store/backups.hpp"

namespace ludus::api {

// What the server counts and times, for Prometheus. No label holds anything that a client chose.
class Metrics {
 public:
  // It is finer than the Runtime's clock, since a move can take less than a millisecond.
  using Clock = std::chrono::steady_clock;

  Metrics(store::Store& store, const store::Backups& backups, const rooms::Rooms& rooms,
          std::function<net::Traffic()> traffic);
  ~Metrics();

  void count_action(const games::GameType& game, Clock::time_point received);
  void count_refusal(const std::string& code);
  void count_drop(net::Drop why);

  // The figures come in Prometheus's text format.
  std::string text();

 private:
  struct Families;
  std::unique_ptr<Families> families_;
  const store::Store& store_;
  const store::Backups& backups_;
  const rooms::Rooms& rooms_;
  std::function<net::Traffic()> traffic_;
};

}  // namespace ludus::api
