#include <fmt/format.h>
#include <gmock/gmock.h>

#include "protocol/protocol.hpp"
#include "tests/e2e/wire.hpp"
#include "tests/support/server_process.hpp"

namespace ludus::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

int close_code_of(const WirePlayer::Frame& frame) {
  EXPECT_EQ(frame.opcode, WirePlayer::close);
  return static_cast<uint8_t>(frame.payload.at(0)) << 8 | static_cast<uint8_t>(frame.payload.at(1));
}

// Ada has a lobby, in which she sees what becomes of Ben.
class Network : public testing::Test {
 protected:
  explicit Network(std::vector<std::string> flags = {}) : server(std::move(flags)) {
    ben.request("room.join", {{"room", ada.request("room.create", {{"game", "target-word"}}).at("room")}});
  }

  void expect_ada_plays_on_without_ben() {
    ada.wait_for("/seats/1/connected", false);
    EXPECT_EQ(ada.request("room.start").at("type"), "ok");
  }

  void expect_ben_is_closed(const std::string& cause, int code) {
    const Json error = ben.read_reply();
    EXPECT_EQ(error.at("id"), nullptr);
    EXPECT_THAT(error.value("message", ""), HasSubstr(cause));
    EXPECT_EQ(close_code_of(ben.read_frame()), code);
    EXPECT_EQ(ben.wire.read_to_end(), "");
    expect_ada_plays_on_without_ben();
  }

  std::string http(const std::string& request) { return http_exchange(server.port(), request); }

  ServerProcess server;
  WirePlayer ada{server.port(), {{"name", "Ada"}}};
  WirePlayer ben{server.port(), {{"name", "Ben"}}};
};

TEST_F(Network, AnOversizedFrameGetsItsCause) {
  std::string request = R"({"id":1,"type":"room.list"})";
  request.resize(max_request_bytes, ' ');
  ben.send_frame(WirePlayer::text, request);
  EXPECT_EQ(ben.read_reply().at("type"), "ok");
  ben.send_frame(WirePlayer::text, std::string(3'000'000, ' '));
  expect_ben_is_closed("too large", 1009);
}

TEST_F(Network, BadUtf8GetsItsCause) {
  ben.send_frame(WirePlayer::text, "{\"id\":\"\xC3\x28\"}");
  expect_ben_is_closed("UTF-8", 1007);
}

TEST_F(Network, ABrokenFrameGetsItsCause) {
  ben.send_frame(5, "");
  expect_ben_is_closed("WebSocket protocol", 1002);
}

TEST_F(Network, ABinaryFrameIsRefusedAndTheConnectionGoesOn) {
  ben.send_frame(WirePlayer::binary, "{}");
  EXPECT_THAT(ben.read_reply().value("message", ""), HasSubstr("text frame"));
  EXPECT_EQ(ben.request("room.list").at("type"), "ok");
}

TEST_F(Network, FragmentsPingsAndAPoliteCloseWork) {
  ben.send_frame(WirePlayer::text, R"({"id":"in two",)", false);
  ben.send_frame(WirePlayer::ping, "hello?");
  EXPECT_EQ(ben.read_frame().payload, "hello?");
  ben.send_frame(0, R"("type":"room.list"})");
  EXPECT_EQ(ben.read_reply().at("id"), "in two");
  ben.send_frame(WirePlayer::close, "\x03\xE8");
  EXPECT_EQ(close_code_of(ben.read_frame()), 1000);
  expect_ada_plays_on_without_ben();
}

TEST_F(Network, AClientsOwnComplaintIsOnlyEchoed) {
  for (const int code : {1002, 1007, 1009}) {
    WirePlayer cy(server.port());
    cy.send_frame(WirePlayer::close, std::string{static_cast<char>(code >> 8), static_cast<char>(code)});
    EXPECT_EQ(close_code_of(cy.read_frame()), code);
  }
}

// The server reads a long message in pieces, which here end inside a character.
TEST_F(Network, ALongMessageArrivesWholeAlsoWithAnEmptyLastFragment) {
  std::string id;
  while (id.size() < 5000) id += "ā";
  ben.send_frame(WirePlayer::text, fmt::format(R"({{"id":"{}","type":"room.list"}})", id), false);
  ben.send_frame(0, "");
  EXPECT_EQ(ben.read_reply().at("id"), id);
  EXPECT_EQ(ben.request("room.list").at("type"), "ok");
}

TEST_F(Network, RequestsSentTogetherAreAnsweredInOrder) {
  WirePlayer cy(server.port());
  cy.send("hello", {{"protocol", 1}, {"name", "Cy"}});
  cy.send("room.create", {{"game", "target-word"}, {"options", {{"targets", {"see"}}}}});
  cy.send("room.start", Json::object());
  cy.send("game.act", probe_of("see", "k"));
  cy.send("game.review", Json::object());
  cy.send("room.list", Json::object());
  for (int id = 1; id <= 6; ++id) {
    const Json reply = cy.read_reply();
    EXPECT_EQ(reply.at("id"), id);
    EXPECT_EQ(reply.at("type"), "ok");
  }
}

TEST_F(Network, AReplyOfAnySizeIsFramedCorrectly) {
  for (const size_t size : {1, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 65'400, 65'490}) {
    for (const char* type : {"room.leave", "no"}) {
      const std::string id(size, 'i');
      ben.send_frame(WirePlayer::text, to_text({{"id", id}, {"type", type}}));
      EXPECT_EQ(ben.read_reply().at("id"), id);
    }
  }
}

TEST_F(Network, AReturningTokenClosesTheOldSocketWithAReason) {
  WirePlayer again(server.port(), {{"token", ben.token}});
  EXPECT_EQ(Json::parse(ben.read_frame().payload).at("reason"), "replaced");
  const WirePlayer::Frame frame = ben.read_frame();
  EXPECT_EQ(close_code_of(frame), close_code_replaced);
  EXPECT_THAT(frame.payload, HasSubstr("somewhere else"));
  ben.send("room.leave", Json::object());
  EXPECT_EQ(ben.wire.read_to_end(), "");
  ada.request("room.start");
  again.wait_for("/phase", "playing");
  EXPECT_EQ(again.view.at("you"), 1);
}

TEST_F(Network, AClientThatNeverReadsIsDropped) {
  const std::string request = to_text({{"id", std::string(60'000, 'i')}, {"type", "room.list"}});
  int sent = 0;
  while (ben.send_frame(WirePlayer::text, request)) ASSERT_LT(++sent, 1500);
  expect_ada_plays_on_without_ben();
}

TEST_F(Network, BadHttpGetsItsCause) {
  EXPECT_THAT(http("NOT HTTP AT ALL\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(http("GET /ws HTTP/1.1\r\nHost: test\r\n\r\n"), HasSubstr("with a WebSocket"));
  EXPECT_THAT(http("GET /ws HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\r\n"),
              StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(http("GET / HTTP/1.1\r\nHost: test\r\nCookie: " + std::string(20'000, 'c') + "\r\n\r\n"),
              StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(http("GET / HTTP/1.1\r\nHost: test\r\nContent-Length: 1000000\r\n\r\n"), HasSubstr("no body"));
  const std::string upload = "POST /api/v1/admin/targets/3 HTTP/1.1\r\nHost: test\r\nContent-Length: ";
  EXPECT_THAT(http(upload + std::to_string(max_upload_bytes + 1) + "\r\n\r\n"), StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(http(upload + "1000000\r\n\r\n"), StartsWith("HTTP/1.1 401")) << "before the body is sent";
}

TEST_F(Network, Http11NeedsOneHost) {
  for (const std::string hosts : {"", "Host: a\r\nHost: b\r\n", "Host: a/b\r\n"}) {
    EXPECT_THAT(http("GET /healthz HTTP/1.1\r\n" + hosts + "\r\n"), StartsWith("HTTP/1.1 400")) << hosts;
  }
  EXPECT_THAT(http("GET /healthz HTTP/1.0\r\n\r\n"), StartsWith("HTTP/1.0 200"));
}

TEST_F(Network, AWholeUrlIsATargetLikeAnyOther) {
  const std::string rest = " HTTP/1.1\r\nHost: other\r\nConnection: close\r\n\r\n";
  EXPECT_THAT(http("GET http://school:80/api/v1/invitation?room=HRMC" + rest), HasSubstr("http://school/HRMC"));
  EXPECT_THAT(http("GET http://school/api/v1/admin/backup" + rest), StartsWith("HTTP/1.1 401"));
  EXPECT_THAT(http("GET http://school/ws" + rest), HasSubstr("with a WebSocket"));
}

TEST_F(Network, EveryAnswerHasADate) {
  for (const char* request :
       {"GET /healthz HTTP/1.0\r\n\r\n", "GET /nothing HTTP/1.0\r\n\r\n", "NOT HTTP AT ALL\r\n\r\n",
        "GET /ws HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\r\n"}) {
    EXPECT_THAT(http(request), testing::ContainsRegex("\r\nDate: [^\r]{25} GMT\r\n")) << request;
  }
}

TEST_F(Network, HttpKeepsAliveAndTakesHeadContinueAndChunks) {
  Wire wire(server.port());
  wire.write("HEAD /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
  EXPECT_THAT(wire.read_through("\r\n\r\n"), StartsWith("HTTP/1.1 200"));
  wire.write(fmt::format(
      "POST /api/v1/admin/targets/3 HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {}\r\nExpect: 100-continue\r\n"
      "Transfer-Encoding: chunked\r\nConnection: close\r\n\r\n",
      ServerProcess::admin_token));
  EXPECT_EQ(wire.read_through("\r\n\r\n"), "HTTP/1.1 100 Continue\r\n\r\n");
  wire.write("2\r\nzz\r\n1\r\nz\r\n0\r\n\r\n");
  EXPECT_THAT(wire.read_to_end(), HasSubstr(R"("added":1)"));
}

class SmallNetwork : public Network {
 protected:
  SmallNetwork() : Network({"--max-connections", "2"}) {}
};

TEST_F(SmallNetwork, AConnectionOverTheLimitIsToldSo) {
  EXPECT_THAT(http("GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"),
              testing::AllOf(StartsWith("HTTP/1.1 503"), HasSubstr("\r\nDate: "), HasSubstr("server_full")));
  EXPECT_EQ(ada.request("room.start").at("type"), "ok");
}

class ImpatientNetwork : public Network {
 protected:
  ImpatientNetwork() : Network({"--silence-limit", "6"}) {}
};

TEST_F(ImpatientNetwork, AClientThatAnswersNoPingIsDroppedAndOneThatDoesIsKept) { expect_ada_plays_on_without_ben(); }

}  // namespace
}  // namespace ludus::test
