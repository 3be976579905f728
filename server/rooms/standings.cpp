#include "server/rooms/standings.hpp"

namespace ludus::rooms {

// Points that were won before a stop still count. A number of tries says nothing if it did not reach the goal.
Standing standing_of(const std::optional<games::Result>& result, const games::Board& board) {
  if (!result) return {};
  if (result->outcome == games::Outcome::gave_up) return {Standing::Tier::gave_up};
  if (result->outcome == games::Outcome::ended && board.low_wins) return {Standing::Tier::stopped};
  return {Standing::Tier::scored, board.sort_key(result->open_score()),
          board.time_breaks_ties ? result->play_time : GameTime()};
}

LiveStanding live_standing_of(const RoomState& state, Seat seat, GameTime now) {
  const games::Game& game = *state.game;
  const games::Board& board = state.seating->options.board();
  const std::optional<games::Result> result = game.result(seat);
  const Standing by_result = standing_of(result, board);
  if (state.are_results_private()) {
    if (by_result.tier == Standing::Tier::gave_up) return {by_result};
    return {{Standing::Tier::scored, -static_cast<int64_t>(game.progress(seat).done)}};
  }
  if (result) return {by_result, result->open_score()};
  const std::optional<int64_t> score = game.running_score(seat, state.timing.played(seat, now));
  if (!score) return {};
  // Those who are still playing share a place, behind any who finished with their score.
  return {{Standing::Tier::scored, board.sort_key(*score), board.time_breaks_ties ? GameTime::max() : GameTime()},
          score};
}

}  // namespace ludus::rooms
