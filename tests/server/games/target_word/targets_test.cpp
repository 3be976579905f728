// Target lists, their marks and their administration.

#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

class Targets : public Table {
 protected:
  int used() { return admin("GET", "3").json().at("used"); }

  static inline const Json no_reuse = {{"reuse_words", false}};

  // As many made-up targets as are asked for.
  void set_many_targets(size_t count) {
    std::string lines;
    for (size_t index = 0; index < count; ++index) {
      lines += {'z', static_cast<char>('a' + index / 26), static_cast<char>('a' + index % 26), '\n'};
    }
    set_targets(lines);
  }

  // Plays a game that Ben wins, and tells whether it was ranked.
  bool is_win_ranked() {
    game({&ben});
    const Json is_ranked = ben.at("/ranked");
    ben.probe(target_of(0));
    EXPECT_EQ(ben.at("/results/0/ranked"), is_ranked) << "the player is told from the start";
    return is_ranked;
  }

  // Plays a game that Ada gives up, and gives its target.
  std::string draw(const Json& options = Json::object()) {
    game({&ada}, options);
    ada.quit();
    return ada.at("/state/players/0/target");
  }
};

TEST(BuiltInWords, TargetsAreProbesAndFitForAClass) {
  const games::Library& library = games::Library::built_in();
  for (size_t length = games::shortest_target; length <= games::longest_target; ++length) {
    EXPECT_GT(library.targets(length).size(), 350U);
    for (const std::string_view word : library.targets(length).words()) {
      ASSERT_TRUE(games::Library::dictionary(length).contains(word)) << word;
    }
  }
  for (const std::string_view word : {"hes", "mes", "pis", "wot", "sex", "rape", "color", "whore"}) {
    EXPECT_FALSE(library.targets(word.size()).contains(word)) << word;
  }
  EXPECT_FALSE(library.knows("whore"));
  EXPECT_FALSE(library.knows("paris"));
}

TEST(BuiltInWords, EverydayWordsAreProbesButAbbreviationsAndSlursAreNot) {
  const games::Library& library = games::Library::built_in();
  for (const char* word : {"app", "bot", "bio", "zen", "sudoku", "maths", "admin", "cafe", "cliche", "vlog", "biro"}) {
    EXPECT_TRUE(library.knows(word)) << word;
  }
  for (const char* word : {"dkl", "hhd", "csc", "kcal", "psia", "gipsy", "gypsy", "gip"}) {
    EXPECT_FALSE(library.knows(word)) << word;
  }
}

TEST(BuiltInWords, UnfitWordsComeWithTheirInflectionsAndFamilies) {
  for (const char* word : {"orgasms", "sexiest", "hornier", "stabbing", "toilets", "erotica", "scrotum", "glans",
                           "coition", "penes", "phalluses", "twerked", "homoeroticism", "shit"}) {
    EXPECT_TRUE(games::Library::is_unfit(word)) << word;
  }
  for (const char* word :
       {"assess", "brass", "butter", "striped", "spiced", "sextet", "therapist", "sniggers", "weed"}) {
    EXPECT_FALSE(games::Library::is_unfit(word)) << word;
  }
}

TEST_F(Targets, ADrawnWordIsNotDrawnAgainUntilTheMarksAreCleared) {
  set_targets("cat\ndog\npig\n");
  const std::vector<std::string> drawn = {draw(), draw(), draw()};
  EXPECT_THAT(drawn, testing::UnorderedElementsAre("cat", "dog", "pig"));
  crash();
  EXPECT_EQ(used(), 3);
  ada.reconnect();
  lobby({&ada}, no_reuse);
  EXPECT_EQ(ada.outcome("room.start"), "words_exhausted");
  EXPECT_EQ(ada.at("/phase"), "lobby");

  EXPECT_EQ(admin("DELETE", "3/marks").json().at("used"), 0);
  EXPECT_EQ(ada.outcome("room.start"), "ok");
}

TEST_F(Targets, TooFewFreshWordsSpendNone) {
  set_targets("cat\ndog\n");
  draw();
  lobby({&ada, &ben}, no_reuse);
  EXPECT_EQ(ada.outcome("room.start"), "words_exhausted");
  EXPECT_EQ(used(), 1);
}

TEST_F(Targets, OnceEveryWordIsMarkedTheListStartsAgainAndTheGameSaysSo) {
  set_targets("cat\ndog\npig\n");
  game({&ben}, {{"length", 4}});
  for (int round = 0; round < 2; ++round) {
    std::vector<std::string> drawn;
    for (int word = 0; word < 3; ++word) {
      drawn.push_back(draw());
      EXPECT_EQ(ada.at("/state/list_restarted"), round == 1 && word == 0);
      crash();
      ada.reconnect();
      EXPECT_EQ(used(), word + 1);
    }
    EXPECT_THAT(drawn, testing::UnorderedElementsAre("cat", "dog", "pig"));
  }
  EXPECT_EQ(admin("GET", "4").json().at("used"), 1) << "the other lists keep their marks";
}

TEST_F(Targets, ATableThatNeedsMoreWordsThanAreLeftGetsTheLastOnesFirst) {
  set_targets("cat\ndog\npig\n");
  const std::vector<std::string> earlier = {draw(), draw()};
  game({&ben, &cy});
  EXPECT_THAT(earlier, testing::Not(testing::Contains(target_of(0))));
  EXPECT_NE(target_of(0), target_of(1));
  EXPECT_EQ(cy.at("/state/list_restarted"), true);
  EXPECT_EQ(ben.at("/ranked"), false);
  EXPECT_EQ(used(), 2);
}

TEST_F(Targets, AListStartsAgainOnlyIfItsGameIsStored) {
  set_targets("cat\ndog\n");
  draw();
  draw();
  lobby({&ada});
  break_storage();
  EXPECT_EQ(ada.outcome("room.start"), "storage_failed");
  EXPECT_EQ(used(), 2);
}

TEST_F(Targets, TheLastTwentyNineWordsOfAListAreUnranked) {
  set_many_targets(62);
  for (int left = 62; left > 0; --left) {
    EXPECT_EQ(is_win_ranked(), left >= 30) << left;
    wait(1s);
  }
  EXPECT_THAT(ben.at("/unranked_reason").get<std::string>(), HasSubstr("could be worked out"));
  EXPECT_TRUE(is_win_ranked()) << "the list has started again";
}

TEST_F(Targets, GivingUpOnTheLastWordOfAListSuspendsNobody) {
  set_many_targets(3);
  is_win_ranked();
  is_win_ranked();
  draw();
  game({&ada});
  EXPECT_EQ(ada.at("/ranked"), true);
}

TEST_F(Targets, AShortListIsRankedUntilMostOfItIsMarked) {
  set_many_targets(4);
  for (const bool is_ranked : {true, true, true, false, true}) EXPECT_EQ(is_win_ranked(), is_ranked);
}

TEST_F(Targets, SeedsAndFixedTargetsNeitherReadNorWriteMarks) {
  set_targets("cat\n");
  EXPECT_EQ(draw({{"seed", 5}}), "cat");
  EXPECT_EQ(draw({{"targets", {"cat"}}}), "cat");
  EXPECT_EQ(used(), 0);
  draw();
  EXPECT_EQ(draw({{"seed", 5}}), "cat");
}

// SplitMix64 from 0 starts with 0xE220A8397B1DCDAF, which leaves 2 when divided by 7.
TEST_F(Targets, ASeedAlwaysGivesTheSameWord) {
  set_targets("pig\nant\nfox\nbee\ndog\ncat\nelk\n");
  EXPECT_EQ(draw({{"seed", 0}}), "cat");
  EXPECT_EQ(draw({{"seed", 0}}), "cat");
}

TEST_F(Targets, TwoRoomsThatStartInOneCommitNeverShareAWord) {
  set_targets("cat\n");
  lobby({&ada}, no_reuse);
  lobby({&ben}, no_reuse);
  ada.begin("room.start");
  ben.begin("room.start");
  runtime().run_until_idle();
  EXPECT_EQ(ada.reply()->at("type"), "ok");
  EXPECT_EQ(ben.reply()->at("code"), "words_exhausted");
}

TEST_F(Targets, AGameThatNeverBeganSpendsNoWord) {
  lobby({&ada});
  break_storage();
  EXPECT_EQ(ada.outcome("room.start"), "storage_failed");
  EXPECT_EQ(used(), 0);
  mend_storage();
  ada.begin("room.start");
  crash();
  EXPECT_EQ(used(), 0);
}

TEST_F(Targets, AddingTakesATableAndTheRolesOfItsColumns) {
  const std::string table = "Week 1,blip,zork\nWeek 1,bloop,zarf\nWeek 2,blip,zork";
  const Json report = admin("POST", "4?columns=chapter,meaning,word", table).json();
  EXPECT_EQ(report.at("added"), 2);
  EXPECT_EQ(report.at("skipped").at(0).at("reason"), "repeats line 1");
  EXPECT_EQ(report.at("columns").at(2).at("role"), "word");
  EXPECT_THAT(admin("GET", "4/words").body, testing::HasSubstr("zarf\n"));
}

TEST_F(Targets, AddingReportsEachSkippedLine) {
  const int before = admin("GET", "4").json().at("total");
  const Json report = admin("POST", "4", "Zork\r\n\r\nlamp\r\ncat\r\nzork\r\nshit\r\nit's\r\n").json();
  EXPECT_EQ(report.at("added"), 1);
  EXPECT_EQ(report.at("total"), before + 1);
  std::vector<std::string> skipped;
  for (const Json& line : report.at("skipped")) {
    skipped.push_back(to_text(line.at("line")) + " " + line.at("reason").get<std::string>());
  }
  EXPECT_THAT(skipped, ElementsAre("3 is already in the list", "4 has 3 letters, not 4", "5 repeats line 1",
                                   "6 is offensive", "7 has an apostrophe"));
  game({&ada}, {{"length", 4}, {"targets", {"lamp"}}});
  EXPECT_EQ(ada.probe("zork"), "even") << "an added word is a probe";
}

TEST_F(Targets, ErasingAndRestoringLastAndLeaveOtherLengthsAlone) {
  const int built_in = admin("GET", "3").json().at("total");
  const Json four = admin("GET", "4").json();
  set_targets("zzz\n");
  crash();
  EXPECT_EQ(admin("GET", "3/words").body, "zzz\n");
  EXPECT_EQ(admin("GET", "4").json(), four);
  EXPECT_EQ(admin("POST", "3/restore").json().at("total"), built_in + 1);
  crash();
  EXPECT_EQ(admin("GET", "3").json().at("total"), built_in + 1);
}

TEST_F(Targets, ARunningGameCanBeWonAfterItsListIsErased) {
  set_targets("zzz\n");
  game({&ada});
  admin("DELETE", "3");
  EXPECT_EQ(ada.probe("zzz"), "found");
  EXPECT_EQ(ada.ok("game.review").at("review").at("players").at(0).at("steps").at(0).at("left"), 1);
  EXPECT_THAT(ada.request("room.again").value("message", ""), HasSubstr("has 0 words"));
}

TEST_F(Targets, AnAdminsChangeThatCannotBeStoredIsUndone) {
  draw();
  const Json before = admin("GET", "3").json();
  break_storage();
  EXPECT_EQ(admin("DELETE", "3").status, 503);
  EXPECT_EQ(admin("DELETE", "3/marks").status, 503);
  EXPECT_EQ(admin("POST", "3", "zzz").status, 503);
  EXPECT_EQ(admin("GET", "3").json(), before);
}

TEST_F(Targets, TwoImportsAtOnceBothCount) {
  admin("DELETE", "3");
  api().handle(admin_request("POST", "targets/3", "cat"), [](const net::HttpResponse&) {});
  admin("POST", "3", "dog");
  EXPECT_EQ(admin("GET", "3/words").body, "cat\ndog\n");
}

}  // namespace
}  // namespace ludus::test
