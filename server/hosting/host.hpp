#pragma once

#include "server/hosting/host_director.hpp"
#include "server/runtime/slow_request.hpp"

namespace ludus::hosting {

// Throws a Refusal for an option that works only in a lesson.
void require_no_teacher_needed(const games::Options& options);

games::SavedLevels rules_of(const std::map<int64_t, store::SavedLevel>& levels);

// Gives the seating the options that its host has sent. Throws a `bad_option` Refusal.
void choose_options(Seating& seating, const games::GameType& type, const Json& asked, const games::Library& library);

// Throws a `no_such_room` Refusal for null.
rooms::Room& require_room(rooms::Room* room);

// A player gives their room an order as its host. Each either throws a Refusal and changes nothing, or commits.
class Host {
 public:
  // Throws a Refusal unless the player is the host of a room.
  explicit Host(const Player& player);

  // A game is dealt from the lobby, or a rematch from a finished game.
  static SlowRequest deal(PlayerPtr player, Phase from);
  static SlowRequest set_options(PlayerPtr player, Json asked);

  Seat add_computer(games::Strength strength) const;
  void remove(Seat seat) const;
  void set_paused(bool paused) const;
  void end_game() const;
  void reopen() const;

 private:
  const HostDirector& director() const { return static_cast<const HostDirector&>(room_.director()); }
  const Seating& seating_in(Phase phase) const;
  Seating seating_after_game() const;
  Seating seating_to_deal(Phase from) const;

  rooms::Room& room_;
  const Player& player_;
};

}  // namespace ludus::hosting
