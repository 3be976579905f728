#pragma once

#include <algorithm>

#include "server/games/game.hpp"

// The one order of players. Every screen, the podium and the reports take their places from here.
namespace ludus::rooms {

// How a player stands. Lower is better.
struct Standing {
  enum class Tier { scored, hunting, stopped, gave_up };

  Tier tier = Tier::hunting;
  int64_t sort_key = 0;

  bool has_score() const { return tier == Tier::scored; }
  auto operator<=>(const Standing&) const = default;
};

// By a seat's result. Without one, it comes after all who have a score.
Standing standing_of(const std::optional<games::Result>& result, const games::Board& board);

// At a moment of a game that may still be running, by what all may see of it.
struct LiveStanding {
  Standing standing;
  std::optional<int64_t> open_score;  // nothing while it is secret, or says nothing yet
};
LiveStanding live_standing_of(const games::Game& game, games::Seat seat, const games::Board& board,
                              games::GameTime played, bool are_results_private);

// Sorts entries that have a `standing`, and sets their `rank`. Equals share a rank, and keep their order.
template <class Entry>
void rank_in_order(std::span<Entry> entries) {
  std::ranges::stable_sort(entries, {}, &Entry::standing);
  for (size_t place = 0; place < entries.size(); ++place) {
    const bool is_tied = place > 0 && entries[place].standing == entries[place - 1].standing;
    entries[place].rank = is_tied ? entries[place - 1].rank : static_cast<int64_t>(place) + 1;
  }
}

}  // namespace ludus::rooms
