// The sample of format 7 has nobody in a hall, and no stand-in host. These tests put them there as that format did.

#include "tests/server/store/released_formats.hpp"
#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

class RoomsOfFormat7 : public Rig {
 protected:
  void start_with(const std::string& changes) {
    start_on(std::string(find_embedded(embedded::released_formats(), "7.sql").value()) + changes +
             "DELETE FROM rooms WHERE code = 'HCTK/1/1'; DELETE FROM journal; DELETE FROM games;"
             "DELETE FROM activities; UPDATE lessons SET state = json_set(state, '$.activity', NULL);");
    ada.token = "77f1bdcf68f4f75e8959700d1f9d575b";
    ben.token = "5991d38c5a061c98d92baf08a25eaf8c";
    ada.reconnect();
  }

  Client& ada = connect();
  Client& ben = connect();
};

TEST_F(RoomsOfFormat7, APupilWhoWaitsIsStillInTheHallAndGetsTheNextGame) {
  start_with(R"(UPDATE rooms SET roster = json_set(roster, '$.seats',
                  json((SELECT json_extract(roster, '$.seats') FROM rooms WHERE code = 'HCTK/1/1')))
                WHERE code = 'HCTK';)");
  EXPECT_EQ(ada.at("/lesson/waiting"), true);
  EXPECT_EQ(ada.at("/lesson/name"), "Latin 7b");
  EXPECT_EQ(ada.at("/seats/0/name"), "Ada");
  EXPECT_FALSE(rooms().at("HCTK").seating().options) << "a hall has no game";
  EXPECT_EQ(ada.outcome("room.start"), "not_host");
  EXPECT_EQ(ada.probe("cat"), "not_playing");

  http({"POST", "/api/v1/lessons/HCTK/activity", "Bearer 274f7e30c71dafacf361580878af247a", R"({"game":"bog"})"});
  EXPECT_EQ(ada.at("/game"), "bog");
  EXPECT_EQ(ada.at("/phase"), "playing");
}

TEST_F(RoomsOfFormat7, AHostWhoWasAwayGetsTheRoomBack) {
  start_with(R"(UPDATE rooms SET roster = json_set(roster, '$.host', '8240dea030230df',
                  '$.seats[0].away_host', json('true'),
                  '$.seats[1]', json('{"player":"8240dea030230df","name":"Ada","computer":null,"left":false,
                                       "suspended":false}'))
                WHERE code = 'WHNT';)");
  EXPECT_EQ(ada.at("/hosting"), true);
  EXPECT_EQ(ada.at("/away_host"), "Ben");
  ben.reconnect();
  wait(rooms::tick_interval);
  EXPECT_EQ(ben.at("/hosting"), true);
  EXPECT_EQ(ada.at("/away_host"), nullptr);
}

}  // namespace
}  // namespace ludus::test
