#include "tests/server/rooms/ranked_bog.hpp"

namespace ludus::test {
namespace {

class Growth : public RankedBog {
 protected:
  int64_t games() { return database().number("SELECT count(*) FROM games"); }
  int64_t results() { return database().number("SELECT count(*) FROM results"); }
};

TEST_F(Growth, AGameIsKeptOnlyWhileARoomShowsIt) {
  game({&ada}, ranked);
  ada.quit();
  ada.ok("room.again");
  ada.quit();
  EXPECT_EQ(games(), 1);
  ada.ok("room.reopen");
  EXPECT_EQ(games(), 0);
  ada.ok("room.start");
  ada.ok("room.leave");
  EXPECT_EQ(games(), 0);
  EXPECT_EQ(results(), 0);
  EXPECT_EQ(database().number("SELECT count(*) FROM journal"), 0);
}

TEST_F(Growth, ALessonKeepsItsResultsButNotItsGames) {
  enter({&ada});
  begin("bog", {{"board", "aaaaaaaaaaaaaaaa"}});
  score(ada, "aaa");
  next_lesson();
  EXPECT_EQ(games(), 0);
  EXPECT_EQ(results(), 1);
}

TEST_F(Growth, TheIdOfADeletedGameIsNotUsedAgainWhileItHasAResult) {
  for (Client* client : {&ada, &ben}) {
    client->reconnect();
    game({client}, ranked);
    score(*client);
    client->ok("room.leave");
    crash();
  }
  EXPECT_EQ(public_names(), Json({"Ada", "Ben"}));
}

TEST_F(Growth, PastTheLimitTheLargestRoomCloses) {
  as_admin("DELETE", "dictionary");
  const Json rich = {{"board", "serspatglinesers"}, {"reuse", "any"}};
  enter({&cy});
  begin("bog", rich);
  const std::string large = game({&ada}, rich);
  const std::string small = game({&ben}, {{"board", "acdtcreovbioatwl"}});
  crash();
  for (Client* client : {&ada, &ben, &cy}) client->reconnect();
  hosted().keep_games_within(rooms().find(large)->journal().game_bytes() + rooms().find(small)->journal().game_bytes());
  wait(0s);
  EXPECT_EQ(games(), 3);
  hosted().keep_games_within(rooms().find(large)->journal().game_bytes());
  wait(0s);
  EXPECT_EQ(last_parting(ada), "closed");
  EXPECT_EQ(ben.at("/phase"), "playing");
  EXPECT_EQ(cy.at("/phase"), "playing");
  EXPECT_EQ(games(), 2);
}

}  // namespace
}  // namespace ludus::test
