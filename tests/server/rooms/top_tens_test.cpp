#include "tests/server/rooms/ranked_bog.hpp"

namespace ludus::test {
namespace {

using TopTens = RankedBog;

TEST_F(TopTens, ShowNoPointsOfBogBeforeTheRoundIsOver) {
  const std::string rank = "/api/v1/leaderboards/bog-4/players/" + ada.reconnect().value("player", "");
  game({&ada, &ben}, ranked);
  score(ada);
  EXPECT_EQ(ada.at("/results/0/ranked"), true);
  EXPECT_EQ(ada.at("/results/0/board_rank"), nullptr);
  EXPECT_EQ(public_names().size(), 0U);
  EXPECT_EQ(get(rank).json().at("entry"), nullptr);
  score(ben, "aaaaa");
  EXPECT_EQ(public_names(), Json({"Ben", "Ada"}));
  EXPECT_EQ(ada.at("/results/1/board_rank"), 2);
}

TEST_F(TopTens, GetAnEarlyResultThoughItsPlayerLeavesTheServerCrashesAndTheRoomCloses) {
  game({&ada, &ben}, ranked);
  score(ada);
  ada.ok("room.leave");
  crash();
  wait(25h);
  EXPECT_EQ(public_names(), Json({"Ada"}));
}

TEST_F(TopTens, OfAClassWaitForTheEndTooWhileItsReportDoesNot) {
  teach("PATCH", in_class(), {{"public_scores", true}});
  enter({&ada, &ben});
  begin("bog", ranked);
  score(ada, "aaaaa");
  EXPECT_EQ(database().number("SELECT sum(score) FROM results"), 2);
  EXPECT_EQ(class_names().size(), 0U);
  EXPECT_EQ(public_names().size(), 0U);
  crash();
  stop();
  EXPECT_EQ(class_names(), Json({"Ada"}));
  EXPECT_EQ(public_names(), Json({"Ada"}));
}

TEST_F(TopTens, DoNotGetARemovedScoreBackWhenItsResultIsWrittenAgain) {
  store::ResultRow row{.game = 1, .player = "p", .board = "bog-4", .ranked = true, .class_id = class_id};
  store::save_result(database(), row);
  EXPECT_EQ(class_names().size(), 1U);
  teach("DELETE", in_class("/results/1"));
  row.device = "another";
  store::save_result(database(), row);
  EXPECT_EQ(class_names().size(), 0U);
}

TEST_F(TopTens, HaveNoResultWithNothingScored) {
  game({&ada}, ranked);
  EXPECT_EQ(ada.at("/ranked"), true);
  wait(3min);
  EXPECT_EQ(ada.at("/unranked_reason"), "You scored nothing.");
  EXPECT_EQ(public_names().size(), 0U);
}

}  // namespace
}  // namespace ludus::test
