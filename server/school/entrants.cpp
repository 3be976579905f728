#include "server/school/entrants.hpp"

namespace ludus::school {

std::vector<Entrant> entrants_of(const School& school, const Lesson& lesson) {
  const std::map<std::string, Place> latest = school.latest_seats(lesson);
  std::vector<Entrant> entrants;
  for (const Place& place : school.all_seats(lesson)) {
    const auto counting = latest.find(place.occupant().pupil);
    if (counting == latest.end() || counting->second != place) continue;
    const rooms::RoomState& seen = place.state().seen_by({});
    const auto [standing, open_score] =
        rooms::live_standing_of(*seen.game, place.seat, lesson.activity->options.board(),
                                seen.timing.played(place.seat, place.room->game_time()), seen.are_results_private());
    entrants.push_back(
        {place, seen.game->progress(place.seat), seen.outcome_in_lesson(place.seat), open_score, standing});
  }
  const auto struck =
      std::ranges::stable_partition(entrants, [](const Entrant& one) { return !one.place.occupant().is_struck; });
  rooms::rank_in_order(std::span(entrants.begin(), struck.begin()));
  return entrants;
}

}  // namespace ludus::school
