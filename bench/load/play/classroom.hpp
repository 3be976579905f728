#pragma once

#include <list>
#include <map>

#include "bench/load/play/player.hpp"

namespace ludus::load {

// A room whose players stay, and play one game after another.
class Classroom {
 public:
  struct Plan {
    std::string game;
    Json options;
    size_t players = 0;
  };

  // What all rooms of a run share. With no interval, each player acts as soon as the last reply is there.
  struct Pace {
    Clock::duration interval{};
    Clock::time_point end = Clock::time_point::max();
    std::vector<double> action_ms;  // from when each was due to its reply
    std::vector<double> ping_ms;
    std::vector<double> rematch_ms;
    std::vector<double> late_ms;     // from when each was due until the driver got to it
    std::vector<double> arrival_ms;  // and until its reply, or some later push, lay in the socket
  };

  Classroom(Stage& stage, Plan plan) : stage_(stage), plan_(std::move(plan)) {}

  // Seats the players, and starts the first game.
  Task<> open();

  // A player who has finished and waits for the others sends a ping instead of each action.
  Task<> play(Pace& pace);

  Task<> all_online();

 private:
  Task<> keep_pace(Player& player, Clock::time_point due, Pace& pace);
  Task<> hurry(Pace& pace);
  Task<> take_step(Player& player, Clock::time_point due, Pace& pace);
  Task<> start_next_game(Clock::time_point due, Pace& pace);
  bool have_all_seen_the_end() const;

  Stage& stage_;
  Plan plan_;
  std::list<Player> players_;
  std::map<const Player*, int64_t> last_ends_seen_;  // the rounds
};

// Opens a room for each plan, a few at a time.
Task<> open_all(Stage& stage, std::vector<Classroom::Plan> plans, std::list<Classroom>& rooms);
Task<> play_all(std::list<Classroom>& rooms, Classroom::Pace& pace);

}  // namespace ludus::load
