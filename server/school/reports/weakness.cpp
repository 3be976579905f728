#include "server/school/reports/weakness.hpp"

namespace ludus::school {
namespace {

using BySkill = std::map<std::string, double>;

// More rounds hardly change the order.
constexpr int rounds_of_blame = 10;

double setbacks_in(const Tally& tally) { return static_cast<double>(tally.wrong + tally.hints); }

// Each skill is given a few more right answers, so that one slip does not outweigh many.
double generous_tries_in(const Tally& tally) {
  constexpr int64_t benefit_of_doubt = 4;
  return static_cast<double>(tally.right + tally.wrong + tally.hints + benefit_of_doubt);
}

// A setback is shared among the skills of its move, in proportion to their weaknesses.
BySkill blame_for(const MoveTallies& moves, const BySkill& weaknesses) {
  BySkill blame;
  for (const auto& [skills, tally] : moves) {
    if (tally.wrong + tally.hints == 0) continue;
    double together = 0;
    for (const std::string& skill : skills) together += weaknesses.at(skill);
    for (const std::string& skill : skills) blame[skill] += setbacks_in(tally) * (weaknesses.at(skill) / together);
  }
  return blame;
}

}  // namespace

SkillTallies tallies_by_skill(const MoveTallies& moves) {
  SkillTallies tallies;
  for (const auto& [skills, tally] : moves) {
    for (const std::string& skill : skills) tallies[skill] += tally;
  }
  return tallies;
}

double weakness_of(const Tally& tally) { return setbacks_in(tally) / generous_tries_in(tally); }

std::map<std::string, double> weaknesses_in(const MoveTallies& moves) {
  const SkillTallies tallies = tallies_by_skill(moves);
  BySkill weaknesses;
  for (const auto& [skill, tally] : tallies) weaknesses[skill] = weakness_of(tally);
  for (int round = 0; round < rounds_of_blame; ++round) {
    for (const auto& [skill, blame] : blame_for(moves, weaknesses))
      weaknesses[skill] = blame / generous_tries_in(tallies.at(skill));
  }
  return weaknesses;
}

}  // namespace ludus::school
