// The arithmetic of even teams, on seeded classes.

#include <gmock/gmock.h>

#include "common/random/draw.hpp"
#include "server/school/teams/accuracies.hpp"
#include "server/school/teams/dealing.hpp"

namespace ludus::school {
namespace {

using TeamOfEach = std::vector<size_t>;

// Their accuracies are spread evenly over 60 percentage points.
std::vector<Recruit> seeded_class(size_t pupils, Random& random) {
  std::vector<Recruit> recruits(pupils);
  for (Recruit& recruit : recruits) recruit.edge = static_cast<double>(random.below(601)) / 1000 - 0.3;
  return recruits;
}

// Between the strongest team and the weakest, in percentage points.
double gap_between(const std::vector<Recruit>& recruits, const TeamOfEach& team_of, size_t teams) {
  std::vector<double> means(teams);
  for (size_t at = 0; at < recruits.size(); ++at) {
    means[team_of[at]] += 100 * recruits[at].edge / static_cast<double>(std::ranges::count(team_of, team_of[at]));
  }
  return std::ranges::max(means) - std::ranges::min(means);
}

std::set<std::set<size_t>> companions_in(const TeamOfEach& team_of) {
  std::map<size_t, std::set<size_t>> by_team;
  for (size_t at = 0; at < team_of.size(); ++at) by_team[team_of[at]].insert(at);
  std::set<std::set<size_t>> companions;
  for (const auto& [team, pupils] : by_team) companions.insert(pupils);
  return companions;
}

TEST(TeamDealing, SizesDifferByAtMostOneInAnyClass) {
  Random random = Random::seeded(1);
  for (const size_t pupils : {0U, 1U, 2U, 3U, 7U, 8U, 9U, 30U, 63U, 64U}) {
    for (size_t teams = 2; teams <= 8; ++teams) {
      const TeamOfEach team_of = deal_teams(seeded_class(pupils, random), teams, random);
      ASSERT_EQ(team_of.size(), pupils);
      std::vector<size_t> sizes(teams);
      for (const size_t team : team_of) ++sizes.at(team);
      EXPECT_LE(std::ranges::max(sizes) - std::ranges::min(sizes), 1U) << pupils << " in " << teams;
    }
  }
}

TEST(TeamDealing, ThirtyPupilsMakeFourTeamsThatAreFarMoreEvenThanChance) {
  constexpr int classes = 200;
  double by_chance = 0;
  double on_arrival = 0;
  double widest = 0;
  for (uint64_t seed = 0; seed < classes; ++seed) {
    Random random = Random::seeded(seed);
    std::vector<Recruit> recruits = seeded_class(30, random);
    TeamOfEach team_of = deal_teams(recruits, 4, random);
    widest = std::max(widest, gap_between(recruits, team_of, 4));
    shuffle(team_of, random);
    by_chance += gap_between(recruits, team_of, 4) / classes;
    for (size_t at = 0; at < recruits.size(); ++at) {
      recruits[at].team = team_of[at] = team_for_latecomer(recruits, 4, recruits[at].edge);
    }
    on_arrival += gap_between(recruits, team_of, 4) / classes;
  }
  RecordProperty("gaps", testing::PrintToString(std::tuple(widest, on_arrival, by_chance)));
  EXPECT_LT(widest, 1);
  EXPECT_GT(by_chance, 10);
  EXPECT_LT(on_arrival, 0.6 * by_chance);
}

TEST(TeamDealing, DealingAgainGivesOtherCompanionsEvenInASmallClass) {
  Random random = Random::seeded(2);
  for (const size_t pupils : {3U, 4U, 6U, 30U}) {
    std::vector<Recruit> recruits = seeded_class(pupils, random);
    TeamOfEach before;
    for (int deal = 0; deal < 20; ++deal) {
      const TeamOfEach team_of = deal_teams(recruits, 2, random);
      EXPECT_NE(companions_in(team_of), companions_in(before)) << pupils;
      for (size_t at = 0; at < pupils; ++at) recruits[at].team = team_of[at];
      before = team_of;
    }
  }
}

TEST(TeamDealing, NoTeamIsTheOneForTheWeakestPupil) {
  Random random = Random::seeded(3);
  std::vector<Recruit> recruits = seeded_class(12, random);
  recruits.front().edge = -0.5;
  std::vector<int> times(4);
  for (int deal = 0; deal < 400; ++deal) ++times.at(deal_teams(recruits, 4, random).front());
  EXPECT_THAT(times, testing::Each(testing::Gt(70)));
}

TEST(TeamDealing, ALatecomerGoesToTheSmallestTeamAndThenEvensThemOut) {
  std::vector<Recruit> members{{0.2, 0}, {-0.2, 1}, {0, 2}};
  EXPECT_EQ(team_for_latecomer(members, 4, 0.3), 3U);
  EXPECT_EQ(team_for_latecomer(members, 3, 0.3), 1U);
  EXPECT_EQ(team_for_latecomer(members, 3, -0.3), 0U);
}

TEST(TeamDealing, LittleHistoryCountsAsNearTheMeanOfTheClass) {
  const std::vector<store::TriesRow> rows{{"strong", 180, 200}, {"weak", 60, 200}, {"lucky", 1, 1}};
  const Accuracies accuracies(rows);
  EXPECT_NEAR(accuracies.edge_of("strong"), 0.3, 0.02);
  EXPECT_NEAR(accuracies.edge_of("weak"), -0.3, 0.02);
  EXPECT_NEAR(accuracies.edge_of("lucky"), 0, 0.04);
  EXPECT_EQ(accuracies.edge_of("new"), 0);
}

}  // namespace
}  // namespace ludus::school
