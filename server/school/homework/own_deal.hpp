#pragma once

#include "server/games/event.hpp"
#include "server/school/practice/practice.hpp"
#include "server/store/assignments.hpp"

namespace ludus::school {

inline constexpr int64_t max_games_of_an_assignment = 200;  // for one pupil
inline constexpr int64_t max_practices_in_a_day = 30;

struct PreparedHomework {
  std::optional<store::AssignmentRow> assignment;  // nothing for practice
  games::Options options;
  games::Library library;
  games::Event deal;
};

// All that is slow in dealing a pupil their own game of an assignment, or else of practice. It is work for a pool,
// changes nothing, and throws a Refusal.
PreparedHomework prepare_homework(store::Database& database, const Learner& learner, std::optional<int64_t> assignment);

}  // namespace ludus::school
