// A class that works towards one goal.

#include "tests/server/support/team_lesson.hpp"

namespace ludus::test {
namespace {

class Together : public TeamLesson {
 protected:
  Together() {
    enter({&ada, &ben, &cy});
    change({{"together", true}});
  }

  Json goal() { return projector().at("activity").at("goal"); }
  int64_t target() { return goal().at("target"); }
};

TEST_F(Together, NobodyIsRankedOnAnyScreenOfTheClass) {
  EXPECT_EQ(ada.at("/lesson/together"), true);
  begin("dracones");
  clear(ada);
  EXPECT_EQ(projector().at("activity").at("leaders"), Json::array());
  stop();
  EXPECT_EQ(goal(), Json({{"done", 68}, {"target", 100}}));
  EXPECT_EQ(lesson().at("activity").at("goal"), goal());
  EXPECT_EQ(projector().at("activity").at("podium"), Json::array());
  EXPECT_EQ(ben.at("/lesson/standings"), false);
  EXPECT_EQ(column(ben.at("/state/players"), "score"), Json({0, 0, 0}));
  EXPECT_EQ(column(ada.at("/results"), "board_rank"), Json::array({nullptr}));
  EXPECT_EQ(with_key(ada.token, "GET", in_class("/leaderboards/dracones")).status, 404);

  change({{"together", false}});
  EXPECT_EQ(goal(), nullptr);
  EXPECT_FALSE(ada.at("/lesson").contains("together"));
  EXPECT_EQ(ada.at("/results/0/board_rank"), 1);
}

TEST_F(Together, AndTeamsEndEachOther) {
  EXPECT_EQ(change({{"teams", 2}}).at("together"), false);
  EXPECT_EQ(change({{"together", false}}).at("teams").size(), 2U);
  EXPECT_EQ(change({{"together", true}}).at("teams"), Json::array());
  EXPECT_FALSE(ada.at("/lesson").contains("team"));
  EXPECT_EQ(change({{"teams", 0}, {"together", true}}).at("together"), true);
  EXPECT_EQ(change({{"teams", 0}}).at("together"), false);
}

TEST_F(Together, TheTargetSuitsTheGameAndItsTime) {
  const std::vector<std::tuple<const char*, Json, int64_t>> games = {
      {"verba", Json::object(), 45},      {"verba", {{"seconds", 60}}, 12}, {"parimpar", Json::object(), 50},
      {"target-word", Json::object(), 2}, {"bog", Json::object(), 14},      {"bog", {{"seconds", 0}}, 23}};
  for (const auto& [game_name, options, expected] : games) {
    begin(game_name, options);
    EXPECT_EQ(goal(), Json({{"done", 0}, {"target", expected}})) << game_name << options;
    stop();
  }
}

TEST_F(Together, TheTargetStandsAfterTheFirstMinuteAndAllWorkCounts) {
  begin("verba", {{"seconds", 600}});
  wait(30s);
  joined("Dee");
  EXPECT_EQ(target(), 60);
  wait(60s);
  answer(joined("Eve"), "rr");
  answer(ada, "rwr");
  ada.ok("room.leave");
  teach("POST", in_lesson("/time"), {{"seconds", 60}});
  crash();
  EXPECT_EQ(goal(), Json({{"done", 4}, {"target", 60}}));
  ben.reconnect();
  EXPECT_EQ(ben.at("/lesson/together"), true);
}

TEST_F(Together, TheTeachersGoalIsForOneActivity) {
  change({{"goal", 7}});
  crash();
  for (Client* client : {&ada, &ben, &cy}) client->reconnect();
  begin("verba");
  EXPECT_EQ(target(), 7);
  change({{"goal", 0}});
  EXPECT_EQ(target(), 45);
  change({{"goal", 9}});
  crash();
  EXPECT_EQ(target(), 9);
  for (Client* client : {&ada, &ben, &cy}) client->reconnect();
  stop();
  begin("verba");
  EXPECT_EQ(target(), 45);
}

}  // namespace
}  // namespace ludus::test
