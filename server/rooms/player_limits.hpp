#pragma once

#include "server/store/idle_players.hpp"
#include "server/store/store.hpp"

namespace ludus::rooms {

// Keeps the stored players within the limits of idle_players.hpp. It looks for spare ones on the pool, and drops them a
// few hundred to a commit.
class PlayerLimits {
 public:
  using InUse = std::function<std::unordered_set<std::string>()>;

  PlayerLimits(Runtime& runtime, store::Store& store, InUse in_use);

  void note_new_player() { ++changes_; }
  void add_level_owner();  // throws a Refusal

  // Call it now and then.
  void tick();

  // Whoever reads a player's row must know whether it can have gone meanwhile.
  bool is_dropping() const { return is_dropping_; }
  int64_t drops() const { return drops_; }

 private:
  void look();
  void drop(std::vector<std::string> spare);

  Runtime& runtime_;
  store::Store& store_;
  InUse in_use_;
  int64_t level_owners_;
  int64_t owners_added_ = 0;
  int64_t changes_ = 0;  // since the last look
  Instant next_look_;
  bool is_looking_ = false;
  bool is_dropping_ = false;
  int64_t drops_ = 0;
};

}  // namespace ludus::rooms
