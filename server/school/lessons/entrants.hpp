#pragma once

#include "server/rooms/standings.hpp"
#include "server/school/lessons/lesson_rooms.hpp"

namespace ludus::school {

// How a pupil is getting on in the activity, as the class sees it.
struct Entrant {
  LessonSeat seat;
  games::Progress progress;
  std::optional<std::string> outcome;  // nothing while playing
  std::optional<int64_t> open_score;
  std::optional<int64_t> rank;  // across all tables; nothing without a score
};

// There is one for each pupil who has a seat, in the order of the standings. Those who were removed come last, with no
// rank.
std::vector<Entrant> entrants_of(const LessonRooms& its);

}  // namespace ludus::school
