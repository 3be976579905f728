#include "tests/client-cli/end_to_end/homework_fixture.hpp"

namespace ludus::test {
namespace {

using HomeworkAdmin = WithCards;
using testing::ContainsRegex;

TEST_F(HomeworkAdmin, CardsAreIssuedOnceAndReplacedOrWithdrawnAfterAYes) {
  EXPECT_THAT(teach({"card", "issue"}), HasSubstr("No pupil lacks a card."));
  EXPECT_THAT(refusal_of({"card", "replace", "Ada"}), HasSubstr("Pass --yes"));
  EXPECT_THAT(teach({"card", "replace", "Ada", "--yes"}),
              AllOf(ContainsRegex("Ada Lovelace .*#card="), Not(HasSubstr(adas_code)), Not(HasSubstr("Bob"))));
  teach({"card", "withdraw", "Bob", "--yes"});
  EXPECT_THAT(teach({"card", "list"}), AllOf(ContainsRegex("Ada Lovelace .* never"), ContainsRegex("Bob +no card")));
}

TEST_F(HomeworkAdmin, HomeworkIsSetChangedAndDeleted) {
  teach({"class", "add", "7C"});
  EXPECT_THAT(set_homework("Verbs", {"--also", "7C", "verba", "--minutes", "10"}),
              AllOf(HasSubstr("10 minutes"), HasSubstr("It is set for 7B and 7C")));
  EXPECT_THAT(teach({"homework", "change", "verbs", "--title", "Nouns", "--due", "2031-03-19 08:30"}),
              HasSubstr("\"Nouns\": 10 minutes, due 2031-03-19 08:30."));
  EXPECT_THAT(teach({"homework", "list", "7C"}), ContainsRegex("verba .* Verbs"));
  EXPECT_THAT(refusal_of({"homework", "set", "verba", "--due", "soon"}), HasSubstr("\"soon\" is not a due date."));
  EXPECT_THAT(refusal_of({"homework", "delete", "Nouns"}), HasSubstr("Pass --yes"));
  teach({"homework", "delete", "Nouns", "--yes"});
  EXPECT_THAT(teach({"homework", "list"}), HasSubstr("No homework is set."));
}

TEST_F(HomeworkAdmin, TheGradebookHasEveryPupilAndLeadsToTheMistakes) {
  set_homework("Orders", on_orders({"verba", "answering=type"}));
  as_ada("homework 1\nzebra\n");
  EXPECT_THAT(teach({"gradebook"}), AllOf(ContainsRegex("Ada Lovelace +started 0% +0%"), ContainsRegex("Bob +- +- ")));
  EXPECT_THAT(teach({"homework", "mistakes", "Orders", "Ada"}), AllOf(HasSubstr("0 of 1 right"), HasSubstr("zebra")));
  EXPECT_THAT(teach({"gradebook", "--csv", "-"}), AllOf(HasSubstr("Orders"), HasSubstr("Bob")));
}

TEST_F(HomeworkAdmin, AClassMovesUpAndIsArchivedAndRestored) {
  set_homework("Old", {"verba"});
  teach({"lesson", "close"});
  teach({"card", "withdraw", "Bob", "--yes"});
  EXPECT_THAT(teach({"class", "list"}), HasSubstr("Needs attention\n  7B: 1 pupil cannot"));
  teach({"class", "move-up", "7B", "8B", "--yes"});
  EXPECT_THAT(teach({"gradebook"}), Not(HasSubstr("Old")));
  EXPECT_THAT(teach({"gradebook", "--year", "1"}), AllOf(HasSubstr("gradebook of 7B"), HasSubstr("Old")));

  const std::string id = teach_for_json({"class", "archive", "8B"}).at("id");
  teach({"class", "add", "8B"});
  EXPECT_THAT(teach({"class", "show", "8B"}), HasSubstr("has 0 pupils"));
  EXPECT_THAT(refusal_of({"class", "erase", "8B", "--yes"}), HasSubstr("(archived)"));
  teach({"class", "restore", id, "8C"});
  EXPECT_THAT(as_ada(""), HasSubstr("Ada Lovelace, 8C"));
}

}  // namespace
}  // namespace ludus::test
