#pragma once

#include "server/school/reports/tally.hpp"

namespace ludus::school {

// Moves, by the skills that each tested together.
using MoveTallies = std::map<std::vector<std::string>, Tally>;

// A move counts once for each of its skills.
SkillTallies tallies_by_skill(const MoveTallies& moves);

// From 0 to 1, for a skill that was tested alone.
double weakness_of(const Tally& tally);

// The same for each skill of those moves. A wrong move does not say which of its skills failed, so most of the blame
// goes to those that fail elsewhere too. A sound skill is then not called weak for the company that it kept.
std::map<std::string, double> weaknesses_in(const MoveTallies& moves);

}  // namespace ludus::school
