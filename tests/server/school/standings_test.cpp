#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class Standings : public Classroom {
 protected:
  Standings() { enter({&ada, &ben}); }

  Json results_in_report() {
    return teach("GET", in_class("/report?lesson=" + to_text(lesson().at("id")))).at("activities").back().at("results");
  }
  void hide() { teach("PATCH", in_lesson(), {{"standings", false}}); }
};

TEST_F(Standings, ARaceGoesByTheScoreOfTheMomentAndNotByTiles) {
  begin_dracones();
  for (const char* pair :
       {"rēgis,bonam", "rēgis,magnōs", "servōs,bonam", "rēgis,bonam", "rēgis,fortis", "puellam,bonam"})
    take(ada, pair);
  wait(50s);
  enter({&cy});
  take(cy, "rēgis,fortis");
  wait(10s);
  const Json leaders = projector().at("activity").at("leaders");
  EXPECT_EQ(column(leaders, "name"), Json({"Cy", "Ada"}));
  EXPECT_EQ(column(leaders, "score"), Json({78, 68}));
  EXPECT_EQ(lesson().at("activity").at("order"), Json({id_of_pupil("Cy"), id_of_pupil("Ada"), id_of_pupil("Ben")}));
  EXPECT_EQ(pupil("Ben").at("play").at("score"), -12);
  EXPECT_EQ(column(ben.at("/state/players"), "late_ms"), Json({0, 0, 50'000}));
}

TEST_F(Standings, AVoidedScoreIsInNoReportTableOrTranscript) {
  enter({&cy});
  begin_bog();
  for (Client* leader : {&ben, &cy}) find_word(*leader, "brace");
  find_word(ada, "vat");
  order("Ben", "remove");
  order("Ben", "readmit");
  order("Cy", "remove");
  stop();
  EXPECT_EQ(column(results_in_report(), "name"), Json({"Ada", "Ben"}));
  EXPECT_EQ(column(results_in_report(), "score"), Json({1, 0}));
  EXPECT_THAT(ada.ok("game.transcript").value("text", ""), testing::Not(testing::ContainsRegex("Cy|2 points for")));

  begin("dracones");
  clear(ben);
  const auto top_ten = [this] {
    return column(teach("GET", in_class("/leaderboards/dracones")).at("entries"), "name");
  };
  order("Ben", "remove");
  EXPECT_EQ(top_ten(), Json::array());
  order("Ben", "readmit");
  EXPECT_EQ(top_ten(), Json::array({"Ben"})) << "a game that was finished counts again";
}

TEST_F(Standings, WhomTheClockStoppedHasNotFinished) {
  begin_dracones(60);
  finish_dracones(ben);
  wait(60s);
  EXPECT_EQ(projector().at("activity").at("finished"), 1);
  EXPECT_EQ(projector().at("activity").at("stopped"), 1);
  EXPECT_EQ(column(results_in_report(), "outcome"), Json({"finished", "timed_out"}));
  EXPECT_EQ(column(results_in_report(), "rank"), Json({1, 2}));
}

TEST_F(Standings, APupilWithExtraTimeEntersTheTopTenAtTheBellAndTheReportHasThePodiumsWinner) {
  set_pupil("Ben", {{"extra_time", 100}});
  begin_bog();
  find_word(ada, "brace");
  find_word(ben, "vat");
  wait(180s);
  find_word(ben, "brace");
  wait(180s);
  EXPECT_EQ(column(results_in_report(), "name"), column(projector().at("activity").at("podium"), "name"));
  EXPECT_EQ(column(results_in_report(), "score"), Json({2, 3}));
  EXPECT_EQ(column(results_in_report(), "usual_score"), Json({2, 1}));

  begin("bog");
  for (Client* client : {&ada, &ben}) {
    const rooms::Room& table = *tables().front();
    const auto over = table.working().game->clone();
    rooms::Timing(*over).apply(*over, rooms::Timing::time_up_event(), {});
    find_word(*client, over->view({}).at("solution").at(0).at("word"));
  }
  wait(180s);
  const Json entries = teach("GET", in_class("/leaderboards/bog-4")).at("entries");
  EXPECT_EQ(ben.at("/phase"), "playing");
  EXPECT_EQ(column(entries, "play_ms"), Json({180'000, 180'000}));
}

TEST_F(Standings, HiddenOnesAreNotSent) {
  hide();
  begin_dracones();
  const size_t before = ada.received.size();
  finish_dracones(ben);
  take(ada, "rēgis,fortis");
  stop();
  EXPECT_EQ(column(ada.at("/state/players"), "score"), Json({80, 0}));
  EXPECT_EQ(column(ada.at("/results"), "rank"), Json::array({1})) << "among the results that are sent";
  for (const Json& message : std::span(ada.received).subspan(before)) {
    EXPECT_THAT(to_text(message), testing::Not(testing::ContainsRegex(":(160|240)[,}]")));
  }
  EXPECT_EQ(with_key(ada.token, "GET", in_class("/leaderboards/dracones")).status, 404);

  teach("PATCH", in_lesson(), {{"standings", true}});
  EXPECT_EQ(column(ada.at("/results"), "score"), Json({240, 80}));
}

TEST_F(Standings, HiddenOnesCannotBeAddedUpFromBogsList) {
  hide();
  begin_bog();
  find_word(ben, "brace");
  EXPECT_EQ(column(ada.at("/state/players"), "count"), Json({0, 0}));
  EXPECT_EQ(ben.at("/state/players/1/count"), 1);
  stop();
  EXPECT_THAT(column(ada.at("/state/solution"), "found_by").get<std::vector<Json>>(), testing::Each(Json::array()));
  EXPECT_FALSE(ada.at("/seats/1").contains("totals"));
  EXPECT_THAT(ada.ok("game.transcript").value("text", ""), testing::Not(HasSubstr("Ben")));
}

TEST_F(Standings, ATeacherRemovesAnyPublicScoreButNoOtherClassesPrivateOne) {
  begin("dracones");
  clear(ada);
  const std::string result =
      "teacher/results/" + to_text(teach("GET", in_class("/leaderboards/dracones")).at("/entries/0/id"_json_pointer));
  const std::string colleague = as_admin("POST", "teachers", R"({"name":"Magister"})").json().at("key");
  EXPECT_EQ(with_key(colleague, "DELETE", result).status, 404);
  teach("PATCH", in_class(), {{"public_scores", true}});
  EXPECT_EQ(with_key(ada.token, "DELETE", result).status, 401);
  EXPECT_EQ(with_key(colleague, "DELETE", result).status, 200);
  EXPECT_EQ(leaders("dracones"), Json::array());
}

}  // namespace
}  // namespace ludus::test
