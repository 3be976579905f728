#include "server/school/lessons/entrants.hpp"

#include "server/school/lessons/table_director.hpp"

namespace ludus::school {

std::vector<Entrant> entrants_of(const LessonRooms& its) {
  const std::map<std::string, LessonSeat> latest = its.latest_seats();
  rooms::Standings<Entrant> standings;
  std::vector<Entrant> struck;
  for (const LessonSeat& one : its.all_seats()) {
    const auto counting = latest.find(one.pupil());
    if (counting == latest.end() || counting->second != one) continue;
    const rooms::RoomState& seen = one.state().seen_by({});
    const auto [standing, score] = rooms::live_standing_of(seen, one.seat, one.room->clock().game_time());
    const Entrant entrant{one, seen.game->progress(one.seat), outcome_for_class(seen, one.seat), score};
    one.occupant().is_struck ? struck.push_back(entrant) : standings.add(entrant, standing);
  }
  std::vector<Entrant> entrants;
  for (const auto& place : standings.places()) entrants.emplace_back(place.who).rank = place.shown_rank();
  entrants.insert(entrants.end(), struck.begin(), struck.end());
  return entrants;
}

}  // namespace ludus::school
