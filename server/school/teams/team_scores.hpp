#pragma once

#include "server/school/lessons/entrants.hpp"

namespace ludus::school {

// Whoever takes a seat so soon after the start counts like the others.
inline constexpr std::chrono::seconds grace_for_latecomers{20};

// How a team is getting on in the activity. The figures are means, rounded as they are shown.
struct TeamScore {
  std::optional<double> score;  // nothing while it is secret, or says nothing yet
  double done = 0;
  std::optional<double> total;
  std::optional<int64_t> rank;
};

// There is one for each of the lesson's teams. A pupil without a seat, or who was removed, counts for nothing.
std::vector<TeamScore> score_teams(const Lesson& lesson, const LessonRooms& its, std::span<const Entrant> entrants);

}  // namespace ludus::school
