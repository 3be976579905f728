// Words that are unfit for a class score, but only their finder sees them.

#include "server/games/bog/round.hpp"
#include "tests/server/support/bog_table.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

using testing::ContainsRegex;
using testing::Not;

class BogUnfitWords : public BogTable {
 protected:
  BogUnfitWords() { as_admin("PUT", "dictionary", "sex\nsexy\nyes\n"); }

  static inline const Json board = {{"board", "sexzyyzztzzzzzzz"}};
};

TEST_F(BogUnfitWords, OneThatNobodyFoundIsNeitherOfferedNorCounted) {
  game({&ada}, board);
  enter(ada, "yes");
  finish(ada);
  EXPECT_THAT(solution_in(ada), ElementsAre("yes"));
  EXPECT_EQ(ada.at("/state/players/0/share"), 1);
  EXPECT_EQ(ada.at("/seats/0/totals/board_words"), 1);
  EXPECT_EQ(ada.at("/seats/0/totals/board_points"), 1);
  EXPECT_THAT(ada.ok("game.transcript").value("text", ""), HasSubstr("The board holds 1 word, worth 1 point."));
  ada.ok("game.review");
  EXPECT_THAT(to_text(ada.received), Not(ContainsRegex("sexy?\"|SEX")));
}

TEST_F(BogUnfitWords, OneThatWasFoundScoresAndOnlyItsFinderSeesIt) {
  const std::string code = game({&ada, &ben}, board);
  cy.ok("room.join", {{"room", code}, {"watch", true}});
  EXPECT_EQ(enter(ada, "sexy"), 1);
  finish(ada);
  finish(ben);
  EXPECT_THAT(solution_in(ada), ElementsAre("yes", "sexy"));
  EXPECT_EQ(ada.at("/seats/0/totals/board_words"), 2);
  EXPECT_THAT(ada.ok("game.transcript").value("text", ""), HasSubstr("  SEXY\n"));
  for (Client* other : {&ben, &cy}) {
    EXPECT_EQ(other->at("/results/0/score"), 1);
    EXPECT_EQ(other->at("/state/players/0/share"), 0.5);
    EXPECT_THAT(other->ok("game.transcript").value("text", ""), HasSubstr("of the board\n  ****\n"));
    other->ok("game.review");
    EXPECT_THAT(to_text(other->received), Not(ContainsRegex("sexy?\"|SEX")));
  }
}

using BogUnfitWordsInClass = Classroom;

TEST_F(BogUnfitWordsInClass, AFindersOwnListKeepsHiddenStandingsHidden) {
  enter({&ada, &ben});
  teach("PATCH", in_lesson(), {{"standings", false}});
  begin("bog", {{"board", "sexzyyzztzzzzzzz"}});
  find_word(ada, "sexy");
  find_word(ben, "yes");
  stop();
  EXPECT_THAT(column(ada.at("/state/solution"), "word"), testing::IsSupersetOf({"sexy", "yes"}));
  EXPECT_THAT(column(ada.at("/state/solution"), "found_by"), testing::Each(Not(testing::Contains(ben.at("/you")))));
  EXPECT_THAT(to_text(ben.received) + to_text(projector()), Not(ContainsRegex("sexy?\"")));
}

TEST(BogRound, AStoredDealIsSiftedByTodaysLists) {
  games::bog::Round round(
      {.options = {.board = "sexzyyzztzzzzzzz"}, .common = "sex yes ", .rare = "shit ", .seats = 1});
  const std::array<games::SeatTime, 1> times;
  round.apply(games::bog::Found{0, "sex", 1}, {});
  round.apply(games::Stop{0}, {.seats = times});
  EXPECT_EQ(round.common_view({}).solution.value().size(), 1U);
  EXPECT_EQ(round.common_view({.seat = 0}).solution.value().size(), 2U);
  const std::vector<std::string> names = {"Ada"};
  EXPECT_THAT(round.transcript(names, {.seat = 0, .sees_mistakes = false}), HasSubstr("  SEX\n"));
}

}  // namespace
}  // namespace ludus::test
