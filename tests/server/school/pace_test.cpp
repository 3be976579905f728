#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class Pace : public Classroom {
 protected:
  Pace() { enter({&ada, &ben}); }
};

TEST_F(Pace, ExtraTimeGoesOnAfterTheClassHasSeenTheEnd) {
  set_pupil("Ben", {{"extra_time", 50}});
  begin_bog();
  EXPECT_EQ(ben.at("/clock/ms_left"), 270'000);
  EXPECT_EQ(ada.at("/clock/ms_left"), 180'000);
  find_word(ben, "vat");
  wait(180s);
  EXPECT_EQ(ada.at("/phase"), "finished");
  EXPECT_EQ(lesson().at("activity").at("phase"), "overtime");
  EXPECT_FALSE(ben.at("/state").contains("solution"));
  EXPECT_EQ(ben.at("/lesson/standings"), false);

  const Json seen = {ada.view, projector()};
  EXPECT_EQ(seen.at(1).at("activity").at("stopped"), 2);
  EXPECT_EQ(pupil("Ben").at("play").at("rank"), 1);
  EXPECT_EQ(pupil("Ada").at("play").at("rank"), 2);
  EXPECT_EQ(find_word(ben, "brace"), "ok");
  crash();
  ada.reconnect();
  ben.reconnect();
  EXPECT_EQ(find_word(ben, "debit"), "ok");
  wait(90s);
  EXPECT_EQ(ben.at("/phase"), "finished");
  EXPECT_EQ(Json({ada.view, projector()}), seen);
  EXPECT_EQ(pupil("Ben").at("play").at("score"), 1);
  EXPECT_EQ(pupil("Ben").at("play").at("full_score"), 5);
  EXPECT_EQ(
      teach("GET", in_class("/report?pupil=" + id_of_pupil("Ben"))).at("/activities/0/results/0/score"_json_pointer),
      5);
}

TEST_F(Pace, WhatTheClassSeesIsTheSameWhateverThePace) {
  const auto seen_by_the_class = [this] {
    Json seen = Json::array();
    const auto look_after = [&](Millis time) {
      wait(time);
      seen.push_back({ada.view, projector()});
      seen.back()[0]["round"] = seen.back()[1]["activity"]["number"] = 0;
    };
    begin_bog();
    find_word(ben, "vat");
    look_after(1s);
    look_after(179s);
    for (const bool finishes : {false, true}) {
      begin_dracones(60);
      wait(20s);
      finishes ? finish_dracones(ben) : void(take(ben, "rēgis,fortis"));
      look_after(1s);
      look_after(39s);
    }
    return seen;
  };
  const Json usual = seen_by_the_class();
  set_pupil("Ben", {{"untimed", true}});
  EXPECT_EQ(Json::diff(usual, seen_by_the_class()), Json::array());
}

TEST_F(Pace, WithoutTheClockTimeCostsNothingButTheClassSeesTheUsualScore) {
  set_pupil("Ben", {{"untimed", true}});
  begin("dracones");
  EXPECT_EQ(ben.at("/clock/pace"), "none");
  EXPECT_EQ(ben.at("/ranked"), true);
  EXPECT_EQ(ada.at("/ranked"), true);
  wait(100s);
  clear(ada);
  clear(ben);
  const int64_t usual = ada.at("/state/score");
  EXPECT_EQ(ben.at("/state/score"), usual + 20);
  EXPECT_EQ(ben.at("/results"), ada.at("/results"));
  EXPECT_EQ(column(ada.at("/results"), "score"), Json({usual, usual}));
  EXPECT_EQ(column(projector().at("activity").at("podium"), "rank"), Json({1, 1}));
  EXPECT_EQ(column(teach("GET", in_class("/leaderboards/dracones")).at("entries"), "score"), Json({usual, usual}));
}

TEST_F(Pace, ItCanBeGivenInMidGameAndTheNextGameEndsIt) {
  begin_dracones(60);
  wait(50s);
  set_pupil("Ben", {{"untimed", true}});
  wait(1h);
  EXPECT_EQ(ada.at("/phase"), "finished");
  EXPECT_EQ(verdict(take(ben, "rēgis,fortis")), "right 80");
  begin_bog();
  EXPECT_EQ(ben.at("/clock/ms_left"), nullptr);
  EXPECT_EQ(teach("GET", in_class("/report")).at("pupils").at(1).at("games"), 1);
}

TEST_F(Pace, TakingItAwayAfterTheBellEndsThePupilsGame) {
  set_pupil("Ben", {{"untimed", true}});
  begin_dracones(60);
  wait(2min);
  set_pupil("Ben", {{"untimed", false}});
  wait(1s);
  EXPECT_EQ(ben.at("/phase"), "finished");
}

TEST_F(Pace, InTargetWordTheWholeTableGetsTheLongerTurns) {
  set_pupil("Ben", {{"extra_time", 100}});
  begin("target-word");
  EXPECT_EQ(ada.at("/clock/ms_left"), 120'000);
  EXPECT_FALSE(ada.at("/clock").contains("pace"));
  wait(119s);
  EXPECT_EQ(ada.at("/state/turn"), 0);
  wait(1s);
  EXPECT_EQ(ada.at("/state/turn"), 1);
}

}  // namespace
}  // namespace ludus::test
