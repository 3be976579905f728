#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

class Ranking : public Table {
 protected:
  bool is_ranked(Client& client, const Json& options = Json::object()) {
    lobby({&client}, options);
    EXPECT_EQ(client.at("/unranked_reason").is_null(), client.at("/ranked"));
    return client.at("/ranked");
  }

  // Wins a ranked game in two probes or more, and gives the place that it took in the top ten.
  Json win(Client& client, size_t probes, Millis time = {}) {
    game({&client});
    wait(time);
    // These are probes, but too rare to be targets.
    const std::array<const char*, 3> misses = {"aah", "adz", "aga"};
    for (size_t miss = 0; miss + 1 < probes; ++miss) client.probe(misses.at(miss));
    EXPECT_EQ(client.probe(target_of(0)), "found");
    return client.at("/results/0/board_rank");
  }
};

TEST_F(Ranking, TheLobbySaysWhichOptionsAreUnranked) {
  EXPECT_TRUE(is_ranked(ada));
  EXPECT_TRUE(is_ranked(ada, {{"length", 6}, {"turn_seconds", 5}, {"reuse_words", true}, {"strict", true}}));
  EXPECT_FALSE(is_ranked(ada, {{"seed", 1}}));
  EXPECT_FALSE(is_ranked(ada, {{"strict", false}}));
  EXPECT_FALSE(is_ranked(ada, known_targets(1)));
  ada.ok("room.start");
  ada.probe("see");
  EXPECT_EQ(top().size(), 0U);
}

TEST_F(Ranking, APlayerIsToldThePlaceThatTheyTook) {
  EXPECT_EQ(win(ada, 3, 10s), 1);
  EXPECT_EQ(win(ben, 3, 10s), 2) << "the earlier date wins a tie";
  EXPECT_EQ(win(cy, 3, 9s), 1) << "the shorter time wins a tie";
  EXPECT_EQ(win(ada, 4), nullptr) << "her best is already there";
  EXPECT_EQ(win(ben, 2, 50s), 1);
  crash();
  ben.reconnect();
  EXPECT_EQ(ben.at("/results/0/board_rank"), 1);
}

TEST_F(Ranking, APlaceIsTheOneThatAResultHasNow) {
  EXPECT_EQ(win(ada, 3), 1);
  ada.disconnect();
  EXPECT_EQ(win(ben, 2), 1);
  ada.reconnect();
  EXPECT_EQ(ada.at("/results/0/board_rank"), 2);
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.at("/results/0/board_rank"), 2);
  as_admin("DELETE", "results/" + to_text(top().at(0).at("id")));
  EXPECT_EQ(ada.at("/results/0/board_rank"), 1);
  for (int better = 0; better < 10; ++better) win(player("Pupil"), 2);
  EXPECT_EQ(ada.at("/results/0/board_rank"), nullptr);
}

TEST_F(Ranking, OfTwoResultsInOneCommitTheEarlierKnowsThatItWasBeaten) {
  game({&ada});
  const std::string adas = target_of(0);
  ada.probe("aah");
  game({&ben});
  const std::string bens = target_of(0);
  ada.begin_probe(adas);
  ben.begin_probe(bens);
  runtime().run_until_idle();
  EXPECT_EQ(ada.at("/results/0/board_rank"), 2);
  EXPECT_EQ(ben.at("/results/0/board_rank"), 1);
}

TEST_F(Ranking, TheEleventhIsNotInTheTopTen) {
  for (int place = 1; place <= 10; ++place) EXPECT_EQ(win(player("Pupil"), 2), place);
  EXPECT_EQ(win(ada, 2), nullptr);
  EXPECT_EQ(ada.at("/results/0/ranked"), true);
}

TEST_F(Ranking, AResultIsStoredWhenItsPlayerFinishes) {
  game({&ada, &ben});
  ada.probe(target_of(0));
  crash();
  EXPECT_EQ(top().at(0).at("name"), "Ada");
}

TEST_F(Ranking, GivingUpLeavesAPlayerUnrankedAtThatLengthUntilTheyFindAWord) {
  game({&ada});
  ada.probe("aah");
  ada.quit();
  ada.ok("room.leave");
  crash();
  ada.reconnect();
  ben.reconnect();
  EXPECT_TRUE(is_ranked(ada, {{"length", 4}}));
  game({&ada, &ben});
  EXPECT_EQ(ada.at("/ranked"), false);
  EXPECT_EQ(ben.at("/ranked"), true);
  ada.probe(target_of(0));
  EXPECT_EQ(top().size(), 0U);
  EXPECT_THAT(ada.at("/unranked_reason").get<std::string>(), HasSubstr("Your next one will"));
  ben.quit();
  ada.ok("room.again");
  EXPECT_EQ(ada.at("/ranked"), true);
  EXPECT_EQ(ben.at("/ranked"), false);
}

TEST_F(Ranking, FindingAWordOfOnesOwnChoosingDoesNotLiftThat) {
  game({&ada});
  ada.quit();
  game({&ada}, known_targets(1));
  ada.probe("see");
  EXPECT_FALSE(is_ranked(ada));
}

TEST_F(Ranking, GivingUpAnUnrankedGameCostsNothing) {
  game({&ada}, {{"seed", 1}});
  ada.quit();
  EXPECT_TRUE(is_ranked(ada));
}

TEST_F(Ranking, EndingTheGameIsGivingUpOnlyForTheHost) {
  game({&ada, &ben});
  ada.ok("room.end");
  EXPECT_EQ(ben.at("/phase"), "finished");
  EXPECT_EQ(top().size(), 0U);
  EXPECT_FALSE(is_ranked(ada));
  EXPECT_TRUE(is_ranked(ben));
}

TEST_F(Ranking, LeavingIsGivingUp) {
  game({&ada});
  ada.ok("room.leave");
  EXPECT_FALSE(is_ranked(ada));
}

}  // namespace
}  // namespace ludus::test
