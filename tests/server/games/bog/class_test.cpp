#include "tests/server/support/bog_table.hpp"

namespace ludus::test {
namespace {

class BogClass : public BogTable {
 protected:
  std::vector<Client*> pupils(size_t count) {
    std::vector<Client*> all;
    while (all.size() < count) all.push_back(&player("Pupil " + std::to_string(all.size())));
    return all;
  }
};

TEST_F(BogClass, UntilTheEndOthersSeeOnlyWordCounts) {
  cy.ok("room.join", {{"room", game({&ada, &ben}, on_known_board())}, {"watch", true}});
  enter(ada, "debit");
  EXPECT_EQ(ben.at("/state/players/0/count"), 1);
  EXPECT_EQ(propose(ada, "acdt"), "pending");
  finish(ada);
  EXPECT_EQ(ada.at("/results/0/score"), 2);
  for (const Client* other : {&ben, &cy}) {
    EXPECT_EQ(other->at("/state/players/0"), (Json{{"count", 1}, {"status", "done"}}));
    EXPECT_THAT(to_text(other->received),
                testing::Not(AnyOf(HasSubstr("debit"), HasSubstr("\"acdt\""), HasSubstr("\"score\""))));
  }
}

TEST_F(BogClass, APlayerWhoReconnectsSeesTheRightTimeLeft) {
  game({&ada, &ben}, on_known_board());
  enter(ben, "vat");
  ben.disconnect();
  wait(50s);
  ben.reconnect();
  EXPECT_EQ(ben.countdown(), (Json{{"running", true}, {"ms_left", 130'000}}));
  crash(1h);
  ben.reconnect();
  EXPECT_EQ(ben.at("/clock/ms_left"), 130'000);
  EXPECT_EQ(enter(ben, "vat"), "repeated");
}

TEST_F(BogClass, AFinishedRoundKeepsItsLengthThroughACrash) {
  game({&ada}, on_known_board());
  wait(7s);
  finish(ada);
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.at("/clock/ms_played"), 7000);
}

TEST_F(BogClass, ThoseWhoAreDoneDoNotWaitForEverForSomebodyWhoIsAway) {
  game({&ada, &ben}, on_known_board());
  enter(ben, "vat");
  ben.disconnect();
  finish(ada);
  wait(3min);
  EXPECT_EQ(ada.at("/phase"), "finished");
  EXPECT_EQ(ada.at("/results/0/seat"), 1);
}

TEST_F(BogClass, WhoeverGivesUpIsLastAndPointsBeforeAStopCount) {
  game({&ada, &ben, &cy}, on_known_board());
  enter(ada, "vat");
  finish(ada);
  enter(ben, "debit");
  for (const char* word : {"debit", "brace"}) enter(cy, word);
  cy.quit();
  ada.ok("room.end");
  std::vector<int> order;
  for (const Json& result : ada.at("/results")) order.push_back(result.at("seat"));
  EXPECT_THAT(order, ElementsAre(1, 0, 2));
}

TEST_F(BogClass, InABigRoomOthersCountsGoOutOnceASecond) {
  const std::vector<Client*> all = pupils(rooms::largest_small_room + 1);
  game(all, on_known_board());
  Client& other = *all.back();
  wait(1s);
  enter(*all[0], "vat");
  EXPECT_EQ(other.at("/state/players/0/count"), 1) << "the first after a lull waits for nothing";
  wait(100ms);
  other.received.clear();

  for (const char* word : {"bat", "tab"}) enter(*all[0], word);
  enter(*all[1], "vat");
  EXPECT_EQ(all[0]->at("/state/players/0/count"), 3);
  EXPECT_THAT(runtime().delays, testing::Contains(900ms)) << "the room has a timer of its own";
  wait(800ms);
  EXPECT_THAT(other.received, testing::IsEmpty());
  wait(100ms);
  ASSERT_EQ(other.received.size(), 1U);
  EXPECT_EQ(other.received[0].at("ops").size(), 2U);
  EXPECT_EQ(other.at("/state/players"), all[0]->at("/state/players"));
}

TEST_F(BogClass, InABigRoomComingAndGoingIsToldWithTheCounts) {
  const std::vector<Client*> all = pupils(rooms::largest_small_room + 1);
  game(all, on_known_board());
  enter(*all[0], "vat");
  Client& other = *all.back();
  other.received.clear();
  all[1]->disconnect();
  all[2]->disconnect();
  all[2]->reconnect();
  EXPECT_EQ(all[2]->at("/seats/1/connected"), false);
  wait(rooms::standings_interval);
  EXPECT_EQ(other.received.size(), 1U);
  EXPECT_EQ(other.at("/seats"), all[2]->at("/seats"));
  EXPECT_EQ(other.at("/seats/1/connected"), false);
  EXPECT_EQ(other.at("/seats/2/connected"), true);
}

TEST_F(BogClass, ABigRoomsMovesAreStoredTogetherAndInOrderThroughACrash) {
  const std::vector<Client*> all = pupils(rooms::largest_small_room + 1);
  game(all, on_known_board());
  game({&ada}, on_known_board());
  for (const char* word : {"vat", "bat", "tab"}) {
    enter(*all[0], word);
    enter(ada, word);
  }
  EXPECT_EQ(database().number("SELECT max(id) - min(id) + 1 - count(*) FROM journal WHERE game = 1"), 0);
  for (const char* word : {"debit", "brace"}) {
    crash();
    all[0]->reconnect();
    enter(*all[0], word);
  }
  crash();
  all[0]->reconnect();
  EXPECT_EQ(all[0]->at("/state/words"), Json({"vat", "bat", "tab", "debit", "brace"}));
}

TEST_F(BogClass, InABigRoomAFinishGoesOutWithTheCounts) {
  const std::vector<Client*> all = pupils(rooms::largest_small_room + 1);
  game(all, on_known_board());
  enter(*all[0], "vat");
  Client& other = *all.back();
  other.received.clear();
  finish(*all[0]);
  finish(*all[1]);
  EXPECT_EQ(all[1]->at("/results").size(), 1U);
  wait(rooms::standings_interval);
  ASSERT_EQ(other.received.size(), 1U);
  EXPECT_EQ(other.received[0].at("type"), "patch");
  EXPECT_EQ(other.at("/state/players/1/status"), "done");
}

TEST_F(BogClass, CountsThatWereHeldBackDoNotReachTheNextRound) {
  const std::vector<Client*> all = pupils(rooms::largest_small_room + 1);
  game(all, on_known_board());
  enter(*all[1], "vat");
  all[0]->ok("room.end");
  all[0]->ok("room.again");
  wait(1s);
  EXPECT_EQ(all[0]->at("/state/players/1/count"), 0);
}

TEST_F(BogClass, PlacesInTheTopTenTakeTheWholeClassIntoAccount) {
  const std::vector<Client*> all = pupils(11);
  game(all, ranked_options_for_known_words());
  finish(*all[0]);
  EXPECT_EQ(top_ten().size(), 0U) << "points are secret until the end";
  for (size_t seat = 1; seat < all.size(); ++seat) enter(*all[seat], seat == 10 ? "aaaaaaaa" : "aaa");
  wait(3min);

  std::vector<Json> places;
  for (const Json& result : all[0]->at("/results")) places.push_back(result.at("board_rank"));
  EXPECT_EQ(Json(places), Json({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, nullptr}));
  EXPECT_EQ(top_ten().at(0).at("name"), "Pupil 10");
  EXPECT_EQ(top_ten().at(0).at("score"), 11);
  const Json results = all[0]->at("/results");
  crash();
  all[0]->reconnect();
  EXPECT_EQ(all[0]->at("/results"), results);
}

TEST_F(BogClass, SixtyFourCanSit) {
  const std::string code = lobby({&ada});
  for (int seat = 1; seat < 64; ++seat) {
    Client& pupil = player("Pupil " + std::to_string(seat));
    pupil.begin("room.join", {{"room", code}});
    pupil.disconnect();  // or it would check 60 more views
  }
  EXPECT_EQ(ada.at("/seats").size(), 64U);
  EXPECT_EQ(ben.outcome("room.join", {{"room", code}}), "room_full");
}

}  // namespace
}  // namespace ludus::test
