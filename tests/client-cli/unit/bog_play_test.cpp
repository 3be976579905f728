#include <gmock/gmock.h>

#include "client-cli/games/bog/cubes.hpp"
#include "client-cli/games/bog/panels.hpp"
#include "client-cli/games/bog/parts.hpp"
#include "client-cli/games/bog/trace.hpp"
#include "tests/client-cli/unit/picture.hpp"
#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client::bog {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Board sample_board(Reuse reuse = Reuse::none) { return {.grid = Grid("qitesreovbioatwl"), .rules = {.reuse = reuse}}; }

std::string picture_of_path(const Board& board, const Path& path, int width = 78, int height = 15) {
  return picture_of(width, height, [&](const Area& area) { Cubes(board.grid.side(), area).draw(area, board, path); });
}

TEST(BogTrace, ALastQLightsTheQuCube) {
  EXPECT_THAT(trace_typing(sample_board(), "Q"), FieldsAre(Path{0}, 1));
  EXPECT_THAT(trace_typing(sample_board(), "squ"), FieldsAre(Path{4, 0}, 3));
}

TEST(BogTrace, KeepsTheLongestStartThatCanBeFormed) {
  EXPECT_THAT(trace_typing(sample_board(), "VATXAT"), FieldsAre(Path{8, 12, 13}, 3));
  EXPECT_THAT(trace_typing(sample_board(), "QI"), FieldsAre(Path{0}, 1));
  EXPECT_THAT(trace_typing(sample_board(), "VAé"), FieldsAre(Path{8, 12}, 2));
  EXPECT_THAT(trace_typing(sample_board(), "Z"), FieldsAre(IsEmpty(), 0));
}

TEST(BogTrace, FollowsTheRoomsRules) {
  Json view = sample_bog_view(1);
  EXPECT_EQ(trace_typing(*read_board(read_room(view, {})), "VAVV").letters, 2);
  view["options"]["reuse"] = "apart";
  EXPECT_EQ(trace_typing(*read_board(read_room(view, {})), "VAVV").letters, 3);
  view["options"].update({{"reuse", "any"}, {"bare_q", true}});
  EXPECT_EQ(trace_typing(*read_board(read_room(view, {})), "QQI").letters, 3);
}

TEST(BogCubes, ShowAPathsOrderWithoutColour) {
  const Board board = sample_board(Reuse::apart);
  EXPECT_THAT(picture_of_path(board, path_of(board, "QUITI")),
              AllOf(HasSubstr("╔1════╗ ╔2,4══╗ ╔3════╗ ┌─────┐"), HasSubstr("║  Qu ║→║  I  ║←║  T  ║ │  E  │")));
}

TEST(BogCubes, SayWhenACubeHasMoreStepsThanFit) {
  EXPECT_THAT(picture_of_path(sample_board(), Path(9, 0)), AllOf(HasSubstr("╔1,2,3╗"), HasSubstr("╚4,5,6…")));
}

TEST(BogCubes, FiveByFiveFitsTheSmallestWindowAndGrowsInALargerOne) {
  const Board board{.grid = Grid("abcdefghijklmnopqrstuvwxy")};
  EXPECT_THAT(picture_of_path(board, {}), HasSubstr("│  U  ││  V  ││  W  ││  X  ││  Y  │"));
  EXPECT_THAT(picture_of_path(board, {}, 130, 40), HasSubstr("█▀▀▀█"));
}

TEST(BogPanels, TheClockWarnsInWordsInTheLastSeconds) {
  const Room room = read_room(sample_bog_view(1), {});
  const auto clock_after = [&](int seconds) {
    return picture_of(
        78, 1, [&](const Area& row) { draw_clock(row, room, Clock::time_point(std::chrono::seconds(seconds))); });
  };
  EXPECT_THAT(clock_after(5), AllOf(HasSubstr("0:55 left"), HasSubstr("ranked"), Not(HasSubstr("HURRY"))));
  EXPECT_THAT(clock_after(55), HasSubstr("0:05 left  HURRY!"));
}

TEST(BogPanels, TheLastOfSixtyFourSeesTheLeaderAndTheirOwnCount) {
  Scroll scroll;
  const std::string picture =
      picture_of(20, 15, [&](const Area& area) { draw_counts(area, read_room(sample_bog_view(64), {}), scroll); });
  EXPECT_THAT(picture, AllOf(ContainsRegex("P63 +63"), ContainsRegex("> P0 +0"), HasSubstr("of 64")));
}

TEST(BogPanels, TheSheetShowsEachKindOfProposal) {
  const WordSheet sheet{.words = {{"QUITE", 2}, {"VAB", 1}},
                        .proposals = {{"VAB", "approved"}, {"TIW", "pending"}, {"OOL", "rejected"}}};
  Scroll scroll;
  EXPECT_THAT(picture_of(22, 15, [&](const Area& area) { draw_sheet(area, sheet, {}, scroll); }),
              ContainsRegex("2 words, 3 points.*TIW +pending.*VAB +approved 1.*QUITE +2.*OOL +rejected"));
}

class BogSubmissions : public testing::Test {
 protected:
  void answer_all(const std::vector<Reply>& replies) {
    const std::vector<Json> actions = submissions.take_unsent();
    ASSERT_EQ(actions.size(), replies.size());
    for (size_t i = 0; i < actions.size(); ++i) submissions.receive(actions[i], replies[i]);
  }

  Reply accepted{.fields = {{"points", 1}}};
  Submissions submissions;
};

TEST_F(BogSubmissions, TheQuestionOutlastsLaterAnswersButNotTheNextWord) {
  for (const char* word : {"VAB", "VAT"}) submissions.enter(word);
  answer_all({{.error = "unknown_word"}, accepted});
  EXPECT_THAT(submissions.verdict().text, HasSubstr("VAB is not in the dictionary"));
  submissions.enter("BAT");
  submissions.say_yes();
  EXPECT_THAT(submissions.take_unsent(), ElementsAre(word_action("bat")));
}

TEST_F(BogSubmissions, AnOffensiveOrProposedWordIsNeitherAskedAboutNorListed) {
  submissions.enter("RUDE");
  answer_all({{.error = "unknown_word", .message = "That word is not allowed.", .reason = "offensive"}});
  EXPECT_EQ(submissions.verdict().text, "That word is not allowed.");
  submissions.enter("VAB");
  answer_all({{.error = "unknown_word",
               .message = "VAB is waiting for the teacher.",
               .reason = "proposed",
               .params = {{"word", "VAB"}}}});
  EXPECT_EQ(submissions.verdict().text, "VAB is waiting for the teacher.");
  EXPECT_THAT(submissions.refused(), IsEmpty());
}

TEST_F(BogSubmissions, AYesProposesOnce) {
  submissions.enter("VAB");
  answer_all({{.error = "unknown_word"}});
  submissions.say_yes();
  submissions.say_yes();
  EXPECT_EQ(submissions.take_unsent(), std::vector{propose_action("vab")});
}

TEST_F(BogSubmissions, ARefusalInAPasteIsNotHiddenByTheWordsAfterIt) {
  for (const char* word : {"AB", "VAT"}) submissions.enter(word);
  answer_all({{.error = "too_short", .message = "Too short."}, accepted});
  EXPECT_EQ(submissions.verdict().text, "AB: Too short.");
  EXPECT_THAT(submissions.refused(), ElementsAre(FieldsAre("AB", "too short")));
}

TEST_F(BogSubmissions, AWordThatAPauseOvertookIsSentAgain) {
  submissions.enter("VAT");
  answer_all({{.error = "paused"}});
  answer_all({accepted});
  EXPECT_EQ(submissions.verdict().text, "VAT scores 1 point.");
  EXPECT_THAT(submissions.unanswered(), IsEmpty());
}

TEST(BogNarration, TellsOfAJudgedProposalButNotOfCounts) {
  Json view = sample_bog_view(64);
  view["state"]["proposals"].push_back({{"word", "vab"}, {"status", "pending"}});
  const Room before = read_room(view, {});
  view["state"]["players"][5]["count"] = 99;
  EXPECT_THAT(narrate(before, read_room(view, {})), IsEmpty());
  view["state"]["proposals"][0]["status"] = "rejected";
  EXPECT_THAT(narrate(before, read_room(view, {})), ElementsAre("The teacher has rejected VAB."));
}

}  // namespace
}  // namespace ludus::client::bog
