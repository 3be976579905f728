#pragma once

#include "server/hosting/ranking.hpp"
#include "server/rooms/room.hpp"

namespace ludus::hosting {

// Somebody who supervises a room does not play in it, and knows who does.
enum class Supervised { no, yes };

// Watches a room for advantages. It notes each in the seating, so that it outlasts a restart.
class FairPlay {
 public:
  FairPlay(rooms::Room& room, Supervised supervised) : room_(room), is_supervised_(supervised == Supervised::yes) {}

  bool can_gain_advantage(Seat seat) const;
  void note_help(Seat helped, std::vector<Seat> others);

  // These count, for each seat, how long its player could think while the game's clock stood still.
  void follow_clock();
  void note_time_off_clock();
  bool is_counting() const { return is_counting_; }
  void forget_game() { seats_.clear(); }

  // After a restart, a seat's time counts only once its player has come back.
  void after_restart() { seats_.assign(room_.stored().timing.seats(), {.is_back = false}); }
  bool is_back(Seat seat) const { return seat >= seats_.size() || seats_[seat].is_back; }

 private:
  struct OffClock {
    rooms::Stopwatch time{};
    bool is_back = true;
    bool matters = true;
  };

  void note_advantage(std::vector<Seat> seats, Advantage advantage);

  rooms::Room& room_;
  std::vector<OffClock> seats_;
  bool is_supervised_;
  bool is_counting_ = false;
};

}  // namespace ludus::hosting
