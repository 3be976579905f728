#include "tests/server/rooms/ranked_bog.hpp"

namespace ludus::test {
namespace {

using PublicNames = RankedBog;

TEST_F(PublicNames, AFriendlyOneStandsForARudeOneEverywhere) {
  Client& host = player("Sh1thead");
  const std::string room = game({&host, &ada}, ranked);
  player("B00bs").ok("room.join", {{"room", room}, {"wait", true}});
  score(host, "aaaaa");
  score(ada);
  ada.ok("room.list");
  ada.ok("game.transcript");
  for (const char* name : {"Sh1thead", "B00bs"}) EXPECT_THAT(to_text(ada.received), Not(HasSubstr(name)));
  EXPECT_EQ(public_names(), Json::array({host.at("/shown_as"), "Ada"}));
  EXPECT_EQ(ada.at("/host_name"), host.at("/shown_as"));
  EXPECT_EQ(ada.at("/shown_as"), nullptr);
}

TEST_F(PublicNames, ARoomOfAnEarlierReleaseGetsThemToo) {
  lobby({&ada, &ben});
  database().run(
      "UPDATE rooms SET roster = json_set(replace(roster, 'Ben', 'Sh1thead'), '$.names_checked', json('false'))");
  crash();
  ada.reconnect();
  ben.reconnect();
  EXPECT_EQ(ada.at("/seats/1/name"), ben.at("/shown_as"));
  EXPECT_THAT(to_text(ada.view), Not(HasSubstr("Sh1thead")));
}

TEST_F(PublicNames, ANameOnARosterIsShownInItsClassAlone) {
  teach("PATCH", in_class(), {{"public_scores", true}});
  teach("POST", in_class("/roster"), "Dick");
  Client& dick = joined("Dick");
  begin("bog", ranked);
  score(dick);
  EXPECT_EQ(dick.at("/seats/0/name"), "Dick");
  EXPECT_EQ(class_names(), Json({"Dick"}));
  EXPECT_NE(public_names().at(0), "Dick");
}

TEST_F(PublicNames, ARoomWithARudeBoardIsNotListed) {
  lobby({&ada}, {{"board", "fuckoffxxxxxxxxx"}});
  EXPECT_EQ(ben.ok("room.list").at("rooms").size(), 0U);
}

TEST_F(PublicNames, ALevelWithARudeOneIsRefused) {
  game_id = "parimpar";
  cy.ok("level.save", {{"level", 8}, {"rules", {{"name", "Sh1thead"}, {"tenses", {"pres"}}}}});
  EXPECT_THAT(refusal_of({{"level", 8}}), HasSubstr("another name"));
}

TEST_F(PublicNames, TheRoomListHasNoBoard) {
  game({&ada}, {{"board", "aaatcreovbioatwl"}});
  EXPECT_THAT(to_text(ben.ok("room.list")), Not(HasSubstr("aaat")));
}

}  // namespace
}  // namespace ludus::test
