// A game of Verba that the teacher leads, and what the class is shown of any game of it.

#include "tests/server/support/team_lesson.hpp"

namespace ludus::test {
namespace {

class LedLesson : public TeamLesson {
 protected:
  LedLesson() { enter({&ada, &ben}); }

  void lead(int questions = 5) { begin("verba", {{"led", true}, {"questions", questions}}); }
  std::string step_from(const Json& step) { return attempt("POST", in_lesson("/step"), {{"step", step}}); }
  void step() { EXPECT_EQ(step_from(led().at("step")), "ok"); }
  Json stage() { return projector().at("activity").at("stage"); }
  Json led() { return stage().at("led"); }
};

TEST_F(LedLesson, AStepRevealsTheAnswerAndTheNextAsksAgain) {
  lead(2);
  EXPECT_EQ(led().at("question"), ada.at("/state/question"));
  answer(ada, "r");
  EXPECT_EQ(led().at("answered"), 1);
  EXPECT_EQ(led().at("revealed"), nullptr);
  step();
  EXPECT_EQ(led().at("revealed").at("right"), 1);
  EXPECT_EQ(ada.at("/state/last/result"), "right");
  EXPECT_EQ(lesson().at("activity").at("stage"), stage());
  EXPECT_THAT(to_text(stage()), testing::Not(testing::ContainsRegex("\"(Ada|Ben)\"")));

  step();
  EXPECT_EQ(ben.at("/state/led/number"), 2);
  for (Client* client : {&ada, &ben}) answer(*client, "r");
  EXPECT_EQ(led().at("revealed").at("right"), 2) << "the last answer reveals it";
  step();
  EXPECT_EQ(lesson().at("activity").at("phase"), "finished");
  EXPECT_EQ(column(ada.at("/results"), "score"), Json({20, 10}));
}

TEST_F(LedLesson, AStaleStepChangesNothing) {
  lead();
  step();
  const Json before = stage();
  EXPECT_EQ(step_from(0), "ok");
  EXPECT_EQ(step_from(2), "ok");
  EXPECT_EQ(stage(), before);
}

TEST_F(LedLesson, APauseHidesTheQuestionAndRefusesSteps) {
  lead();
  const Json before = stage();
  EXPECT_EQ(change({{"paused", true}}).at("activity").at("stage"), nullptr);
  EXPECT_EQ(stage(), nullptr);
  EXPECT_EQ(ada.at("/state/question"), nullptr);
  EXPECT_EQ(step_from(0), "paused");
  change({{"paused", false}});
  EXPECT_EQ(stage(), before);
}

TEST_F(LedLesson, AStepNeedsARunningLedGameAndItsTeacher) {
  EXPECT_EQ(step_from(0), "not_playing");
  begin("verba");
  EXPECT_EQ(step_from(0), "not_playing");
  stop();
  lead();
  for (const Json& bad : {Json(), Json(-1), Json("0"), Json(0.5)}) EXPECT_EQ(step_from(bad), "bad_request") << bad;
  const std::string colleague = as_admin("POST", "teachers", R"({"name":"Magister"})").json().at("key");
  EXPECT_EQ(with_key(colleague, "POST", in_lesson("/step"), {{"step", 0}}).status, 404);
  EXPECT_EQ(with_key(ada.token, "POST", in_lesson("/step"), {{"step", 0}}).status, 401);
  EXPECT_EQ(with_key(lesson().at("projector"), "POST", in_lesson("/step"), {{"step", 0}}).status, 401);
  EXPECT_EQ(led().at("step"), 0);
  stop();
  EXPECT_EQ(step_from(0), "not_playing");
}

TEST_F(LedLesson, ACrashKeepsTheStepAndTheHeldAnswers) {
  lead();
  step();
  step();
  answer(ada, "r");
  const Json before = stage();
  crash();
  EXPECT_EQ(stage(), before);
  step();
  ada.reconnect();
  EXPECT_EQ(ada.at("/state/score"), 10);
}

TEST_F(LedLesson, NoTeamOrGoalMovesBeforeTheReveal) {
  line_up({{"Ada"}, {"Ben"}});
  lead();
  const Json before = projector().at("teams");
  answer(ada, "r");
  EXPECT_EQ(projector().at("teams"), before);
  step();
  EXPECT_EQ(of_projected_teams("score"), Json({10, 0}));

  step();
  change({{"together", true}});
  answer(ada, "r");
  EXPECT_EQ(projector().at("activity").at("goal").at("done"), 1);
  step();
  EXPECT_EQ(projector().at("activity").at("goal").at("done"), 2);
}

TEST_F(LedLesson, ALatecomerGetsThePresentQuestionAndIsMadeUpForTheOthers) {
  line_up({{"Ada"}, {"Ben"}});
  lead(2);
  for (Client* client : {&ada, &ben}) answer(*client, "r");
  wait(30s);
  step();
  enter({&cy});
  EXPECT_EQ(cy.at("/state/question"), ada.at("/state/question"));
  for (Client* client : {&ada, &ben, &cy}) answer(*client, "r");
  wait(30s);
  step();
  EXPECT_EQ(of_teams("score"), Json({20, 20}));
}

TEST_F(LedLesson, TheHardestAnswersWaitForAPupilWithExtraTime) {
  set_pupil("Ben", {{"extra_time", 100}});
  begin("verba", {{"seconds", 60}});
  answer(ada, "w");
  wait(60s);
  EXPECT_EQ(stage().at("hardest"), Json::array());
  wait(60s);
  EXPECT_EQ(stage().at("hardest").size(), 1U);
}

}  // namespace
}  // namespace ludus::test
