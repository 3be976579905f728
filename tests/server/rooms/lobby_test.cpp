#include "server/rooms/room_code.hpp"
#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

using Lobby = Table;

TEST(RoomCode, HasNoVowelsLookAlikesOrRudeRuns) {
  Random random = Random::seeded(1);
  for (int count = 0; count < 3000; ++count) {
    const std::string code = rooms::new_room_code(random, [](const std::string&) { return false; });
    ASSERT_EQ(code.size(), 4U);
    ASSERT_EQ(code.find_first_of("AEIOUYLQSZBG0123456789"), std::string::npos) << code;
    for (const char* run : {"FCK", "CNT", "KKK", "WTF", "XXX", "DCK", "PRN"}) ASSERT_THAT(code, Not(HasSubstr(run)));
  }
}

TEST(RoomCode, GrowsWhenTheShortOnesAreTaken) {
  Random random = Random::seeded(1);
  EXPECT_EQ(rooms::new_room_code(random, [](const std::string& code) { return code.size() == 4; }).size(), 5U);
}

TEST_F(Lobby, PlayersJoinByCodeInAnyCaseUntilItIsFull) {
  std::string code = lobby({&ada, &ben});
  std::ranges::transform(code, code.begin(), [](char c) { return static_cast<char>(c - 'A' + 'a'); });
  EXPECT_EQ(cy.ok("room.join", {{"room", " " + code}}).at("room"), ada.at("/code"));
  EXPECT_EQ(cy.at("/you"), 2);
  EXPECT_EQ(ada.at("/seats/2/name"), "Cy");
  Client& dee = player("Dee");
  EXPECT_EQ(dee.outcome("room.join", {{"room", code}}), "room_full");
  EXPECT_EQ(dee.outcome("room.join", {{"room", "AAAA"}}), "no_such_room");
}

TEST_F(Lobby, NamesAreUniqueInARoomCaseAside) {
  const std::string code = lobby({&player("Zoë")});
  EXPECT_EQ(player("ZOË").outcome("room.join", {{"room", code}}), "name_taken");
  EXPECT_EQ(player("zoe\u0308").outcome("room.join", {{"room", code}, {"watch", true}}), "name_taken");
  EXPECT_EQ(player("Zoe").outcome("room.join", {{"room", code}}), "ok");
}

TEST_F(Lobby, OnlyTheHostRunsTheRoomAndOnlyInOrder) {
  EXPECT_EQ(ada.outcome("room.start"), "no_such_room");
  const std::string code = lobby({&ada, &ben});
  EXPECT_EQ(ben.outcome("room.start"), "not_host");
  EXPECT_EQ(ben.outcome("room.remove", {{"seat", 0}}), "not_host");
  EXPECT_EQ(ada.outcome("room.again"), "not_playing");
  EXPECT_EQ(ada.probe("day"), "not_playing");
  ada.ok("room.start");
  EXPECT_EQ(ada.outcome("room.start"), "already_started");
  EXPECT_EQ(ada.outcome("room.again"), "already_started");
  EXPECT_EQ(ben.outcome("room.end"), "not_host");
  EXPECT_EQ(cy.outcome("room.join", {{"room", code}}), "already_started");
}

TEST_F(Lobby, TheTurnLimitDefaultsByTheNumberOfPlayers) {
  const std::string code = lobby({&ada});
  EXPECT_EQ(ada.at("/options/turn_seconds"), 0);
  ben.ok("room.join", {{"room", code}});
  EXPECT_EQ(ada.at("/options/turn_seconds"), 60);
  ada.ok("room.options", {{"options", {{"turn_seconds", 0}, {"length", 5}}}});
  EXPECT_EQ(ben.at("/options/turn_seconds"), 0);
  EXPECT_EQ(ben.at("/options/length"), 5);
}

TEST_F(Lobby, AnotherRoomLeavesALobbyButNotARunningGame) {
  lobby({&ada, &ben});
  const std::string other = lobby({&cy, &ben});
  EXPECT_EQ(ada.at("/seats").size(), 1U);
  EXPECT_EQ(ben.at("/code"), other);
  ada.ok("room.start");
  EXPECT_EQ(ada.outcome("room.join", {{"room", other}}), "in_a_game");
  EXPECT_EQ(ada.outcome("room.create", {{"game", "target-word"}}), "in_a_game");
}

TEST_F(Lobby, ARefusedMoveToAnotherRoomKeepsTheOldSeat) {
  const std::string running = game({&cy});
  lobby({&ada, &ben});
  EXPECT_EQ(ben.outcome("room.join", {{"room", running}}), "already_started");
  EXPECT_EQ(ben.outcome("room.create", {{"game", "chess"}}), "bad_option");
  EXPECT_EQ(ada.at("/seats").size(), 2U);
}

TEST_F(Lobby, TheListShowsPublicRoomsAndNoSecrets) {
  const std::string running = game({&ada}, known_targets(1));
  const std::string open = lobby({&ben}, {{"seed", 4}});
  cy.ok("room.create", {{"game", "target-word"}, {"private", true}});
  const Json rooms = cy.ok("room.list").at("rooms");
  ASSERT_EQ(rooms.size(), 2U);
  EXPECT_EQ(rooms.at(0).at("code"), open);
  EXPECT_EQ(rooms.at(1).at("code"), running);
  EXPECT_THAT(to_text(rooms), Not(HasSubstr("\"see")));
}

TEST_F(Lobby, ASpectatorsAndAReturningPlayersFirstViewsHoldNoSecret) {
  const std::string code = game({&ada, &ben}, known_targets(2));
  ada.probe("day");
  cy.ok("room.join", {{"room", code}, {"watch", true}});
  ada.reconnect();
  crash();
  ben.reconnect();
  for (const Client* client : {&ada, &ben, &cy}) {
    EXPECT_EQ(client->at("/state/players/0/probes/0/word"), "day");
    for (const char* secret : {"\"see\"", "\"cat\"", "targets\""}) {
      EXPECT_THAT(to_text(client->received), Not(HasSubstr(secret)));
    }
  }
  cy.reconnect();
  EXPECT_EQ(cy.at("/you"), nullptr);
  EXPECT_EQ(cy.probe("day"), "not_playing");
}

TEST_F(Lobby, AHostCanWatchAndChangeSides) {
  const std::string code = ada.ok("room.create", {{"game", "target-word"}, {"watch", true}}).at("room");
  EXPECT_EQ(ada.outcome("room.start"), "no_players");
  ben.ok("room.join", {{"room", code}});
  EXPECT_EQ(ben.at("/host"), nullptr);
  EXPECT_EQ(ben.at("/host_name"), "Ada");
  ada.ok("room.join", {{"room", code}});
  EXPECT_EQ(ben.at("/host"), 1);
  ada.ok("room.join", {{"room", code}, {"watch", true}});
  ada.ok("room.start");
  EXPECT_EQ(ben.at("/state/players").size(), 1U);
}

TEST_F(Lobby, TheRoomGoesToAConnectedPlayerWhenTheHostLeaves) {
  lobby({&ada, &ben, &cy});
  ben.disconnect();
  ada.ok("room.leave");
  EXPECT_EQ(ada.view, nullptr);
  EXPECT_EQ(cy.at("/you"), 1);
  EXPECT_EQ(cy.at("/host"), 1);
  EXPECT_EQ(cy.outcome("room.start"), "ok");
}

TEST_F(Lobby, LeavingARunningGameGivesUpAndKeepsSeatNumbers) {
  game({&ada, &ben}, known_targets(2));
  ada.ok("room.leave");
  EXPECT_EQ(ben.at("/you"), 1);
  EXPECT_EQ(ben.at("/hosting"), true);
  EXPECT_EQ(ben.at("/results/0/outcome"), "gave_up");
  EXPECT_EQ(ben.probe("cat"), "found");
  ben.ok("room.again");
  EXPECT_EQ(ben.at("/you"), 0);
  EXPECT_EQ(ben.at("/seats").size(), 1U);
}

TEST_F(Lobby, ARemovedPlayerIsToldAndTheGameGoesOn) {
  game({&ada, &ben}, known_targets(2));
  ada.probe("day");
  ada.ok("room.remove", {{"seat", 1}});
  EXPECT_EQ(ben.received.back().at("reason"), "removed");
  EXPECT_EQ(ada.outcome("room.remove", {{"seat", 1}}), "no_such_seat");
  EXPECT_EQ(ada.probe("see"), "found");
  EXPECT_FALSE(ben.reconnect().contains("room"));
}

TEST_F(Lobby, TheLastToLeaveClosesTheRoom) {
  const std::string code = lobby({&ada});
  ada.ok("room.add_computer");
  ada.ok("room.start");
  ada.ok("room.leave");
  EXPECT_EQ(ben.outcome("room.join", {{"room", code}, {"watch", true}}), "no_such_room");
  wait(5s);
  EXPECT_EQ(rooms().count(), 0U);
  EXPECT_EQ(database().number("SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM room_clocks) +"
                              " (SELECT count(*) FROM room_retries) + (SELECT count(*) FROM journal)"),
            0);
}

TEST_F(Lobby, ThreeRematchesInARowEachDealAfresh) {
  game({&ada, &ben, &cy}, {{"seed", 1}});
  std::set<std::string> drawn;
  for (int round = 1; round <= 4; ++round) {
    if (round > 1) ada.ok("room.again");
    EXPECT_EQ(cy.at("/round"), round);
    EXPECT_EQ(cy.at("/results").size(), 0U);
    EXPECT_EQ(cy.at("/ranked"), round > 1) << "a rematch drops the seed";
    for (Client* client : {&ada, &ben, &cy}) {
      const std::string target = target_of(client->at("/you"));
      if (round > 1) drawn.insert(target);
      EXPECT_EQ(client->probe(target), "found");
    }
    EXPECT_EQ(cy.at("/phase"), "finished");
  }
  EXPECT_EQ(drawn.size(), 9U);
  EXPECT_EQ(top("?per=game").size(), 9U);
}

TEST_F(Lobby, ReopeningLetsANewPlayerIn) {
  const std::string code = game({&ada}, known_targets(1));
  ada.probe("see");
  ada.ok("room.reopen");
  crash();
  ben.reconnect();
  ben.ok("room.join", {{"room", code}});
  EXPECT_EQ(ben.at("/phase"), "lobby");
  EXPECT_EQ(ben.at("/state"), Json::object());
}

TEST_F(Lobby, AFullServerClosesTheAbandonedRoomWithTheLeastPlay) {
  game({&ada});
  wait(1min);
  game({&ben});
  for (size_t count = 2; count < max_rooms; ++count) lobby({&player("Host")});
  ada.disconnect();
  ben.disconnect();
  EXPECT_EQ(cy.outcome("room.create", {{"game", "bog"}}), "server_full") << "they may only have dropped";
  wait(1min);
  EXPECT_EQ(cy.outcome("room.create", {{"game", "bog"}}), "ok");
  EXPECT_TRUE(ada.reconnect().contains("room"));
  EXPECT_FALSE(ben.reconnect().contains("room"));
}

TEST_F(Lobby, RoomsAndSpectatorsAreLimited) {
  for (size_t count = 1; count < max_rooms; ++count) lobby({&player("Host")});
  const std::string code = lobby({&ada});
  EXPECT_EQ(ben.outcome("room.create", {{"game", "target-word"}}), "server_full");

  rooms::Seating seating = hosted().join(rooms().players().create("First", "0"), code, hosting::Wish::watch).seating();
  for (size_t count = 0; count < hosting::max_spectators + 5; ++count) {
    hosting::admit(seating, rooms().players().create(std::to_string(count), std::to_string(count + 1)),
                   hosting::Wish::watch);
  }
  EXPECT_EQ(seating.spectators.size(), hosting::max_spectators);
  EXPECT_EQ(seating.spectators.front().name, "5") << "those who are away make room";
}

}  // namespace
}  // namespace ludus::test
