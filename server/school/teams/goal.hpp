#pragma once

#include "server/school/lessons/entrants.hpp"

namespace ludus::school {

// Whoever takes a seat later helps the class, but does not move its target.
inline constexpr std::chrono::minutes time_until_target_stands{1};

// What a class that works together has done in an activity, and is to do. Both count its `progress_unit`.
struct Goal {
  int64_t done = 0;
  int64_t target = 1;
};

Goal goal_of(const Activity& activity, std::span<const Entrant> entrants);

}  // namespace ludus::school
