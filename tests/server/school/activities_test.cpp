#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class Activities : public Classroom {
 protected:
  // How many pupils sit at each table, from the fewest.
  std::multiset<size_t> table_sizes() {
    std::map<Json, size_t> seated;
    const Json pupils = lesson().at("pupils");
    for (const Json& one : pupils) ++seated[one.at("play").at("table")];
    const auto sizes = seated | std::views::values;
    return {sizes.begin(), sizes.end()};
  }
};

TEST_F(Activities, TargetWordSeatsAnyClassAtTablesOfTwoOrThree) {
  enter({&ada});
  for (size_t pupils = 2; pupils <= 11; ++pupils) {
    joined("Pupil " + std::to_string(pupils));
    begin("target-word");
    EXPECT_THAT(table_sizes(), testing::Each(testing::AnyOf(2U, 3U))) << pupils;
    stop();
  }
}

TEST_F(Activities, OneCodeLeadsThroughAllGamesAndEachTakesALatecomer) {
  enter({&ada, &ben});
  int64_t round = 0;
  for (const std::string game : {"target-word", "bog", "dracones", "parimpar"}) {
    begin(game);
    EXPECT_EQ(ada.at("/round"), ++round);
    wait(20s);
    const Client& late = joined("Late " + to_text(round));
    for (const Client* client : {&std::as_const(ada), &late}) {
      EXPECT_EQ(client->at("/code"), code);
      EXPECT_EQ(client->at("/game"), game);
      EXPECT_EQ(client->at("/phase"), "playing");
    }
    EXPECT_EQ(late.at("/clock/ms_played"), 0);
    EXPECT_EQ(late.at("/seats"), ada.at("/seats"));
    stop();
    EXPECT_EQ(late.at("/phase"), "finished");
  }
  EXPECT_EQ(last_parting(ada), "");
}

TEST_F(Activities, ALatecomerGetsANewTableWhenAllAreFullAndTheNextJoinsThem) {
  enter({&ada, &ben, &cy});
  begin("target-word");
  Client& dee = joined("Dee");
  joined("Eve");
  EXPECT_THAT(table_sizes(), ElementsAre(2U, 3U));
  EXPECT_EQ(dee.probe(target_of(0)), "found");
}

TEST_F(Activities, AClassThatHasUsedEveryTargetStartsTheListAgain) {
  set_targets("cat\ndog\n");
  enter({&ada});
  Json restarts;
  Json used;
  for (int game = 0; game < 4; ++game) {
    begin("target-word");
    restarts.push_back(ada.at("/state").value("list_restarted", false));
    crash();
    ada.reconnect();
    used.push_back(teach("GET", in_class()).at("marks").at(0).at("used"));
    stop();
  }
  EXPECT_EQ(restarts, Json({false, false, true, false}));
  EXPECT_EQ(used, Json({1, 2, 1, 2}));
}

TEST_F(Activities, ALatecomerPaysOnlyForTheirOwnTime) {
  enter({&ada});
  begin_dracones(300);
  wait(100s);
  enter({&ben});
  EXPECT_EQ(ben.at("/clock/ms_left"), 200'000);
  wait(10s);
  finish_dracones(ada);
  finish_dracones(ben);
  EXPECT_EQ(column(ben.at("/results"), "play_ms"), Json({10'000, 110'000}));
  EXPECT_EQ(pupil("Ben").at("play").value("score", 0) - pupil("Ada").at("play").value("score", 0), 20);
}

TEST_F(Activities, ALatecomerSitsDownAtASharedTableAsItThenStands) {
  enter({&ada});
  begin("parimpar", {{"table", "shared"}});
  claim(ada);
  enter({&ben});
  EXPECT_EQ(ben.at("/state/tiles"), ada.at("/state/tiles"));
}

TEST_F(Activities, WhoWasOfflineAtTheStartIsSeatedOnComingBack) {
  enter({&ada, &ben});
  ben.disconnect();
  begin_bog();
  EXPECT_EQ(ada.at("/seats").size(), 1U);
  ben.reconnect();
  wait(1s);
  EXPECT_EQ(find_word(ben, "vat"), "ok");
}

TEST_F(Activities, ARaceWaitsForAClassThatHasLostTheNetwork) {
  enter({&ada, &ben});
  begin_dracones();
  finish_dracones(ada);
  ben.disconnect();
  for (int minute = 0; minute < 15; ++minute) wait(1min);
  ben.reconnect();
  finish_dracones(ben);
}

TEST_F(Activities, WhoComesBetweenGamesWaitsForTheNext) {
  enter({&ada});
  begin_bog();
  stop();
  enter({&ben});
  EXPECT_EQ(ben.at("/lesson/waiting"), true);
  begin_dracones();
  EXPECT_EQ(ben.at("/state/tiles").size(), 6U);
}

TEST_F(Activities, ARefusedStartChangesNothing) {
  const auto start = [this](const Json& body) { return attempt("POST", in_lesson("/activity"), body); };
  EXPECT_EQ(start({{"game", "bog"}}), "no_players");
  enter({&ada});
  begin_bog();
  EXPECT_EQ(start({{"game", "bog"}}), "already_started");
  stop();
  const Json before = ada.view;
  EXPECT_EQ(start({{"game", "bog"}, {"options", {{"size", 99}}}}), "bad_option");
  EXPECT_EQ(start({{"game", "dracones"}, {"weak_forms", true}}), "no_weak_forms");
  EXPECT_NE(start({{"game", "chess"}}), "ok");
  EXPECT_EQ(attempt("DELETE", in_lesson("/activity")), "not_playing");
  EXPECT_EQ(ada.view, before);
}

TEST_F(Activities, APauseStopsEveryTableAndHoldsForALatecomer) {
  enter({&ada, &ben, &cy, &joined("Dee")});
  begin("target-word");
  teach("PATCH", in_lesson(), {{"paused", true}});
  const Json stopped = {{"running", false}, {"ms_left", 60'000}};
  joined("Eve");
  joined("Fay");
  Client& late = joined("Gus");
  wait(10min);
  for (Client* client : {&ada, &ben, &cy, &late}) {
    EXPECT_EQ(client->countdown(), stopped);
    EXPECT_EQ(client->probe("day"), "paused");
  }
  teach("PATCH", in_lesson(), {{"paused", false}});
  EXPECT_EQ(ada.at("/clock/running"), true);
}

TEST_F(Activities, TheNextGameDoesNotStartPaused) {
  enter({&ada});
  begin_bog();
  teach("PATCH", in_lesson(), {{"paused", true}});
  stop();
  begin_bog();
  EXPECT_EQ(find_word(ada, "vat"), "ok");
}

TEST_F(Activities, AddedTimeMovesTheEndAndTakesTheGameOffTheTables) {
  enter({&ada});
  begin("bog");
  wait(170s);
  teach("POST", in_lesson("/time"), {{"seconds", 60}});
  EXPECT_EQ(ada.at("/clock/ms_left"), 70'000);
  EXPECT_EQ(ada.at("/unranked_reason"), "Time was added.");
  wait(69s);
  EXPECT_EQ(ada.at("/phase"), "playing");
  wait(1s);
  EXPECT_EQ(lesson().at("activity").at("phase"), "finished");
  EXPECT_EQ(attempt("POST", in_lesson("/time"), {{"seconds", 60}}), "not_playing");

  begin_dracones();
  EXPECT_EQ(attempt("POST", in_lesson("/time"), {{"seconds", 60}}), "no_time_limit");
  stop();
  begin("target-word");
  teach("POST", in_lesson("/time"), {{"seconds", 30}});
  EXPECT_EQ(ada.at("/clock/ms_left"), 90'000);
}

TEST_F(Activities, AProposedWordScoresAtOneRequestAndWaitsBeyondItsRound) {
  enter({&ada, &ben});
  begin_bog();
  find_word(ada, "vbio", "propose");
  find_word(ben, "cdt", "propose");
  EXPECT_EQ(teach("POST", in_lesson("/proposals/vbio/approve")).at("proposals"), Json::array({"cdt"}));
  EXPECT_EQ(pupil("Ada").at("play").at("score"), 1);
  EXPECT_EQ(attempt("POST", in_lesson("/proposals/vbio/approve")), "ok") << "a double click";
  stop();
  begin_dracones();
  EXPECT_EQ(teach("POST", in_lesson("/proposals/cdt/reject")).at("proposals"), Json::array());
  EXPECT_EQ(attempt("POST", in_lesson("/proposals/cdt/approve")), "not_found");
}

TEST_F(Activities, TheEndOfTheLessonSendsAllHomeAndFreesItsRooms) {
  enter({&ada, &ben, &cy, &joined("Dee")});
  begin("target-word");
  teach("DELETE", in_lesson());
  EXPECT_EQ(last_parting(ada), "closed");
  EXPECT_EQ(knock(ada), "no_such_room");
  wait(1s);
  EXPECT_EQ(rooms().count(), 0U);
  EXPECT_EQ(teach("GET", in_class()).at("lesson"), nullptr);
}

}  // namespace
}  // namespace ludus::test
