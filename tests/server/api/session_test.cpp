#include "protocol/protocol.hpp"
#include "server/api/requests.hpp"
#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

using Session = Table;

TEST_F(Session, HelloComesFirstAndOnce) {
  Client& client = connect();
  EXPECT_EQ(client.outcome("room.list"), "hello_first");
  EXPECT_EQ(client.outcome("hello", {{"name", "Dee"}}), "bad_request");
  EXPECT_EQ(client.outcome("hello", {{"protocol", 2}, {"name", "Dee"}}), "unsupported_protocol");
  EXPECT_EQ(client.outcome("hello", {{"protocol", 1}}), "bad_name");
  EXPECT_EQ(client.outcome("hello", {{"protocol", 1}, {"name", "\x1B[2J"}}), "bad_name");
  EXPECT_EQ(client.outcome("hello", {{"protocol", 1}, {"name", "Dee"}, {"token", "guess"}}), "bad_token");
  EXPECT_EQ(client.outcome("hello", {{"protocol", 1}, {"name", "Dee"}, {"colour", "red"}}), "ok");
  EXPECT_EQ(client.outcome("hello", {{"protocol", 1}, {"name", "Dee"}}), "bad_request");
}

TEST_F(Session, APingGetsAPlainOkAfterHello) {
  EXPECT_EQ(connect().outcome("ping"), "hello_first");
  EXPECT_EQ(ada.outcome("ping"), "ok");
  break_storage();
  EXPECT_EQ(ada.outcome("ping"), "ok");
}

TEST_F(Session, ANewNameIsUsedFromTheNextRoom) {
  lobby({&ada});
  Client& again = connect();
  again.ok("hello", {{"protocol", 1}, {"token", ada.token}, {"name", "Adah"}});
  EXPECT_EQ(again.at("/seats/0/name"), "Ada");
  crash();
  ada.reconnect();
  lobby({&ada});
  EXPECT_EQ(ada.at("/seats/0/name"), "Adah");
}

TEST_F(Session, ARequestWithNoUsableIdIsAnsweredWithNull) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "not valid JSON"},
      {R"({"id":1,"type":)", "not valid JSON"},
      {"[1]", "JSON object"},
      {R"({"type":"room.list"})", "needs an \"id\""},
      {R"({"id":{},"type":"room.list"})", "needs an \"id\""},
      {"{\"id\":\"\xFF\"}", "UTF-8"},
      {R"({"id":"\ud800"})", "not valid JSON"},
      {std::string(30'000, '[') + std::string(30'000, ']'), "nested"}};
  for (const auto& [text, cause] : cases) {
    const Json reply = ada.raw(text);
    EXPECT_EQ(reply.at("id"), nullptr);
    EXPECT_EQ(reply.at("code"), "bad_request");
    EXPECT_THAT(reply.value("message", ""), HasSubstr(cause));
  }
  EXPECT_EQ(ada.raw(R"({"id":"a\"b","type":"room.list"})").at("id"), "a\"b");
}

TEST_F(Session, AWrongTypeNamesItsFieldAndDisturbsNobody) {
  game({&ada, &ben}, known_targets(2));
  const size_t messages_to_ben = ben.received.size();
  const std::vector<std::pair<std::string, std::string>> cases = {
      {R"("type":7)", "\"type\" must be a string"},
      {R"("type":"room.burn")", "no request of type \"room.burn\""},
      {R"("type":"room.join","room":["A"])", "\"room\" must be a string"},
      {R"("type":"room.join","room":"A","watch":1)", "\"watch\" must be true or false"},
      {R"("type":"room.create","game":"target-word","options":3)", "\"options\" must be an object"},
      {R"("type":"room.remove","seat":1.5)", "\"seat\" must be a whole number"},
      {R"("type":"game.act")", "\"action\" is missing"},
      {R"("type":"game.act","action":"quit")", "\"action\" must be an object"},
      {R"("type":"game.act","action":{"type":"cheat"})", "no action \"cheat\""},
      {R"("type":"game.act","action":{"type":"probe","word":123})", "\"word\" must be a string"},
      {R"("type":"game.act","action":{"type":"quit"},"key":")" + std::string(129, 'k') + '"', "1 to 128 bytes"}};
  for (const auto& [fields, cause] : cases) {
    const Json reply = ada.raw(R"({"id":9,)" + fields + "}");
    EXPECT_EQ(reply.at("id"), 9);
    EXPECT_EQ(reply.at("code"), "bad_request");
    EXPECT_THAT(reply.value("message", ""), HasSubstr(cause));
  }
  EXPECT_EQ(ben.received.size(), messages_to_ben);
  EXPECT_EQ(ada.probe("day"), "even");
}

TEST_F(Session, AFloodIsRefusedUntilItSlowsAndOthersAreNotAffected) {
  int accepted = 1;  // the hello
  while (ada.raw(R"({"id":1,"type":"room.leave"})").at("type") == "ok") ASSERT_LT(++accepted, 2000);
  EXPECT_EQ(accepted, 10 * requests_per_second);
  EXPECT_EQ(ada.reply()->at("code"), "rate_limited");
  EXPECT_THAT(ada.reply()->value("message", ""), HasSubstr("the limit is 100 requests a second"));
  EXPECT_EQ(ben.outcome("room.list"), "ok");
  wait(10ms);
  EXPECT_EQ(ada.outcome("room.list"), "ok");
}

TEST_F(Session, ALimitOnGuessesGivesItsFigure) {
  limits.wrong_codes_per_minute = 40;
  crash();
  const auto refusal_after = [this](int guesses) {
    Client& guesser = player("Dee");
    for (int guess = 0; guess < guesses; ++guess) guesser.request("room.join", {{"room", "QQQQQQ"}});
    return guesser.request("room.join", {{"room", "QQQQQQ"}}).value("message", "");
  };
  EXPECT_THAT(refusal_after(30), HasSubstr("30 a minute on one connection"));
  EXPECT_THAT(refusal_after(10), HasSubstr("40 a minute from one address"));
}

TEST_F(Session, AConnectionThatEndsInMidRequestDoesNoHarm) {
  game({&ada, &ben}, known_targets(2));
  ada.begin_probe("day");
  ada.disconnect();
  EXPECT_EQ(ben.at("/state/turn"), 1);
  Client& leaving = connect();
  leaving.begin("hello", {{"protocol", 1}, {"token", ada.token}, {"name", "Adah"}});
  leaving.disconnect();
  EXPECT_EQ(ben.at("/seats/0/connected"), false);
}

TEST(RequestSchema, ListsExactlyTheRequestsThatExist) {
  const Json schema = Json::parse(find_embedded(embedded::api_documents(), "request.schema.json").value());
  EXPECT_EQ(schema.at("definitions").size(), api::request_types().size() + 1) << "hello is the one more";
  for (const api::RequestType& type : api::request_types()) EXPECT_TRUE(schema.at("definitions").contains(type.name));
}

}  // namespace
}  // namespace ludus::test
