#pragma once

#include <algorithm>

#include "server/rooms/room_state.hpp"

namespace ludus::rooms {

// How a player stands. Lower is better.
struct Standing {
  enum class Tier { scored, hunting, stopped, gave_up };

  Tier tier = Tier::hunting;
  int64_t sort_key = 0;
  GameTime time{};  // where it breaks ties

  bool has_score() const { return tier == Tier::scored; }
  auto operator<=>(const Standing&) const = default;
};

// A seat without a result comes after all who have a score.
Standing standing_of(const std::optional<games::Result>& result, const games::Board& board);

// This goes by what all may see of a game that may still be running.
struct LiveStanding {
  Standing standing;
  std::optional<int64_t> open_score;  // nothing while it is secret, or says nothing yet
};
LiveStanding live_standing_of(const RoomState& state, Seat seat, GameTime now);

// The one order of players. Every screen, the podium and the reports take their places from here.
template <class Who>
class Standings {
 public:
  struct Place {
    Who who;
    Standing standing;
    int64_t rank = 0;

    std::optional<int64_t> shown_rank() const { return standing.has_score() ? std::optional(rank) : std::nullopt; }
  };

  void add(Who who, Standing standing) { places_.push_back({std::move(who), standing}); }

  // Equals share a rank, and keep the order in which they were added.
  const std::vector<Place>& places() {
    std::ranges::stable_sort(places_, {}, &Place::standing);
    for (size_t at = 0; at < places_.size(); ++at) {
      const bool is_tied = at > 0 && places_[at].standing == places_[at - 1].standing;
      places_[at].rank = is_tied ? places_[at - 1].rank : static_cast<int64_t>(at) + 1;
    }
    return places_;
  }

 private:
  std::vector<Place> places_;
};

}  // namespace ludus::rooms
