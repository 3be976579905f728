#include <gmock/gmock.h>

#include <deque>

#include "tests/e2e/wire.hpp"
#include "tests/support/server_process.hpp"

namespace ludus::test {
namespace {

class Crash : public testing::Test {
 protected:
  Json admin(std::string_view method, std::string_view body = "") {
    return http_json(server.port(), method, "/api/v1/admin/targets/3", body, ServerProcess::admin_token);
  }

  void seat_three_and_start() {
    for (const char* name : {"Ada", "Ben", "Cy"}) players.emplace_back(server.port(), Json{{"name", name}});
    const Json code = players[0].request("room.create", {{"game", "target-word"}}).at("room");
    players[1].request("room.join", {{"room", code}});
    players[2].request("room.join", {{"room", code}});
    players[0].request("room.start");
  }

  void kill_and_come_back() {
    server.kill();
    server.start();
    for (size_t count = players.size(); count > 0; --count) {
      players.emplace_back(server.port(), Json{{"token", players.front().token}});
      players.pop_front();
    }
  }

  ServerProcess server;
  std::deque<WirePlayer> players;
};

// The server dies with a probe in flight in every turn. Whether or not that probe was stored, its retry counts once.
TEST_F(Crash, ThreePlayersFinishARankedGameThoughEveryTurnIsCutShort) {
  admin("DELETE");
  admin("POST", "cat\ndog\npig\n");
  seat_three_and_start();

  std::array<Json, 3> acknowledged = {Json::array(), Json::array(), Json::array()};
  for (const char* word : {"day", "cat", "dog", "pig"}) {
    for (size_t seat = 0; seat < 3; ++seat) {
      if (!acknowledged[seat].empty() && acknowledged[seat].back().at("result") == "found") continue;
      players[seat].send("game.act", probe_of(word, word));
      if (seat == 1) players[seat].read_reply();
      kill_and_come_back();
      const Json reply = players[seat].request("game.act", probe_of(word, word));
      acknowledged[seat].push_back({{"word", word}, {"result", reply.at("result")}});
    }
  }

  kill_and_come_back();
  for (size_t seat = 0; seat < 3; ++seat) {
    EXPECT_EQ(players[seat].view.at("you"), seat);
    EXPECT_EQ(players[seat].view.at("phase"), "finished");
    EXPECT_EQ(players[0].view.at("state").at("players").at(seat).at("probes"), acknowledged[seat]);
  }
  std::vector<int> scores;
  const Json table = http_json(server.port(), "GET", "/api/v1/leaderboards/target-word-3?per=game");
  for (const Json& entry : table.at("entries")) scores.push_back(entry.at("score"));
  EXPECT_THAT(scores, testing::ElementsAre(2, 3, 4));
  EXPECT_EQ(admin("GET").at("used"), 3);
}

}  // namespace
}  // namespace ludus::test
