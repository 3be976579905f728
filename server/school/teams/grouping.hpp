#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

namespace ludus::school {

inline constexpr std::array<std::string_view, 8> team_names{"Aquilae", "Lupī",  "Leōnēs", "Delphīnī",
                                                            "Ursī",    "Taurī", "Equī",   "Vulpēs"};
inline constexpr int64_t max_goal = 100'000;

class Accuracies;

// The pupils of a lesson play each for themselves, in teams, or all together. Each attendee holds their own team.
struct Grouping {
  size_t teams = 0;
  bool is_together = false;
  int64_t next_goal = 0;                         // the teacher's, for an activity that has yet to start
  std::shared_ptr<const Accuracies> accuracies;  // while there are teams, to place latecomers; not stored
};

}  // namespace ludus::school
