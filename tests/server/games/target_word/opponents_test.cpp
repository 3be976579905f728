#include "bench/probe_counts.hpp"
#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

using games::Library;
using games::Strength;

TEST(Strengths, HardNeedsFewerProbesThanAGreedySolver) {
  const WordList& targets = Library::built_in().targets(3);
  const auto greedy = bench::count_probes(bench::greedy_probe, targets, Library::dictionary(3));
  const auto hard = bench::count_probes(games::target_word::best_probe, targets, Library::polite_words(3));
  EXPECT_EQ(hard.games, targets.size());
  EXPECT_LT(hard.total, greedy.total);
}

TEST(Strengths, WordsThatAreUnfitForAClassAreProbesButNotForComputers) {
  for (const std::string_view word : {"sex", "fart", "penis", "rapist"}) {
    EXPECT_TRUE(Library::dictionary(word.size()).contains(word)) << word;
    EXPECT_FALSE(Library::polite_words(word.size()).contains(word)) << word;
  }
  EXPECT_TRUE(Library::polite_words(3).contains("adz"));
}

// A person typically needs 13 to 19 probes for three letters.
TEST(Strengths, MediumPlaysLikeAPersonAndEasyMuchWorse) {
  EXPECT_NEAR(bench::count_probes(Strength::medium, 3, 30).mean(), 16, 3);
  EXPECT_GT(bench::count_probes(Strength::easy, 3, 30).mean(), 25);
}

class Computers : public Table {
 protected:
  void start_against(const char* strength, const Json& options = Json::object()) {
    lobby({&ada}, options);
    ada.ok("room.add_computer", {{"strength", strength}});
    ada.ok("room.start");
  }

  size_t computer_probes() const { return ada.at("/state/players/1/probes").size(); }
};

TEST_F(Computers, OneMovesAfterAShortPauseAndOnlyInItsTurn) {
  start_against("hard", {{"targets", {"see", "cat"}}});
  wait(5s);
  ada.probe("day");
  wait(100ms);
  EXPECT_EQ(computer_probes(), 0U);
  wait(1s);
  wait(1s);
  EXPECT_EQ(computer_probes(), 1U);
}

TEST_F(Computers, OneWaitsWhileEverybodyIsAwayAndGoesOnAfterARestart) {
  start_against("easy", {{"targets", {"see", "cat"}}});
  ada.probe("day");
  crash();
  wait(1h);
  ada.reconnect();
  wait(100ms);
  EXPECT_EQ(computer_probes(), 0U);
  wait(1s);
  EXPECT_EQ(computer_probes(), 1U);
}

TEST_F(Computers, OneFinishesAtOnceAfterThePeopleAndIsNeverRanked) {
  start_against("medium");
  ada.probe(target_of(0));
  EXPECT_EQ(ada.at("/phase"), "finished");
  EXPECT_EQ(ada.at("/state/players/1/status"), "found");
  EXPECT_EQ(ada.at("/results/1/ranked"), false);
  ASSERT_EQ(top("?per=game").size(), 1U);
  EXPECT_EQ(top().at(0).at("name"), "Ada");
}

TEST_F(Computers, OneFindsATargetFromOutsideTheList) {
  start_against("hard", {{"targets", {"see", "gnu"}}});
  set_targets("cat\ndog\n");
  ada.quit();
  EXPECT_EQ(ada.at("/state/players/1/status"), "found");
}

TEST_F(Computers, OneGivesUpOnATargetThatIsNoWord) {
  start_against("hard", {{"targets", {"see", "qqq"}}, {"strict", false}});
  ada.quit();
  EXPECT_EQ(ada.at("/state/players/1/status"), "quit");
}

TEST_F(Computers, TheyTakeSeatsUnderDifferentNames) {
  lobby({&ada});
  EXPECT_EQ(ada.outcome("room.add_computer", {{"strength", "godlike"}}), "bad_request");
  EXPECT_EQ(ada.ok("room.add_computer").at("seat"), 1);
  ada.ok("room.add_computer");
  EXPECT_EQ(ada.at("/seats/2/name"), "Computer 2 (medium)");
  EXPECT_EQ(ada.outcome("room.add_computer"), "room_full");
  ada.ok("room.remove", {{"seat", 1}});
  EXPECT_EQ(ada.at("/seats").size(), 2U);
}

}  // namespace
}  // namespace ludus::test
