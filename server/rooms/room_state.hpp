#pragma once

#include "server/rooms/seating.hpp"
#include "server/rooms/timing.hpp"
#include "server/store/rooms.hpp"

namespace ludus::rooms {

using games::GameTime;

BOOST_DEFINE_ENUM_CLASS(Phase, lobby, playing, finished)

// Somebody who goes onward is put in another room with the same code, and is not told.
BOOST_DEFINE_ENUM_CLASS(LeaveReason, left, removed, closed, moved, onward)

// All that one request, or one moment, does to a room.
struct Change {
  std::shared_ptr<const Seating> seating;  // null if it stays as it is
  games::Events events;                    // with a new game in the seating, the first is the deal
  std::optional<store::Retry> retry;
  LeaveReason leave_reason = LeaveReason::onward;  // of whoever is missing from the new seating

  // A teacher's ruling changes what has been. In overtime it has further events, for the copy that the class is shown.
  bool is_ruling = false;
  games::Events events_for_class;

  // The journal sets these.
  GameTime at{};
  int64_t journal_id = 0;
  std::shared_ptr<const Seating> seating_before;
  std::vector<Seat> finished;
  bool ends_game = false;  // for all but those in overtime

  bool replaces_game() const { return seating && seating->game_id != seating_before->game_id; }
};

// A room's seating and game at one point of its history.
struct RoomState {
  std::shared_ptr<const Seating> seating = std::make_shared<Seating>();
  std::unique_ptr<games::Game> game;  // null until the deal
  Timing timing;
  std::vector<Seat> playing;  // the seats that have no result yet
  std::vector<int64_t> journal_ids;

  // Seats with a slower pace play on after the time has run out. All others are shown a finished copy of the game.
  std::vector<Seat> overtime;
  std::unique_ptr<RoomState> state_when_time_ran_out;

  RoomState copy() const;
  bool is_in_overtime(std::optional<Seat> seat) const { return seat && std::ranges::binary_search(overtime, *seat); }
  const RoomState& seen_by(std::optional<Seat> seat) const;

  // Returns the seats that the change finished. With `changes`, it also notes what the change does to views.
  std::vector<Seat> apply(const Change& change, games::Changes* changes = nullptr);

  // These events take the seats out of the game. All are ended, but for the one that gives up.
  games::Events withdrawals(const std::vector<Seat>& seats, std::optional<Seat> giving_up = {}) const;

  Phase phase() const;
  bool is_paused() const { return seating->paused && phase() == Phase::playing; }
  bool is_playing(Seat seat) const { return std::ranges::binary_search(playing, seat); }
  bool has_person_playing() const;
  bool are_results_private() const { return phase() == Phase::playing && seating->options.game().ends_together; }
  std::optional<GameTime> time_limit() const { return playing.empty() ? std::nullopt : timing.shown_limit(*game); }

  // Gives the sums over the seat's finished games in this room, or null.
  Json totals(Seat seat) const;
};

}  // namespace ludus::rooms
