#pragma once

#include "server/rooms/room_state.hpp"

// These rules say which results count for the top tens.
namespace ludus::hosting {

using rooms::GameTime;
using rooms::LeaveReason;
using rooms::Occupant;
using rooms::Phase;
using rooms::Player;
using rooms::PlayerPtr;
using rooms::RoomState;
using rooms::Seat;
using rooms::Seating;

// The clock may stand still for this long in one game, in all. It covers a few short drops.
inline constexpr std::chrono::seconds free_time_off_clock{20};

// A player has had something in this game that the rules do not give.
BOOST_DEFINE_ENUM_CLASS(Advantage, own_pause, stopped_clock, help)

// In a room whose results are ranked, the notes of each occupant derive from this.
struct Contender : rooms::Notes {
  bool is_suspended = false;   // they were unranked, for having given up, when they took the seat
  bool has_seen_deal = false;  // from an earlier seat in this game
  std::optional<Advantage> advantage;

  Contender() = default;
  explicit Contender(const Json& stored);
  void append_stored_fields(std::string& text) const override;
};

// Call it for each occupant who is about to begin a game.
void note_suspension(Occupant& occupant, const games::Options& options);

// Where the score is a number of tries, time only breaks ties.
inline bool is_scored_by_time(const Seating& seating) { return !seating.options.board().low_wins; }

// Says why the seat's result does not count, or would not; with no seat, why nobody's does. Gives nothing if it counts.
std::optional<std::string> why_unranked(const RoomState& latest, std::optional<Seat> seat);

}  // namespace ludus::hosting
