#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

class Latecomers : public Table {
 protected:
  Client& waiting(const std::string& name, const std::string& code) {
    Client& client = player(name);
    client.ok("room.join", {{"room", code}, {"wait", true}});
    return client;
  }
};

TEST_F(Latecomers, AreToldWhetherTheyWillHaveASeatAndGetItInARematch) {
  const std::string code = game({&ada, &ben}, known_targets(2));
  cy.ok("room.join", {{"room", code}, {"watch", true}});
  Client& dee = waiting("Dee", code);
  Client& eve = waiting("Eve", code);
  EXPECT_EQ(cy.at("/next_game"), nullptr);
  EXPECT_EQ(dee.at("/next_game"), "seat");
  EXPECT_EQ(eve.at("/next_game"), "full");
  EXPECT_EQ(ada.at("/waiting"), Json({"Dee", "Eve"}));
  ben.ok("room.leave");
  EXPECT_EQ(eve.at("/next_game"), "seat");

  crash();
  for (Client* client : {&ada, &cy, &dee, &eve}) client->reconnect();
  ada.probe("see");
  ada.ok("room.again");
  EXPECT_EQ(dee.at("/you"), 1);
  EXPECT_EQ(eve.at("/you"), 2);
  EXPECT_EQ(eve.at("/next_game"), nullptr);
  EXPECT_EQ(eve.at("/spectators"), Json({"Cy"}));
}

TEST_F(Latecomers, SitDownInALobbyAsSoonAsASeatIsFree) {
  const std::string code = lobby({&ada, &ben});
  EXPECT_EQ(waiting("Dee", code).at("/you"), 2);
  const Client& eve = waiting("Eve", code);
  EXPECT_EQ(eve.at("/next_game"), "full");
  ben.ok("room.join", {{"room", code}, {"watch", true}});
  EXPECT_EQ(eve.at("/you"), 2);
}

TEST_F(Latecomers, WhoAreAwayAreSeatedOnlyWhenTheyComeBack) {
  Client& dee = waiting("Dee", game({&ada}, known_targets(1)));
  dee.disconnect();
  ada.probe("see");
  ada.ok("room.reopen");
  EXPECT_EQ(ada.at("/seats").size(), 1U);
  dee.reconnect();
  wait(0s);
  EXPECT_EQ(dee.at("/you"), 1);
}

TEST_F(Latecomers, CanChangeBetweenWatchingAndWaitingDuringTheGame) {
  const std::string code = game({&ada});
  for (const char* wish : {"watch", "wait", "wait", "watch"}) {
    cy.ok("room.join", {{"room", code}, {wish, true}});
    EXPECT_EQ(ada.at("/waiting").size(), wish == std::string("wait") ? 1U : 0U);
    EXPECT_EQ(ada.at("/spectators"), Json({"Cy"}));
  }
}

}  // namespace
}  // namespace ludus::test
