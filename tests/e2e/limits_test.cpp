#include <fmt/format.h>
#include <gmock/gmock.h>

#include <deque>

#include "server/net/open_connections.hpp"
#include "tests/e2e/wire.hpp"
#include "tests/support/server_process.hpp"

namespace ludus::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string get_with(uint16_t port, std::string_view target, std::string_view headers = "") {
  return http_exchange(
      port, fmt::format("GET {} HTTP/1.1\r\nHost: ludus.test\r\nConnection: close\r\n{}\r\n", target, headers));
}

TEST(SetLimits, AMessagesSizeAndNesting) {
  const ServerProcess server({"--max-message", "2000", "--max-nesting", "8"});
  WirePlayer ada(server.port(), {{"name", "Ada"}});
  EXPECT_EQ(ada.request("ping", {{"x", Json::parse("[[[[[[[]]]]]]]")}}).at("type"), "ok");
  EXPECT_THAT(ada.request("ping", {{"x", Json::parse("[[[[[[[[]]]]]]]]")}}).value("message", ""),
              HasSubstr("8 levels"));
  EXPECT_THAT(ada.request("ping", {{"x", std::string(2000, 'x')}}).value("message", ""), HasSubstr("2000 bytes"));
  const Json refusal =
      http_json(server.port(), "POST", "/api/v1/classes", "[[[[[[[[[]]]]]]]]]", ServerProcess::admin_token);
  EXPECT_THAT(refusal.value("message", ""), HasSubstr("8 levels"));
}

TEST(SetLimits, AnUploadsSize) {
  const ServerProcess server({"--max-upload", "2000"});
  const auto upload = [&server](size_t size) {
    return http_json(server.port(), "POST", "/api/v1/admin/targets/3", "zzz" + std::string(size - 3, '\n'),
                     ServerProcess::admin_token);
  };
  EXPECT_EQ(upload(2000).at("added"), 1);
  EXPECT_THAT(upload(2001).value("message", ""), HasSubstr("2000 bytes"));
}

TEST(SetLimits, ARefusalForSpeedGivesTheLimit) {
  const ServerProcess server({"--rate-limit", "1", "--wrong-token-limit", "1"});
  std::string requests;
  for (int count = 0; count < 100; ++count) requests += "GET /nothing HTTP/1.1\r\nHost: test\r\n\r\n";
  EXPECT_THAT(http_exchange(server.port(), requests), HasSubstr("the limit is 1 a second on one connection"));
  get_with(server.port(), "/api/v1/teacher", "Authorization: Bearer guess\r\n");
  EXPECT_THAT(get_with(server.port(), "/api/v1/teacher", "Authorization: Bearer guess\r\n"),
              HasSubstr("the limit is 1 a minute from one address"));
}

TEST(SetLimits, ARefusalOfGuessesOnOneConnectionGivesThatLimit) {
  const ServerProcess server;
  WirePlayer eve(server.port(), {{"name", "Eve"}});
  Json reply = eve.request("room.join", {{"room", "HRMC"}});
  for (int guess = 0; guess < 100 && reply.at("code") != "rate_limited"; ++guess) {
    reply = eve.request("room.join", {{"room", "HRMC"}});
  }
  EXPECT_THAT(reply.value("message", ""), HasSubstr("the limit is 30 a minute on one connection"));
}

// With these settings, any other limit would outlast the test's patience.
TEST(SetLimits, TheTimeForAHandshake) {
  const ServerProcess server({"--handshake-limit", "1", "--silence-limit", "1000"});
  Wire dawdler(server.port());
  dawdler.write("GET /ws HTTP/1.1\r\n");
  EXPECT_EQ(dawdler.read_to_end(), "");
}

TEST(SetLimits, TheSendQueue) {
  const ServerProcess server({"--max-send-queue", "65536"});
  const WirePlayer deaf(server.port(), {{"name", "Deaf"}});
  const std::string request = to_text({{"id", std::string(60'000, 'i')}, {"type", "ping"}});
  for (int sent = 0; deaf.send_frame(WirePlayer::text, request);) ASSERT_LT(++sent, 1500);
  EXPECT_THAT(get_with(server.port(), "/metrics"), HasSubstr(R"(dropped_connections_total{reason="not_reading"} 1)"));
}

TEST(SetLimits, WrongTokensCountByTheForwardedAddressOnlyBehindAProxy) {
  const auto status_of = [](const ServerProcess& server, const char* client) {
    const auto headers = fmt::format("Authorization: Bearer guess\r\nX-Forwarded-For: {}\r\n", client);
    return get_with(server.port(), "/api/v1/teacher", headers).substr(9, 3);
  };
  const ServerProcess alone({"--wrong-token-limit", "1"});
  EXPECT_EQ(status_of(alone, "192.0.2.1"), "401");
  EXPECT_EQ(status_of(alone, "192.0.2.2"), "429");
  EXPECT_EQ(http_json(alone.port(), "GET", "/api/v1/teacher", "", ServerProcess::admin_token).at("id"), "own");

  const ServerProcess behind({"--wrong-token-limit", "1", "--trusted-proxy", "::1, 127.0.0.0/8"});
  EXPECT_EQ(status_of(behind, "192.0.2.1"), "401");
  EXPECT_EQ(status_of(behind, "192.0.2.2"), "401");
  EXPECT_EQ(status_of(behind, "192.0.2.3, 192.0.2.1"), "429");

  constexpr const char* by_https = "X-Forwarded-Proto: https\r\n";
  EXPECT_THAT(get_with(alone.port(), "/api/v1/invitation", by_https), HasSubstr("http://ludus.test"));
  EXPECT_THAT(get_with(behind.port(), "/api/v1/invitation", by_https), HasSubstr("https://ludus.test"));
}

TEST(ManyConnections, ALatecomerGetsInThoughAPupilHoldsEveryConnection) {
  const size_t limit = net::hoarded_connections + 20;
  const ServerProcess server({"--max-connections", std::to_string(limit)});
  WirePlayer ada(server.port(), {{"name", "Ada"}});
  const Json code = ada.request("room.create", {{"game", "target-word"}}).at("room");
  std::deque<WirePlayer> hoard;
  while (hoard.size() < limit + 50) hoard.emplace_back(server.port());

  WirePlayer ben(server.port(), {{"name", "Ben"}});
  EXPECT_EQ(ben.request("room.join", {{"room", code}}).at("type"), "ok");
  EXPECT_EQ(ada.request("room.start").at("type"), "ok");
  EXPECT_EQ(hoard.front().wire.read_to_end(), "");
  EXPECT_THAT(get_with(server.port(), "/metrics"), HasSubstr(fmt::format("\nludus_connections {}\n", limit)));
}

TEST(ManyConnections, APupilBetweenTwoRoomsDoesNotGiveWayToAHoard) {
  const size_t limit = net::hoarded_connections + 20;
  const ServerProcess server({"--max-connections", std::to_string(limit)});
  WirePlayer ada(server.port(), {{"name", "Ada"}});
  ada.request("room.create", {{"game", "target-word"}});
  std::deque<WirePlayer> hoard;
  while (hoard.size() < limit) hoard.emplace_back(server.port());

  EXPECT_EQ(ada.request("room.leave").at("type"), "ok");
  while (hoard.size() < limit + 50) hoard.emplace_back(server.port());
  EXPECT_EQ(ada.request("room.create", {{"game", "bog"}}).at("type"), "ok");
}

TEST(ManyConnections, NorDoesAPupilWhoseLessonHasJustEnded) {
  const size_t limit = net::hoarded_connections + 20;
  const ServerProcess server({"--max-connections", std::to_string(limit)});
  const auto as_teacher = [&server](const char* method, const std::string& path, const char* body) {
    return http_json(server.port(), method, "/api/v1/" + path, body, ServerProcess::admin_token);
  };
  const std::string class_id = as_teacher("POST", "classes", R"({"name":"7b"})").at("id");
  const std::string code = as_teacher("POST", "classes/" + class_id + "/lessons", "{}").at("code");
  WirePlayer ada(server.port(), {{"name", "Ada"}});
  ASSERT_EQ(ada.request("room.join", {{"room", code}}).at("type"), "ok");
  std::deque<WirePlayer> hoard;
  while (hoard.size() < limit) hoard.emplace_back(server.port());

  as_teacher("DELETE", "lessons/" + code, "");
  while (hoard.size() < limit + 50) hoard.emplace_back(server.port());
  EXPECT_EQ(ada.request("room.create", {{"game", "bog"}}).at("type"), "ok");
}

// The server starts from a shell that has set its limit on open files.
class OpenFiles : public testing::Test {
 protected:
  void start_after(const std::string& set_up) {
    server.emplace(Command{{"/bin/bash", "-c", set_up + R"(; exec "$@")", "-", program_path("ludus-server"), "--bind",
                            "127.0.0.1", "--port", "0", "--data-dir", folder.path(), "--keep-backups", "0"}});
    port = port_of(*server);
  }

  // Connects until the server says that it is full, and gives how many got in.
  size_t fill(size_t most) {
    try {
      while (players.size() < most) players.emplace_back(port);
    } catch (const std::runtime_error& refusal) {
      EXPECT_THAT(refusal.what(), StartsWith("HTTP/1.1 503"));
    }
    return players.size();
  }

  void expect_play_goes_on_while_full_and_after() {
    WirePlayer& ada = players.front();
    const Json token = ada.request("hello", {{"protocol", 1}, {"name", "Ada"}}).at("token");
    ada.request("room.create", {{"game", "target-word"}, {"options", {{"targets", {"see"}}}}});
    ada.request("room.start");
    for (int knock = 0; knock < 40; ++knock) EXPECT_THAT(Wire(port).read_to_end(), HasSubstr("server_full"));
    EXPECT_EQ(ada.request("game.act", probe_of("see", "k")).at("result"), "found");

    // A few turns of the server's loop later, it has seen the others go.
    while (players.size() > 1) players.pop_back();
    for (int turn = 0; turn < 3; ++turn) ada.request("ping");
    EXPECT_EQ(WirePlayer(port, {{"token", token}}).request("ping").at("type"), "ok");
  }

  TempFolder folder;
  std::optional<Process> server;
  uint16_t port = 0;
  std::deque<WirePlayer> players;
};

TEST_F(OpenFiles, TheServerRaisesItsOwnLimit) {
  start_after("ulimit -Sn 64; ulimit -Hn 400");
  EXPECT_EQ(fill(200), 200U);
}

TEST_F(OpenFiles, SomeAreKeptBackForTheDatabase) {
  start_after("ulimit -n 164");
  EXPECT_EQ(fill(200), 100U);
  expect_play_goes_on_while_full_and_after();
}

TEST_F(OpenFiles, TheServerGoesOnWhenTheyRunOutAllTheSame) {
  start_after(R"(ulimit -n 164; for n in {10..109}; do eval "exec $n</dev/null"; done)");
  EXPECT_LT(fill(200), 100U);
  expect_play_goes_on_while_full_and_after();
}

}  // namespace
}  // namespace ludus::test
