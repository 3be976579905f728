#include "protocol/protocol.hpp"
#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

class Durability : public Table {
 protected:
  static size_t probes_of(const Client& viewer, size_t seat) {
    return viewer.at("/state/players").at(seat).at("probes").size();
  }

  // Runs what the main thread can while the disk takes its time.
  void hold_commits() {
    runtime().hold_writer(true);
    runtime().run_until_idle();
  }

  void release_commits() {
    runtime().hold_writer(false);
    runtime().run_until_idle();
  }

  Client& second_connection_of(const Client& client) {
    Client& second = connect();
    second.ok("hello", {{"protocol", protocol_version}, {"token", client.token}});
    return second;
  }
};

TEST_F(Durability, ATokenThatComesBackWhileItsOldSocketIsOpenTakesTheSeat) {
  game({&ada, &ben}, known_targets(2));
  Client& again = second_connection_of(ada);
  EXPECT_EQ(again.reply()->at("room"), ada.at("/code"));
  EXPECT_EQ(again.view, ada.view);
  EXPECT_EQ(ada.received.back().at("reason"), "replaced");
  EXPECT_EQ(ada.close_code, close_code_replaced);

  ada.disconnect();
  EXPECT_EQ(ben.at("/seats/0/connected"), true) << "the old socket's end is not the player's";
  EXPECT_EQ(again.probe("day"), "even");
}

TEST_F(Durability, NothingIsShownBeforeItIsStored) {
  game({&ada, &ben, &cy}, known_targets(3));
  ada.begin_probe("day");
  hold_commits();
  cy.begin_probe("day");
  const Client& returning = second_connection_of(ben);
  EXPECT_FALSE(ada.reply());
  EXPECT_FALSE(cy.reply()) << "a refusal waits too";
  EXPECT_EQ(probes_of(cy, 0) + probes_of(returning, 0), 0U);

  release_commits();
  EXPECT_EQ(probes_of(returning, 0), 1U);
  EXPECT_EQ(cy.reply()->at("code"), "not_your_turn");
  EXPECT_EQ(ada.received.back().at("type"), "ok") << "the patch comes before the reply";
  EXPECT_EQ(probes_of(ada, 0), 1U);
}

TEST_F(Durability, OnlyAWriteThatGatheredBehindAQuickCommitWaitsForMore) {
  game({&ada}, known_targets(1));
  game({&ben}, known_targets(1));
  const auto delays_behind_a_commit_of = [this](Millis time, const std::string& word) {
    runtime().delays.clear();
    ada.begin_probe(word);
    hold_commits();
    ben.begin_probe(word);
    runtime().pass(time);
    release_commits();
    EXPECT_EQ(ben.reply().value().at("type"), "ok");
    return runtime().delays;
  };
  EXPECT_THAT(delays_behind_a_commit_of(1ms, "day"), ElementsAre(store::busy_commit_interval - 1ms));
  EXPECT_THAT(delays_behind_a_commit_of(store::busy_commit_interval, "say"), testing::IsEmpty());
  EXPECT_EQ(ada.probe("bay"), "even");
  EXPECT_THAT(runtime().delays, testing::IsEmpty());
}

TEST_F(Durability, ARetryCountsOnceAcrossReconnectsAndRestarts) {
  game({&ada}, known_targets(1));
  EXPECT_EQ(ada.probe("say", "k"), "odd");
  ada.reconnect();
  EXPECT_EQ(ada.probe("say", "k"), "odd");
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.probe("day", "k"), "odd") << "the key decides, not the action";
  EXPECT_EQ(probes_of(ada, 0), 1U);
}

TEST_F(Durability, ARetryThatOvertakesItsCommitCountsOnce) {
  game({&ada}, known_targets(1));
  ada.begin_probe("say", "k");
  hold_commits();
  Client& again = second_connection_of(ada);
  again.begin_probe("say", "k");
  release_commits();
  EXPECT_EQ(again.reply()->at("result"), "odd");
  EXPECT_EQ(probes_of(again, 0), 1U);
}

TEST_F(Durability, AMoveThatWasStoredButNeverAcknowledgedCountsOnce) {
  game({&ada}, known_targets(1));
  ada.begin_probe("say", "k");
  hold_commits();
  runtime().run_writer_only();
  crash();
  ada.reconnect();
  EXPECT_EQ(probes_of(ada, 0), 1U);
  EXPECT_EQ(ada.probe("say", "k"), "odd");
}

TEST_F(Durability, TheWinningMoveCanBeRetriedAfterARematchAndARestart) {
  game({&ada, &ben});
  ada.quit();
  const std::string target = target_of(1);
  ben.probe(target, "win");
  ada.ok("room.again");
  ada.probe("aah");
  crash();
  ben.reconnect();
  EXPECT_EQ(ben.probe(target, "win"), "found");
  EXPECT_EQ(probes_of(ben, 1), 0U);
  EXPECT_EQ(top("?per=game").size(), 1U);
}

TEST_F(Durability, KeysBelongToOnePlayerAndARefusalDoesNotSpendOne) {
  game({&ada, &ben}, known_targets(2));
  EXPECT_EQ(ben.probe("day", "k"), "not_your_turn");
  EXPECT_EQ(ada.probe("day", "k"), "even");
  EXPECT_EQ(ben.probe("day", "k"), "odd");
}

TEST_F(Durability, TheLatest64KeysAreRemembered) {
  game({&ada}, known_targets(1));
  const WordList& words = games::Library::dictionary(3);
  for (size_t index = 0; index < 65; ++index) ada.probe(std::string(words[index]), index);
  crash();
  ada.reconnect();
  EXPECT_THAT(ada.probe(std::string(words[1]), 1), testing::AnyOf("even", "odd"));
  EXPECT_EQ(ada.probe(std::string(words[0]), 0), "repeated");
}

TEST_F(Durability, AFailedCommitUndoesTheMovesThatRestedOnIt) {
  game({&ada, &ben}, known_targets(2));
  const Json before = ben.view;
  ada.begin_probe("day", "k");
  hold_commits();
  ben.begin_probe("cat");
  break_storage();
  release_commits();
  EXPECT_EQ(ada.reply()->at("code"), "storage_failed");
  EXPECT_EQ(ben.reply()->at("code"), "storage_failed");
  EXPECT_EQ(ben.view, before);

  mend_storage();
  EXPECT_EQ(ada.probe("say", "k"), "odd");
  EXPECT_EQ(probes_of(ben, 0), 1U);
}

TEST_F(Durability, AFailureHalfWayThroughACommitStoresNoneOfIt) {
  game({&ada});
  const std::string target = target_of(0);
  database().run_script("CREATE TEMP TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'disk full'); END");
  EXPECT_EQ(ada.probe(target), "storage_failed");
  EXPECT_EQ(top().size(), 0U);
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.probe(target), "found");
  EXPECT_EQ(ada.at("/results/0/score"), 1);
}

TEST_F(Durability, AFailedFinishAndRematchLeaveTheOldGameRunning) {
  game({&ada, &ben});
  wait(10s);
  ada.quit();
  ben.begin("game.act", {{"action", {{"type", "quit"}}}});
  ada.begin("room.again");
  break_storage();
  runtime().run_until_idle();
  mend_storage();
  ben.probe(target_of(1));
  EXPECT_EQ(ben.at("/results/0/ranked"), true);
  const Json finished = ben.at("/state");
  crash();
  ben.reconnect();
  EXPECT_EQ(ben.at("/state"), finished);
  EXPECT_EQ(database().number("SELECT count(*) FROM journal"), 0);
}

TEST_F(Durability, AFailedMoveBetweenRoomsLeavesThePlayerWhereTheyWere) {
  const std::string first = lobby({&ada});
  const std::string second = lobby({&ben});
  break_storage();
  EXPECT_EQ(ada.outcome("room.join", {{"room", second}}), "storage_failed");
  EXPECT_EQ(ada.outcome("room.create", {{"game", "target-word"}}), "storage_failed");
  mend_storage();
  wait(0s);
  EXPECT_EQ(rooms().count(), 2U);
  ada.ok("room.start");
  EXPECT_EQ(ada.at("/code"), first);
  EXPECT_EQ(ben.at("/seats").size(), 1U);
}

TEST_F(Durability, ClocksStopUntilStorageWorksAgain) {
  game({&ada, &ben}, known_targets(2));
  break_storage();
  EXPECT_EQ(ada.probe("day"), "storage_failed");
  wait(0s);
  EXPECT_EQ(get("/healthz").status, 503);
  wait(10min);
  ben.reconnect();
  EXPECT_EQ(ben.countdown(), (Json{{"running", false}, {"ms_left", 60'000}}));

  mend_storage();
  wait(2s);
  wait(0s);
  EXPECT_EQ(get("/healthz").status, 200);
  EXPECT_EQ(ben.countdown(), (Json{{"running", true}, {"ms_left", 60'000}}));
}

TEST_F(Durability, OnlyATokensHashIsStored) {
  EXPECT_EQ(database().number("SELECT count(*) FROM players WHERE instr(id || token_hash || name, ?)", ada.token), 0);
  crash();
  EXPECT_EQ(ada.reconnect().at("name"), "Ada");
}

}  // namespace
}  // namespace ludus::test
