// What users stored with any release must open, whole, in this one.

#include "common/random/token.hpp"
#include "server/store/migrate.hpp"
#include "tests/server/support/rig.hpp"

namespace ludus::embedded {
EmbeddedFiles released_formats();
}  // namespace ludus::embedded

namespace ludus::test {
namespace {

TEST(ReleasedFormats, EachMigrationIsUnchangedAndHasASampleDatabase) {
  std::vector<std::string> hashes;
  for (const EmbeddedFile& file : embedded::migrations()) hashes.push_back(hash_token(file.content).substr(0, 16));
  EXPECT_THAT(hashes, ElementsAre("76f3664fc02872a8"));
  EXPECT_EQ(embedded::released_formats().size(), hashes.size());
}

class Format1 : public Rig {
 protected:
  Format1() { start_on(std::string(find_embedded(embedded::released_formats(), "1.sql").value())); }

  Client& returning(const char* token) {
    Client& client = connect();
    client.token = token;
    client.reconnect();
    return client;
  }
};

TEST_F(Format1, ARunningGameGoesOn) {
  Client& ada = returning("a2b3fd4ae8fcd82fb1116ca7b0513d8e");
  Client& zoe = returning("b0597fdb53da65901ae054fc7c42bd27");
  EXPECT_EQ(zoe.at("/seats/1/name"), "Zoë");
  EXPECT_EQ(zoe.at("/seats/2/computer"), "hard");
  EXPECT_EQ(zoe.at("/spectators/0"), "Dee");
  EXPECT_EQ(zoe.at("/private"), true);
  EXPECT_EQ(zoe.at("/results/0/outcome"), "ended");
  EXPECT_EQ(zoe.at("/state/notes/1/pinned"), "o");
  EXPECT_EQ(zoe.at("/clock"), (Json{{"running", false}, {"ms_left", 597497}}));
  ada.ok("room.resume");
  EXPECT_EQ(ada.probe("limp", "a1"), "odd");
  EXPECT_EQ(zoe.probe("zork"), "found");
  EXPECT_EQ(ada.probe("lamp"), "found");
  EXPECT_EQ(ada.at("/results/1/score"), 2);
}

TEST_F(Format1, AFinishedGameKeepsItsRecordAndItsPlace) {
  Client& cy = returning("44c415e07ac0e2b01d89c28ac0d83cff");
  EXPECT_EQ(cy.at("/results/0/board_rank"), 1);
  EXPECT_EQ(cy.probe("cat", "c2"), "found");
  EXPECT_THAT(cy.ok("game.transcript").value("text", ""), HasSubstr("1. DAY  odd"));
  EXPECT_EQ(top().at(0).at("score"), 2);
}

TEST_F(Format1, ListsMarksAndSuspensionsAreKept) {
  EXPECT_EQ(admin("GET", "3/words").body, "cat\n");
  EXPECT_EQ(admin("GET", "3").json().at("used"), 1);
  EXPECT_THAT(admin("GET", "4/words").body, HasSubstr("zork"));
  Client& dee = returning("ff32c5ae2d7c851bb665c8657e451340");
  lobby({&dee});
  EXPECT_EQ(dee.at("/ranked"), false);
}

}  // namespace
}  // namespace ludus::test
