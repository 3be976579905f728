#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/random/random.hpp"

// The arithmetic of even teams. It knows no lesson.
namespace ludus::school {

struct Recruit {
  double edge = 0;             // as Accuracies gives it
  std::optional<size_t> team;  // the one that they have now
};

// Gives each recruit's new team. The sizes differ by at most one, and the mean edges are close. The teams are not the
// present ones again, unless no others can be made.
std::vector<size_t> deal_teams(std::span<const Recruit> recruits, size_t teams, Random& random);

// Gives the smallest team. Among several, a strong latecomer goes to the weakest, and a weak one to the strongest.
size_t team_for_latecomer(std::span<const Recruit> members, size_t teams, double edge);

}  // namespace ludus::school
