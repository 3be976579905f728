#include "server/school/reports/weakness.hpp"

namespace ludus::school {

SkillTallies tallies_by_skill(const MoveTallies& moves) {
  SkillTallies tallies;
  for (const auto& [skills, tally] : moves) {
    for (const std::string& skill : skills) tallies[skill] += tally;
  }
  return tallies;
}

// Each skill is given a few more right answers, so that one slip does not outweigh many.
double weakness_of(const Tally& tally) {
  constexpr int64_t benefit_of_doubt = 4;
  return static_cast<double>(tally.wrong + tally.hints) /
         static_cast<double>(tally.right + tally.wrong + tally.hints + benefit_of_doubt);
}

std::map<std::string, double> weaknesses_in(const MoveTallies& moves) {
  std::map<std::string, double> weaknesses;
  for (const auto& [skill, tally] : tallies_by_skill(moves)) weaknesses[skill] = weakness_of(tally);
  return weaknesses;
}

}  // namespace ludus::school
