#pragma once

#include "server/hosting/ranking.hpp"

// These keep the seating of a hosted room: who hosts, who sits, and who waits for a seat.
namespace ludus::hosting {

inline constexpr size_t max_spectators = 100;

// One who waits takes a seat as soon as there is one, and watches until then.
enum class Wish { play, watch, wait };

struct HostNotes final : rooms::Notes {
  PlayerPtr host;       // null once everybody has left
  PlayerPtr away_host;  // somebody else stands in until this one is back
  bool is_private = false;

  std::shared_ptr<Notes> copy() const override { return std::make_shared<HostNotes>(*this); }
  void append_stored_fields(std::string& text) const override;
};

struct Guest final : Contender {
  bool is_renamed = false;  // the player's own name is rude
  bool is_waiting = false;  // for a seat

  Guest() = default;
  explicit Guest(const Json& stored);
  std::shared_ptr<Notes> copy() const override { return std::make_shared<Guest>(*this); }
  void append_stored_fields(std::string& text) const override;
};

inline const PlayerPtr& host_of(const Seating& seating) { return seating.notes.as<HostNotes>().host; }
inline const PlayerPtr& away_host_of(const Seating& seating) { return seating.notes.as<HostNotes>().away_host; }
inline const Guest& guest(const Occupant& occupant) { return occupant.notes.as<Guest>(); }

// Says whether the player is in the room as they wish.
bool grants(const Seating& seating, const Player& player, Wish wish);

// These throw a Refusal, and may then have changed this copy of the seating.
void admit(Seating& seating, const PlayerPtr& player, Wish wish);
void seat_computer(Seating& seating, games::Strength strength);

// A friendly name takes the place of a rude one.
void make_name_fit_to_show(Occupant& occupant, const Seating& seating);

// Those who wait get the free seats of a lobby in order, if they are connected.
bool has_seat_in_next_game(const Seating& seating, const Player& waiting);
bool can_seat_somebody(const Seating& seating);
void seat_those_who_wait(Seating& seating);

// The room closes if nobody is left to be its host.
void replace_departed_host(Seating& seating);

}  // namespace ludus::hosting
