#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "server/rooms/roster.hpp"
#include "server/rooms/timing.hpp"
#include "server/store/results.hpp"
#include "server/store/rooms.hpp"

namespace ludus::rooms {

enum class Phase { lobby, playing, finished };
NLOHMANN_JSON_SERIALIZE_ENUM(Phase,
                             {{Phase::lobby, "lobby"}, {Phase::playing, "playing"}, {Phase::finished, "finished"}})

// Why somebody is no longer in a room. One who goes onward is put in another room of the lesson, and is not told.
enum class Parting { left, removed, closed, moved, not_admitted, onward };
NLOHMANN_JSON_SERIALIZE_ENUM(Parting, {{Parting::left, "left"},
                                       {Parting::removed, "removed"},
                                       {Parting::closed, "closed"},
                                       {Parting::moved, "moved"},
                                       {Parting::not_admitted, "removed"}})

// All that one request, or one moment, does to a room.
struct Change {
  std::shared_ptr<const Roster> roster;  // null if it stays as it is
  games::Events events;                  // with a new game in the roster, the first is the deal
  std::optional<store::Retry> retry;
  Parting parting = Parting::removed;  // for whoever is missing from the new roster

  // Set when the change is committed.
  GameTime at{};
  int64_t journal_id = 0;
  std::shared_ptr<const Roster> roster_before;
  std::shared_ptr<store::BoardRanks> board_ranks;  // filled on the writer thread
};

// room_fair_play.cpp
bool is_scored_by_time(const Roster& roster);
std::optional<std::string> why_unranked_for_advantage(const Roster& roster, Seat seat);

// A room's roster and game at one point of its history.
struct RoomState {
  std::shared_ptr<const Roster> roster = std::make_shared<Roster>();
  std::unique_ptr<games::Game> game;  // null in the lobby
  Timing timing;
  std::vector<Seat> playing;  // the seats that have no result yet
  std::vector<int64_t> journal_ids;

  // If some had time left when the bell rang: their seats, and the finished game that all others are shown.
  std::vector<Seat> overtime;
  std::unique_ptr<RoomState> at_bell;

  RoomState copy() const;
  const RoomState& seen_by(std::optional<Seat> seat) const;

  // Returns the seats that the change finished. With `changes`, also notes what it does to views.
  std::vector<Seat> apply(const Change& change, games::Changes* changes = nullptr);

  Phase phase() const;
  bool is_paused() const { return roster->paused && phase() == Phase::playing; }
  bool is_playing(Seat seat) const;
  bool has_person_playing() const;
  bool are_results_private() const { return roster->options.game().ends_together && phase() == Phase::playing; }
  std::optional<GameTime> time_limit() const { return playing.empty() ? std::nullopt : timing.shown_limit(*game); }

  // In overtime, the standings would tell who else has extra time.
  bool hides_standings() const { return roster->lesson && (!roster->lesson->shows_standings || at_bell); }

  // The outcome, or "timed_out" if the seat's clock stopped it. Nothing while the class sees it playing.
  std::optional<std::string> outcome_in_lesson(Seat seat) const;

  // The sums over the seat's finished games in this room, or null.
  Json totals(Seat seat) const;

  // Why the seat's result does not count, or would not; with no seat, why nobody's does. Nothing if it counts.
  std::optional<std::string> why_unranked(std::optional<Seat> seat) const;
};

}  // namespace ludus::rooms
