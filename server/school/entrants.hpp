#pragma once

#include "server/rooms/standings.hpp"
#include "server/school/school.hpp"

namespace ludus::school {

// How a pupil is getting on in the activity, as the class sees it.
struct Entrant {
  Place place;
  games::Progress progress;
  std::optional<std::string> outcome;  // nothing while playing
  std::optional<int64_t> open_score;
  rooms::Standing standing;
  int64_t rank = 0;  // across all tables

  std::optional<int64_t> shown_rank() const {
    return rank > 0 && standing.has_score() ? std::optional(rank) : std::nullopt;
  }
};

// One for each pupil who has a seat, in the order of the standings. Those who were removed come last, with no rank.
std::vector<Entrant> entrants_of(const School& school, const Lesson& lesson);

}  // namespace ludus::school
