#include "server/games/bog/round.hpp"
#include "tests/server/support/bog_table.hpp"

namespace ludus::test {
namespace {

using BogRules = BogTable;

TEST_F(BogRules, AWordIsAPathThroughCubesThatTouch) {
  game({&ada}, on_known_board());
  EXPECT_EQ(ada.at("/state/board/1"), Json({"c", "r", "e", "o"}));
  for (const char* word : {"vat", "BAT", " Tab ", "abet", "tool"}) EXPECT_EQ(enter(ada, word), 1) << word;
  EXPECT_EQ(enter(ada, "deed"), "not_on_board");
  EXPECT_THAT(ada.reply()->value("message", ""), HasSubstr("DEED would use a cube twice"));
  EXPECT_EQ(ada.at("/state/words"), Json({"vat", "bat", "tab", "abet", "tool"}));
}

TEST_F(BogRules, RefusalsAreCheckedInOrder) {
  game({&ada}, on_known_board({{"min_length", 4}}));
  for (const char* word : {"", "zz", "vat", "ééé"}) EXPECT_EQ(enter(ada, word), "too_short") << word;
  for (const char* word : {"zzzz", "lamp", "to ol", "tööl"}) EXPECT_EQ(enter(ada, word), "not_on_board") << word;
  EXPECT_EQ(enter(ada, "tool"), 1);
  EXPECT_EQ(enter(ada, "TOOL"), "repeated");
  EXPECT_EQ(enter(ada, "acdt"), "unknown_word");
  EXPECT_EQ(ada.at("/state/players/0/count"), 1);
}

TEST_F(BogRules, PointsGoByLengthAndWordsHaveNoLongest) {
  const std::vector<size_t> lengths = {3, 4, 5, 6, 7, 8, 9, 500};
  std::string list;
  for (const size_t length : lengths) list += std::string(length, 'a') + '\n';
  as_admin("PUT", "dictionary", list);
  game({&ada}, on_known_board({{"reuse", "any"}}));
  for (const size_t length : lengths) enter(ada, std::string(length, 'a'));
  EXPECT_EQ(ada.at("/state/points"), Json({1, 1, 2, 3, 5, 11, 11, 11}));
  finish(ada);
  EXPECT_EQ(ada.at("/results/0/score"), 45);
}

TEST_F(BogRules, QuIsTwoLettersAndABareQNeedsItsOption) {
  as_admin("PUT", "dictionary", "qua\nquite\nqat\n");
  Json options = {{"board", "QITEAXXXTXXXXXXX"}};
  game({&ada}, options);
  EXPECT_EQ(ada.at("/state/board/0/0"), "qu");
  EXPECT_EQ(enter(ada, "qua"), 1);
  EXPECT_EQ(enter(ada, "quite"), 2);
  EXPECT_EQ(enter(ada, "qat"), "not_on_board");
  options["bare_q"] = true;
  EXPECT_THAT(words_dealt(options), testing::UnorderedElementsAre("qua", "quite", "qat"));
}

TEST_F(BogRules, TheVariantsLetCubesBeUsedAgain) {
  as_admin("PUT", "dictionary", "ode\ntot\ndeed\n");
  EXPECT_THAT(words_dealt(on_known_board()), ElementsAre("ode"));
  EXPECT_THAT(words_dealt(on_known_board({{"reuse", "apart"}})), ElementsAre("ode", "tot"));
  EXPECT_THAT(words_dealt(on_known_board({{"reuse", "any"}})), ElementsAre("deed", "ode", "tot"));
  EXPECT_EQ(cy.ok("game.review").at("review").at("paths").at("deed"), Json({2, 6, 6, 2}));
}

TEST_F(BogRules, AWordThatArrivesAfterTheEndDoesNotCount) {
  game({&ada}, on_known_board());
  wait(179'999ms);
  EXPECT_EQ(enter(ada, "vat"), 1);
  runtime().pass(70ms);  // and no tick has noticed
  EXPECT_EQ(enter(ada, "bat"), "not_playing");
  EXPECT_EQ(ada.at("/phase"), "finished");
  EXPECT_EQ(ada.at("/results/0/score"), 1);
  EXPECT_EQ(ada.at("/results/0/play_ms"), 180'000);
}

TEST_F(BogRules, AnUntimedRoundLastsUntilAllAreDone) {
  game({&ada, &ben}, on_known_board({{"seconds", 0}}));
  wait(2h);
  finish(ada);
  EXPECT_EQ(ada.at("/clock/ms_left"), nullptr);
  EXPECT_EQ(enter(ada, "vat"), "not_playing");
  EXPECT_EQ(enter(ben, "vat"), 1);
  finish(ben);
  EXPECT_EQ(ada.at("/phase"), "finished");
}

TEST_F(BogRules, ThePauseHidesTheBoardAndStopsTheClock) {
  lobby({&ada}, on_known_board());
  EXPECT_THAT(to_text(ada.view), testing::Not(HasSubstr("acdt")));
  ada.ok("room.start");
  EXPECT_EQ(ada.at("/options/board"), "acdtcreovbioatwl");
  wait(30s);
  ada.ok("room.pause");
  wait(1h);
  ada.reconnect();
  EXPECT_EQ(ada.at("/state/board"), nullptr);
  EXPECT_THAT(to_text(ada.view) + to_text(ben.ok("room.list")), testing::Not(HasSubstr("acdt")));
  EXPECT_EQ(enter(ada, "vat"), "paused");
  ada.ok("room.resume");
  EXPECT_EQ(letters_in(ada), "acdtcreovbioatwl");
  EXPECT_EQ(ada.countdown(), (Json{{"running", true}, {"ms_left", 150'000}}));
}

TEST_F(BogRules, OffensiveWordsAreNeitherListedNorScored) {
  game({&ada}, {{"board", "crapxxxxxxxxxxxx"}});
  EXPECT_EQ(enter(ada, "crap"), "unknown_word");
  EXPECT_THAT(ada.reply()->value("message", ""), testing::Not(HasSubstr("CRAP")));
  EXPECT_EQ(ada.reply()->at("reason"), "offensive");
  EXPECT_EQ(propose(ada, "crap"), "not_allowed");
  finish(ada);
  EXPECT_THAT(solution_in(ada), testing::AllOf(testing::Contains("rap"), testing::Not(testing::Contains("crap"))));
}

TEST_F(BogRules, TheFinalListHasCommonMissedWordsFirstAndSaysWhoFoundWhat) {
  as_admin("PUT", "dictionary", "bat\nvat\ntool\nrebit\ndebit\ncred\ndot\nloot\n");
  game({&ada, &ben}, on_known_board());
  for (const char* word : {"vat", "tool"}) enter(ben, word);
  enter(ada, "vat");
  wait(3min);
  EXPECT_THAT(solution_in(ada), ElementsAre("debit", "loot", "bat", "dot", "tool", "vat", "rebit", "cred"));
  EXPECT_EQ(ada.at("/state/solution/5"),
            (Json{{"word", "vat"}, {"points", 1}, {"common", true}, {"found_by", {0, 1}}}));
  EXPECT_EQ(ada.at("/state/players/1/share"), 0.25);
  EXPECT_EQ(ada.ok("game.transcript").at("text"),
            "Bog, 4 by 4, 180 seconds, words of 3 letters or more\n\n"
            "  A  C  D  T\n  C  R  E  O\n  V  B  I  O\n  A  T  W  L\n\n"
            "The board holds 8 words, worth 10 points.\n\n"
            "Ben: 2 points for 2 words, 25% of the board\n  VAT  TOOL\n\n"
            "Ada: 1 point for 1 word, 12% of the board\n  VAT\n\n"
            "Common words that were missed\n  DEBIT  LOOT  BAT  DOT\n\n"
            "Rarer words that were missed\n  REBIT  CRED\n");
}

TEST_F(BogRules, SharedWordsCancelAtTheEndAlsoForThoseWhoWereDone) {
  game({&ada, &ben}, on_known_board({{"cancel_shared", true}}));
  for (const char* word : {"vat", "debit"}) enter(ada, word);
  EXPECT_EQ(enter(ben, "vat"), 1);
  finish(ada);
  EXPECT_EQ(ada.at("/results/0/score"), 3) << "a lower score would give Ben's word away";
  for (const char* word : {"debit", "tool"}) enter(ben, word);
  finish(ben);
  EXPECT_EQ(ben.at("/state/points"), Json({0, 0, 1}));
  EXPECT_EQ(ada.at("/results/1/seat"), 0);
  EXPECT_EQ(ada.at("/results/1/score"), 0);
}

TEST_F(BogRules, TotalsRunOverTheRoundsOfARoom) {
  game({&ada, &ben}, ranked_options_for_known_words());
  EXPECT_FALSE(ada.at("/seats/1").contains("totals"));
  enter(ben, "aaaaa");
  wait(3min);
  ada.ok("room.leave");
  ben.ok("room.again");
  enter(ben, "aaaaaaaa");
  crash();
  ben.reconnect();
  EXPECT_EQ(ben.at("/seats/0/totals/points"), 2);
  finish(ben);
  const Json totals = {{"rounds", 2}, {"words", 2}, {"points", 13}, {"board_words", 12}, {"board_points", 46}};
  EXPECT_EQ(ben.at("/seats/0/totals"), totals);
  ben.ok("room.reopen");
  EXPECT_EQ(ben.at("/seats/0/totals"), totals);
}

TEST(BogRound, APlayerCanFindOnlySoManyWords) {
  games::bog::Round round({.options = {.board = "acdtcreovbioatwl"}, .common = "vat ", .seats = 1});
  for (size_t count = 0; count < games::bog::max_words_per_player; ++count) {
    round.apply(games::bog::Found{0, std::to_string(count), 1}, {});
  }
  EXPECT_THAT([&] { round.decide(games::bog::Enter{"vat"}, {0, {}, games::Library::built_in()}); },
              testing::ThrowsMessage<Refusal>(HasSubstr("the most allowed")));
}

}  // namespace
}  // namespace ludus::test
