// What one pupil can do to the limits, and what the class still can.

#include "common/text/ascii.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class Unruly : public Classroom {
 protected:
  static std::string try_code(Client& client, const std::string& typed) {
    return client.outcome("room.join", {{"room", typed}});
  }

  void restart_with_small_limits() {
    limits.wrong_codes_per_minute = limits.wrong_tokens_per_minute = 6;
    crash();
  }

  void spend_the_wrong_codes() {
    for (int guess = 0; guess < 6; ++guess) EXPECT_EQ(try_code(player("Eve"), "AAAA"), "no_such_room");
    EXPECT_EQ(try_code(player("Eve"), "AAAA"), "rate_limited");
  }

  void spend_the_wrong_tokens() {
    for (int guess = 0; guess < 6; ++guess) EXPECT_EQ(with_key("guess", "GET", "teacher").status, 401);
    EXPECT_EQ(with_key("guess", "GET", "teacher").status, 429);
  }
};

TEST_F(Unruly, OneConnectionsWrongCodesRunOutAndComeBack) {
  for (int guess = 0; guess < api::wrong_guesses_per_connection_minute; ++guess) {
    EXPECT_EQ(try_code(ada, "AAAA"), "no_such_room");
  }
  EXPECT_THAT(ada.request("room.join", {{"room", "AAAA"}}).value("message", ""), HasSubstr("wrong room codes"));
  EXPECT_EQ(knock(ada), "rate_limited");
  EXPECT_EQ(knock(ben), "ok");
  wait(2s);
  EXPECT_EQ(knock(ada), "ok");
}

TEST_F(Unruly, AWholeClassCanMistypeTheCodeFiveTimes) {
  for (int number = 0; number < 64; ++number) {
    Client& client = player("Pupil " + std::to_string(number));
    for (int typo = 0; typo < 5; ++typo) EXPECT_EQ(try_code(client, "AAAA"), "no_such_room");
  }
  EXPECT_EQ(knock(ada), "ok");
}

TEST_F(Unruly, ANetworkThatGuessesCannotTellAStrangersRoomFromNone) {
  restart_with_small_limits();
  const std::string strangers = lobby({&player("Host")});
  peer = net::peer_at("192.0.2.66");
  spend_the_wrong_codes();
  EXPECT_EQ(try_code(player("Eve"), strangers), "rate_limited");
  EXPECT_EQ(try_code(player("Eve"), code), "rate_limited");
  wait(10s);
  EXPECT_EQ(try_code(player("Eve"), strangers), "ok");
}

TEST_F(Unruly, GuessingKeepsNeitherItsOwnClassNorAnotherNetworkOut) {
  restart_with_small_limits();
  const std::string friends = lobby({&player("Host")});
  spend_the_wrong_codes();
  lesson();
  EXPECT_EQ(knock(player("Dee")), "ok");
  EXPECT_EQ(try_code(player("Fay"), ascii_lower(friends)), "ok");
  peer = net::peer_at("192.0.2.2");
  EXPECT_EQ(try_code(player("Gus"), "AAAA"), "no_such_room");
  EXPECT_EQ(knock(player("Gus")), "ok");
}

TEST_F(Unruly, WrongTokensRunOutButRightOnesStillPass) {
  restart_with_small_limits();
  spend_the_wrong_tokens();
  EXPECT_EQ(with_key("guess", "GET", "admin/teachers").status, 429);
  EXPECT_EQ(connect().outcome("hello", {{"protocol", 1}, {"token", "guess"}}), "rate_limited");
  EXPECT_EQ(attempt("GET", "teacher"), "ok");
  EXPECT_EQ(ada.reconnect().at("name"), "Ada");
  EXPECT_EQ(get("/api/v1/teacher").status, 401) << "no token is no guess";
}

TEST_F(Unruly, AShortAdminTokenCannotBeFoundByGuessingOn) {
  restart_with_small_limits();
  spend_the_wrong_tokens();
  EXPECT_EQ(admin("GET", "3").status, 429);
  peer = net::peer_at("192.0.2.2");
  EXPECT_EQ(admin("GET", "3").status, 200);
}

TEST_F(Unruly, OneConnectionsWrongTokensRunOut) {
  Client& eve = connect();
  for (int guess = 0; guess < api::wrong_guesses_per_connection_minute; ++guess) {
    EXPECT_EQ(eve.outcome("hello", {{"protocol", 1}, {"token", "guess"}}), "bad_token");
  }
  EXPECT_EQ(eve.outcome("hello", {{"protocol", 1}, {"token", "guess"}}), "rate_limited");
}

TEST_F(Unruly, ManyNetworksCannotFillTheMemory) {
  api::WrongGuessLimit guesses(runtime(), "tokens", 1);
  for (size_t number = 0; number <= api::most_guessing_networks; ++number) {
    ASSERT_TRUE(guesses.count_wrong({.network = std::to_string(number)}));
  }
  EXPECT_FALSE(guesses.count_wrong({.network = "one more"}));
  runtime().pass(1min);
  for (const char* network : {"a", "b"}) EXPECT_TRUE(guesses.count_wrong({.network = network}));
}

TEST_F(Unruly, ALessonOpensThoughSomebodyHasTakenEveryRoom) {
  teach("DELETE", in_lesson());
  wait(0s);
  for (size_t count = 0; count < max_rooms; ++count) lobby({&player("Eve")});
  EXPECT_EQ(ada.outcome("room.create", {{"game", "bog"}}), "server_full");
  code = teach("POST", in_class("/lessons")).at("code");
  EXPECT_EQ(knock(ada), "ok");
}

TEST_F(Unruly, ALessonDoesNotWaitForSlowWorkOutsideIt) {
  runtime().jammed_pool = Pool::rooms;
  cy.ok("room.create", {{"game", "bog"}});
  cy.begin("room.start");
  enter({&ada});
  begin("target-word");
  ada.quit();
  EXPECT_TRUE(ada.ok("game.review").contains("review"));
  EXPECT_FALSE(cy.reply());
}

TEST_F(Unruly, NobodyWaitsForPublicQueries) {
  runtime().jammed_pool = Pool::queries;
  for (const char* target : {"/api/v1/leaderboards/target-word-3", "/api/v1/invitation"}) {
    api().handle({"GET", target}, [target](const net::HttpResponse&) { ADD_FAILURE() << target; });
  }
  EXPECT_EQ(attempt("GET", in_class("/leaderboards/target-word-3")), "ok");
  cy.ok("room.create", {{"game", "bog"}});
  EXPECT_EQ(cy.outcome("room.start"), "ok");
}

}  // namespace
}  // namespace ludus::test
