#include "server/store/idle_players.hpp"
#include "tests/server/support/erasing.hpp"

namespace ludus::test {
namespace {

class PlayerLimits : public Erasing {
 protected:
  // As a flood of hellos leaves them.
  void store_strangers(int64_t count, bool with_levels) {
    database().run(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
        " INSERT INTO players (id, token_hash, name, created_at) SELECT 'x' || n, 'x' || n, 'Stranger', ? FROM numbers",
        count, runtime().wall_time() + 1s);
    if (with_levels) database().run("INSERT INTO saved_levels SELECT id, 8, '{}', 0 FROM players WHERE id LIKE 'x%'");
  }

  static std::string save_level(Client& client) {
    return client.outcome("level.save",
                          {{"level", 8}, {"rules", client.ok("level.list").at("levels").at(0).at("rules")}});
  }

  int64_t strangers() { return database().number("SELECT count(*) FROM players WHERE name = 'Stranger'"); }
};

TEST_F(PlayerLimits, AFloodPushesOutOnlyThoseWhoHoldNothing) {
  Client& device = joined("Dora");
  device.ok("room.leave");
  win_at_break(ada);
  lobby({&ben});
  Client& owner = player("Eve");
  EXPECT_EQ(save_level(owner), "ok");
  Client& connected = player("Fay");
  store_strangers(store::max_idle_players + 1200, false);
  crash();
  connected.reconnect();
  wait(2s);
  EXPECT_EQ(strangers(), store::max_idle_players);
  crash();
  for (const Client* kept : {&device, &ada, &ben, &owner, &connected}) EXPECT_EQ(greeting(kept->token, "Kept"), "ok");
  EXPECT_EQ(greeting(cy.token, "Cy"), "bad_token");
  EXPECT_EQ(knock(player("Gus")), "ok");
}

TEST_F(PlayerLimits, NewPlayersAreCountedWithoutWaitingForTheHour) {
  wait(2s);
  store_strangers(store::max_idle_players, false);
  runtime().pass(2s);
  for (int count = 0; count < 200; ++count) player("Stranger").disconnect();
  wait(2s);
  EXPECT_EQ(strangers(), store::max_idle_players);
}

TEST_F(PlayerLimits, OnePlayersMadeUpNamesLeaveFewRowsBehind) {
  Client* joker = &ada;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    for (const char* start : {"Jo", "Ju"}) enter({joker = &renamed(*joker, start + std::string(1, letter))});
  }
  EXPECT_LE(database().number("SELECT count(*) FROM visitors"), 21);
}

TEST_F(PlayerLimits, PastTheLimitOnLevelsPupilsStillSaveAndOnlyTheLongAbsentMakeRoom) {
  Client& device = joined("Dora");
  device.ok("room.leave");
  EXPECT_EQ(save_level(ada), "ok");
  store_strangers(store::max_level_owners - 1, true);
  crash(24h * 179);
  wait(2s);
  for (Client* client : {&ada, &ben, &device}) client->reconnect();
  EXPECT_EQ(save_level(ben), "limit_reached");
  EXPECT_THAT(ben.reply()->value("message", ""), HasSubstr("5000 players"));
  EXPECT_EQ(save_level(ada), "ok");
  EXPECT_EQ(save_level(device), "ok");
  EXPECT_EQ(strangers(), store::max_level_owners - 1);

  crash(48h);
  wait(2s);
  for (Client* client : {&ada, &ben}) client->reconnect();
  EXPECT_EQ(save_level(ben), "ok");
  EXPECT_EQ(ada.ok("level.list").at("levels").at(7).at("own"), true);
}

}  // namespace
}  // namespace ludus::test
