#pragma once

#include <list>

#include "bench/load/play/player.hpp"
#include "bench/load/play/result_book.hpp"
#include "bench/load/play/target_book.hpp"

namespace ludus::load {

// Parties that play all the games as fast as they can. Each opens a room, plays a few games, and leaves; then some
// of its players go for good, and new ones come. One party for each game stays in its room as long as it can.
class Crowd {
 public:
  struct Settings {
    size_t parties = 0;
    size_t games = SIZE_MAX;
    size_t largest_room = 30;
    bool abandons_rooms = false;  // a sabotage: the players vanish, so the server keeps their room for a day
  };

  Crowd(Stage& stage, const Settings& settings) : stage_(stage), settings_(settings), targets_(stage) {}

  // Ends when the games have been played, or those that were running at `stop`.
  Task<> play();
  void stop() { settings_.games = 0; }

  // Compares both books with the server, after play.
  Task<> audit();

  size_t players_present() const;
  const TargetBook& targets() const { return targets_; }
  const ResultBook& results() const { return results_; }

 private:
  using Party = std::list<Player>;

  Task<> run_party(Party& party, std::string game, bool stays);
  void regroup(Party& party, size_t size);
  Task<bool> use_room(Party& party, std::string game, Json options, int64_t rounds);
  Task<> play_round(Party& party, int64_t round);

  Stage& stage_;
  Settings settings_;
  TargetBook targets_;
  ResultBook results_;
  std::list<Party> parties_;
  size_t games_begun_ = 0;
};

}  // namespace ludus::load
