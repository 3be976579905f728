// What the teacher's page and the projector are given.

#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class Screens : public Classroom {
 protected:
  Screens() { enter({&ada, &ben, &cy}); }
  Json statuses() { return column(lesson().at("pupils"), "status"); }
};

TEST_F(Screens, TheTeacherSeesWhoIsStuckIdleOrOffline) {
  begin_dracones();
  wait(1s);
  cy.disconnect();
  wait(44s);
  for (const char* pair : {"rēgis,bonam", "rēgis,magnōs"}) take(ada, pair);
  EXPECT_EQ(statuses(), Json({"playing", "playing", "offline"}));
  take(ada, "servōs,bonam");
  wait(1s);
  EXPECT_EQ(statuses(), Json({"stuck", "idle", "offline"}));
  EXPECT_EQ(pupil("Ada").at("play").at("mistakes"), 3);
  take(ada, "rēgis,fortis");
  finish_dracones(ben);
  EXPECT_EQ(statuses(), Json({"playing", "finished", "offline"}));
}

TEST_F(Screens, RefusedWordsAreStuckAndAPauseIsNotIdle) {
  begin_bog();
  for (int tries = 0; tries < school::refusals_until_stuck; ++tries) find_word(ada, "zzz");
  wait(1s);
  teach("PATCH", in_lesson(), {{"paused", true}});
  wait(5min);
  teach("PATCH", in_lesson(), {{"paused", false}});
  wait(1s);
  EXPECT_EQ(statuses(), Json({"stuck", "playing", "playing"}));
}

TEST_F(Screens, WaitingForATurnIsNotIdle) {
  begin("target-word");
  wait(1s);
  wait(50s);
  EXPECT_THAT(statuses().get<std::vector<std::string>>(), testing::UnorderedElementsAre("idle", "playing", "playing"));
}

TEST_F(Screens, TheProjectorShowsProgressAndThenAPodium) {
  EXPECT_EQ(projector().at("names"), Json({"Ada", "Ben", "Cy"}));
  begin_dracones(300);
  finish_dracones(ben);
  take(ada, "rēgis,fortis");
  take(cy, "rēgis,bonam");
  wait(10s);
  Json shown = projector().at("activity");
  EXPECT_EQ(shown.at("clock").at("ms_left"), 290'000);
  EXPECT_EQ(column(shown.at("leaders"), "name"), Json({"Ben", "Ada"}));
  EXPECT_EQ(shown.value("done", 0) * 9, shown.value("total", 0) * 4);
  EXPECT_EQ(shown.at("podium"), Json::array());
  stop();
  EXPECT_EQ(column(projector().at("activity").at("podium"), "name"), Json({"Ben", "Ada"})) << "Cy has only a mistake";

  teach("PATCH", in_lesson(), {{"standings", false}});
  EXPECT_THAT(to_text(projector()), testing::Not(HasSubstr("Ben")));
  EXPECT_EQ(ada.at("/lesson/standings"), false);
}

TEST_F(Screens, TheProjectorShowsNothingOfAMistakeButALeadersScore) {
  begin_dracones();
  take(ada, "rēgis,fortis");
  Json expected = projector();
  take(ada, "servōs,bonam");
  claim(ada);
  act(ben, {{"type", "hint"}, {"tile", id_of(ben, "rēgis")}});
  expected["activity"]["leaders"][0]["score"] = 55;
  EXPECT_EQ(projector(), expected);
}

TEST_F(Screens, TheProjectorHasNoTargetAndNoFoundWord) {
  set_targets("yak\nzoo\nwok\n");
  begin("target-word");
  std::string shown = to_text(projector().at("activity"));
  stop();
  begin_bog();
  find_word(ada, "debit");
  shown += to_text(projector().at("activity"));
  EXPECT_THAT(shown, testing::Not(testing::ContainsRegex("yak|zoo|wok|debit")));
  EXPECT_THAT(shown, HasSubstr("Ada"));
}

TEST_F(Screens, TheProjectorsKeyEndsWithItsLesson) {
  const std::string projector_key = lesson().at("projector");
  EXPECT_EQ(with_key(code, "GET", "projector").status, 404);
  EXPECT_EQ(with_key(code + "-0", "GET", "projector").status, 404);
  next_lesson();
  EXPECT_EQ(with_key(projector_key, "GET", "projector").status, 404);
}

TEST_F(Screens, APupilsTranscriptHasNoClassmatesMistakes) {
  begin_dracones();
  take(ada, "rēgis,bonam");
  take(ben, "servōs,fortis");
  stop();
  const std::string text = ada.ok("game.transcript").at("text");
  EXPECT_THAT(text, HasSubstr("bonam"));
  EXPECT_THAT(text, testing::Not(testing::ContainsRegex("Ben|fortis")));
}

}  // namespace
}  // namespace ludus::test
