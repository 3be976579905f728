#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/games/game_type.hpp"
#include "server/rooms/player.hpp"

namespace ludus::rooms {

using games::Seat;

class Players;

// A director keeps its own facts about a room, and about each occupant, in classes derived from this. They are part
// of the seating, so they are stored, shown and undone with it.
class Notes {
 public:
  virtual ~Notes() = default;
  virtual std::shared_ptr<Notes> copy() const = 0;
  virtual void append_stored_fields(std::string& text) const = 0;
};

// Copies of a seating share their notes until one of them edits its own.
class SharedNotes {
 public:
  SharedNotes() = default;

  template <std::derived_from<Notes> Kind>
  SharedNotes(Kind notes) : notes_(std::make_shared<Kind>(std::move(notes))) {}

  template <class Kind = Notes>
  const Kind& as() const {
    return static_cast<const Kind&>(*notes_);
  }

  template <class Kind>
  Kind& edit() {
    if (notes_.use_count() > 1) notes_ = notes_->copy();
    return static_cast<Kind&>(*notes_);
  }

 private:
  std::shared_ptr<Notes> notes_;
};

struct Occupant {
  PlayerPtr player;  // null for a computer
  std::string name;
  std::optional<games::Strength> computer;
  bool left = false;       // the seat stays until the next game, so that seat numbers hold
  bool is_struck = false;  // the seat is in no standings, and has no result
  Json totals;             // over the games before the present one; null if the game keeps none
  SharedNotes notes;

  bool is_member() const { return player && !left; }
  bool is_connected() const { return is_member() && player->link; }
};

// Who is in a room, and what they are to play. It changes rarely, and is stored whole.
struct Seating {
  std::string director;    // a start-up gives the room to the director of this name
  games::Options options;  // empty in a room where people only wait
  bool is_open = false;
  bool paused = false;
  std::vector<Occupant> seats;
  std::vector<Occupant> spectators;
  int64_t game_id = 0;  // 0 until the deal
  int64_t round = 0;
  SharedNotes notes;

  // The director reads the notes afterwards.
  static Seating read(const Json& stored, Players& players);
  std::string to_text() const;

  template <class Kind>
  void read_notes_of_occupants(const Json& stored) {
    for (size_t at = 0; at < seats.size(); ++at) seats[at].notes = Kind(stored.at("seats").at(at));
    for (size_t at = 0; at < spectators.size(); ++at) spectators[at].notes = Kind(stored.at("spectators").at(at));
  }

  // Calls visit(occupant, seat) for each person in the room. A spectator has no seat.
  template <class Visit>
  void for_each_member(Visit visit) const {
    for (Seat seat = 0; seat < seats.size(); ++seat) {
      if (seats[seat].is_member()) visit(seats[seat], std::optional(seat));
    }
    for (const Occupant& spectator : spectators) visit(spectator, std::optional<Seat>());
  }

  std::optional<Seat> seat_of(const Player& player) const;
  const Occupant* find(const Player& player) const;

  // Players come before spectators.
  PlayerPtr first_connected() const;
  size_t connected() const;

  // Each person in a big room hears of the others' progress at intervals, and not at every move.
  bool is_big() const;

  void release(const Player& player);
  void vacate(Seat seat);
  void drop_vacated_seats();
};

inline constexpr size_t largest_small_room = 8;

}  // namespace ludus::rooms
