#pragma once

#include "server/hosting/fair_play.hpp"

namespace ludus::hosting {

// A game is stalled while somebody who has finished waits only for people who are away. This ends it after a while.
class StallWatch {
 public:
  StallWatch(rooms::Room& room, const FairPlay& fair_play) : room_(room), fair_play_(fair_play) {}

  bool is_stalled() const;
  void follow_presence();
  void tick(Millis patience);

 private:
  rooms::Room& room_;
  const FairPlay& fair_play_;
  std::optional<Instant> stalled_since_;
};

}  // namespace ludus::hosting
