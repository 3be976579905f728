#include "server/school/teams/goal.hpp"

#include <cmath>

namespace ludus::school {
namespace {

constexpr double minutes_of_endless_game = 5;

// It goes by the time that was dealt, so adding time brings the goal nearer.
double expected_of(const Entrant& entrant, const games::UsualProgress& usual) {
  const double minutes = std::chrono::duration<double, std::ratio<60>>(entrant.seat.state().game->time_limit()).count();
  if (!entrant.progress.total) return usual.per_minute * (minutes > 0 ? minutes : minutes_of_endless_game);
  const double untimed = usual.share * static_cast<double>(*entrant.progress.total);
  return minutes > 0 ? std::min(untimed, usual.per_minute * minutes) : untimed;
}

int64_t round_target(double expected) {
  const int64_t target = std::max<int64_t>(std::llround(expected), 1);
  if (target >= 100) return target - target % 10;
  return target >= 30 ? target - target % 5 : target;
}

}  // namespace

Goal goal_of(const Activity& activity, std::span<const Entrant> entrants) {
  size_t done = 0;
  double expected = 0;
  for (const Entrant& entrant : entrants) {
    if (entrant.seat.occupant().is_struck) continue;
    done += entrant.progress.done;
    if (entrant.seat.late_by() <= time_until_target_stands)
      expected += expected_of(entrant, activity.options.game().usual_progress);
  }
  return {static_cast<int64_t>(done), activity.goal > 0 ? activity.goal : round_target(expected)};
}

}  // namespace ludus::school
