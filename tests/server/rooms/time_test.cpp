#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

using Time = Table;
using TimeInALesson = Classroom;

TEST_F(Time, ATurnPassesAtNoCostWhenItsTimeRunsOut) {
  game({&ada, &ben}, known_targets(2));
  wait(59'900ms);
  EXPECT_EQ(ben.at("/state/turn"), 0);
  wait(100ms);
  EXPECT_EQ(ben.at("/state/turn"), 1);
  EXPECT_EQ(ben.at("/state/players/0/passes"), 1);
  EXPECT_EQ(ben.at("/clock/ms_left"), 60'000);
  wait(7s);
  ben.probe("cat");
  wait(2s);
  ada.probe("see");
  EXPECT_EQ(ada.at("/results/0/score"), 1);
  EXPECT_EQ(ada.at("/results/0/play_ms"), 62'000);
  EXPECT_EQ(ada.at("/results/1/play_ms"), 7'000) << "only one's own turns count";
}

TEST_F(Time, ARoomThatOnlyWaitsForAMoveIsStillTickedAtItsDeadline) {
  game({&ada, &ben}, known_targets(2));
  wait(1200ms);
  ada.probe("day");
  for (Millis waited{}; waited < 59'900ms; waited += 100ms) wait(100ms);
  EXPECT_EQ(ada.at("/state/turn"), 1);
  wait(100ms);
  EXPECT_EQ(ada.at("/state/turn"), 0);
}

TEST_F(Time, AProbeAfterTheDeadlineIsLateEvenBeforeATick) {
  game({&ada, &ben}, known_targets(2));
  runtime().pass(60s);
  EXPECT_EQ(ada.probe("day"), "not_your_turn");
}

TEST_F(Time, ADisconnectedPlayerHoldsTheTableFor30SecondsOnly) {
  game({&ada, &ben}, {{"targets", {"see", "cat"}}, {"turn_seconds", 0}});
  wait(10min);
  ada.disconnect();
  EXPECT_EQ(ben.at("/seats/0/connected"), false);
  wait(29s);
  EXPECT_EQ(ben.at("/state/turn"), 0);
  wait(1s);
  EXPECT_EQ(ben.probe("day"), "odd");
  EXPECT_EQ(ben.probe("dog"), "even") << "the next turns pass at once";
  ada.reconnect();
  wait(10min);
  EXPECT_EQ(ada.probe("see"), "found");
}

TEST_F(Time, WhenEveryPlayerDropsAtOnceTheGameWaitsForThem) {
  const std::string code = game({&ada, &ben, &cy}, known_targets(3));
  Client& spectator = player("Dee");
  spectator.ok("room.join", {{"room", code}, {"watch", true}});
  wait(20s);
  const Json before = ada.view;
  for (Client* client : {&ada, &ben, &cy}) client->disconnect();
  EXPECT_EQ(spectator.at("/clock/running"), false);
  spectator.disconnect();
  for (int hour = 0; hour < 5; ++hour) wait(1h);
  for (Client* client : {&cy, &ben, &ada}) {
    client->reconnect();
    wait(0s);
  }
  EXPECT_EQ(ada.view, before);
  EXPECT_EQ(ada.at("/clock/ms_left"), 40'000);
}

TEST_F(Time, ItStandsStillWhileTheServerIsDown) {
  game({&ada, &ben}, known_targets(2));
  wait(20s);
  wait(1500ms);
  crash(3h);
  ben.reconnect();
  EXPECT_EQ(ben.at("/clock/ms_left"), 40'000) << "the clock is saved every two seconds";
  wait(29s);
  EXPECT_EQ(ben.at("/state/turn"), 0) << "the others have 30 s to come back";
}

TEST_F(Time, APauseStopsItAndOutlastsARestart) {
  game({&ada, &ben}, known_targets(2));
  wait(10s);
  ada.ok("room.pause");
  wait(10min);
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.probe("day"), "paused");
  ben.reconnect();
  ben.quit();
  ada.ok("room.resume");
  EXPECT_EQ(ada.countdown(), (Json{{"running", true}, {"ms_left", 50'000}}));
}

TEST_F(Time, AHostWhoStaysAwayHandsOver) {
  lobby({&ada, &ben});
  ada.disconnect();
  wait(0s);
  wait(29s);
  EXPECT_EQ(ben.at("/host"), 0);
  wait(1s);
  EXPECT_EQ(ben.at("/host"), 1);
}

TEST_F(Time, AWatchingHostWhoComesBackGetsTheRoomBack) {
  const std::string code = ada.ok("room.create", {{"game", game_id}, {"watch", true}}).at("room");
  for (Client* client : {&ben, &cy}) client->ok("room.join", {{"room", code}});
  for (Client* client : {&ada, &ben}) {
    client->disconnect();
    wait(0s);
    wait(35s);
    EXPECT_EQ(cy.at("/away_host"), "Ada");
  }
  EXPECT_EQ(cy.at("/hosting"), true);
  crash();
  for (Client* client : {&ben, &cy}) client->reconnect();
  wait(0s);
  EXPECT_EQ(cy.at("/hosting"), true) << "a stand-in has no claim";
  ada.reconnect();
  wait(0s);
  EXPECT_EQ(ada.at("/hosting"), true);
  EXPECT_EQ(cy.at("/away_host"), nullptr);
}

TEST_F(Time, AHostWhoLeavesGivesTheRoomAwayForGood) {
  const std::string code = lobby({&ada, &ben});
  ada.ok("room.leave");
  ada.ok("room.join", {{"room", code}});
  wait(10s);
  EXPECT_EQ(ben.at("/hosting"), true);
}

TEST_F(Time, TheLastHunterIsAwaitedForAMinuteWhileOthersWait) {
  game({&ada, &ben}, known_targets(2));
  ada.probe("see");
  for (int drop = 0; drop < 2; ++drop) {
    if (drop > 0) ben.reconnect();
    ben.disconnect();
    wait(0s);
    wait(59s);
    EXPECT_EQ(ada.at("/phase"), "playing");
  }
  wait(1s);
  EXPECT_EQ(ada.at("/phase"), "finished");
  EXPECT_EQ(ada.at("/results/1/outcome"), "ended");
}

TEST_F(Time, AfterARestartTheLastHunterIsAwaitedForLonger) {
  game({&ada, &ben}, known_targets(2));
  ada.probe("see");
  crash();
  ada.reconnect();
  wait(0s);
  wait(9min);
  EXPECT_EQ(ada.at("/phase"), "playing");
  wait(1min);
  EXPECT_EQ(ada.at("/phase"), "finished");
}

TEST_F(Time, TheLastRacerIsNotAwaitedForEverEither) {
  game_id = "dracones";
  game({&ada, &ben});
  ada.quit();
  ben.disconnect();
  wait(0s);
  wait(1min);
  EXPECT_EQ(ada.at("/phase"), "finished");
}

TEST_F(TimeInALesson, TheLastHunterIsAwaitedForFiveMinutes) {
  enter({&ada, &ben});
  begin("target-word");
  ada.quit();
  ben.disconnect();
  wait(0s);
  wait(299s);
  EXPECT_EQ(ada.at("/phase"), "playing");
  wait(1s);
  EXPECT_EQ(ada.at("/phase"), "finished");
}

TEST_F(Time, ASpectatorDoesNotCostAnAbsentPlayerTheGame) {
  cy.ok("room.join", {{"room", game({&ada}, known_targets(1))}, {"wait", true}});
  ada.disconnect();
  wait(0s);
  wait(1h);
  EXPECT_EQ(cy.at("/phase"), "playing");
}

TEST_F(Time, ARoomThatEveryoneHasBeenAwayFromForADayCloses) {
  game({&ada});
  game({&ben});
  ada.disconnect();
  wait(23h);
  crash(59min);
  ben.reconnect();
  wait(0s);
  EXPECT_EQ(rooms().count(), 2U);
  wait(11min);
  wait(0s);
  EXPECT_EQ(rooms().count(), 1U);
  EXPECT_FALSE(ada.reconnect().contains("room"));
  lobby({&ada});
  EXPECT_EQ(ada.at("/ranked"), true) << "that was not giving up";
}

TEST_F(Time, AfterAWeekendPlayersCanStillComeBack) {
  game({&ada}, known_targets(1));
  crash(72h);
  wait(5min);
  ada.reconnect();
  EXPECT_EQ(ada.probe("see"), "found");
}

TEST_F(Time, AGameEndsAfterTwelveHours) {
  game({&ada});
  wait(12h);
  EXPECT_EQ(ada.at("/results/0/outcome"), "ended");
}

TEST_F(Time, AnIdleServerWritesNothing) {
  lobby({&ada});
  game({&ben});
  ben.disconnect();
  wait(1min);
  const int64_t writes = database().number("SELECT total_changes()");
  for (int tick = 0; tick < 20; ++tick) wait(3s);
  EXPECT_EQ(database().number("SELECT total_changes()"), writes);
}

}  // namespace
}  // namespace ludus::test
