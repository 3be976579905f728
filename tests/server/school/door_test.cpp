#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

using Door = Classroom;

TEST_F(Door, APupilWaitsInALessonThatHasNoHostAndNoSpectators) {
  enter({&ada, &ada});
  EXPECT_EQ(ada.at("/lesson/waiting"), true);
  EXPECT_EQ(ada.at("/seats").size(), 1U);
  for (const char* request : {"room.start", "room.pause", "room.end", "room.again", "room.reopen"}) {
    EXPECT_EQ(ada.outcome(request), "not_host") << request;
  }
  EXPECT_EQ(ben.outcome("room.join", {{"room", code}, {"watch", true}}), "not_allowed");
  begin_bog();
  EXPECT_EQ(ben.outcome("room.join", {{"room", code + "/1/1"}}), "no_such_room");
}

TEST_F(Door, RudeNamesAreRefusedButRealOnesAndTheRosterAreNot) {
  EXPECT_EQ(knock(player("Sh1thead")), "bad_name");
  EXPECT_EQ(lesson().at("knocks").size(), 0U);
  for (const char* name : {"Cassandra", "Hancock", "Dickens"}) EXPECT_EQ(knock(player(name)), "ok") << name;
  EXPECT_EQ(knock(player("Dick")), "bad_name");
  teach("POST", in_class("/roster"), "Dick");
  EXPECT_EQ(knock(player("Dick")), "ok");
}

TEST_F(Door, NobodyTakesOverAClassmateEvenIfOffline) {
  enter({&ada});
  begin_dracones();
  Client& impostor = player("ADA");
  EXPECT_EQ(impostor.request("room.join", {{"room", code}}).at("reason"), "knocked");
  ada.disconnect();
  wait(10min);
  EXPECT_EQ(knock(impostor), "name_taken");
  EXPECT_EQ(column(lesson().at("knocks"), "pupil"), Json::array({id_of_pupil("Ada")}));
  teach("DELETE", first_knock());
  EXPECT_EQ(last_parting(impostor), "removed");
  ada.reconnect();
  EXPECT_EQ(verdict(take(ada, "rēgis,fortis")), "right 80");
}

TEST_F(Door, APupilIsMovedToANewDeviceWithTheirGame) {
  enter({&ada});
  begin_dracones();
  take(ada, "rēgis,fortis");
  Client& tablet = player("Ada");
  EXPECT_EQ(knock(tablet), "name_taken");
  teach("POST", first_knock() + "/admit");
  EXPECT_EQ(tablet.at("/state/tiles").size(), 4U);
  EXPECT_EQ(last_parting(ada), "moved");
  EXPECT_EQ(ada.outcome("game.act", {{"action", {{"type", "no_more"}}}}), "not_playing");

  order("Ada", "move");
  wait(school::time_to_move);
  EXPECT_EQ(knock(ada), "name_taken") << "the offer has run out";
  order("Ada", "move");
  EXPECT_EQ(knock(ada), "ok");
  EXPECT_EQ(knock(tablet), "name_taken") << "an offer is for one device";
  EXPECT_EQ(verdict(take(ada, "puellam,bonam")), "right 80");
}

TEST_F(Door, ALockedDoorKeepsOutOnlyThoseWhoAreNotIn) {
  enter({&ada});
  teach("PATCH", in_lesson(), {{"locked", true}});
  ada.disconnect();
  EXPECT_EQ(ada.reconnect().at("room"), code);
  EXPECT_EQ(knock(ben), "door_locked");
  EXPECT_EQ(knock(cy), "door_locked");
  teach("POST", first_knock() + "/admit");
  EXPECT_EQ(ben.at("/code"), code);
  EXPECT_TRUE(cy.view.is_null());
  teach("PATCH", in_lesson(), {{"locked", false}});
  EXPECT_EQ(cy.at("/code"), code);
}

TEST_F(Door, AKnockGoesWhenThePupilStopsWaiting) {
  teach("PATCH", in_lesson(), {{"locked", true}});
  knock(ada);
  knock(ben);
  ada.ok("room.leave");
  EXPECT_EQ(column(lesson().at("knocks"), "name"), Json::array({"Ben"}));
  ben.disconnect();
  EXPECT_EQ(lesson().at("knocks").size(), 0U);
}

TEST_F(Door, ARosterAsksForEnoughOfTheNameAndLearnsANickname) {
  teach("POST", in_class("/roster"), "Ada Byron\nAda King\nBenjamin Okri");
  EXPECT_THAT(ada.request("room.join", {{"room", code}}).value("message", ""), HasSubstr("Several pupils"));
  EXPECT_EQ(lesson().at("knocks").at(0).at("fits"), Json({id_of_pupil("Ada Byron"), id_of_pupil("Ada King")}));
  ada.ok("room.leave");
  EXPECT_EQ(joined("ada k").at("/seats/0/name"), "Ada King");

  EXPECT_EQ(knock(player("Benji")), "not_on_roster");
  teach("POST", first_knock() + "/admit", {{"pupil", id_of_pupil("Benjamin Okri")}});
  next_lesson();
  EXPECT_EQ(joined("benji").at("/seats/0/name"), "Benjamin Okri");

  EXPECT_EQ(knock(cy), "not_on_roster");
  teach("POST", first_knock() + "/admit");
  EXPECT_EQ(status_of("Cy"), "waiting");
}

TEST_F(Door, ANicknameThatWasLetInByMistakeIsForgotten) {
  teach("POST", in_class("/roster"), "Benjamin Okri");
  knock(cy);
  teach("POST", first_knock() + "/admit", {{"pupil", id_of_pupil("Benjamin Okri")}});
  next_lesson();
  joined("Benjamin");
  next_lesson();
  EXPECT_EQ(teach("GET", in_class()).at("pupils").at(0).at("nicknames"), Json::array({"Cy"}));
  set_pupil("Benjamin Okri", {{"forget_nicknames", true}});
  crash();
  cy.reconnect();
  EXPECT_EQ(knock(cy), "not_on_roster");
}

TEST_F(Door, ARemovedPupilStaysOutUntilReadmitted) {
  enter({&ada, &ben});
  begin_dracones();
  order("Ben", "remove");
  EXPECT_EQ(last_parting(ben), "removed");
  EXPECT_EQ(status_of("Ben"), "removed");
  EXPECT_EQ(knock(player("Ben")), "removed");
  crash();
  ada.reconnect();
  ben.reconnect();
  EXPECT_EQ(knock(ben), "removed");
  teach("PATCH", in_lesson(), {{"locked", true}});
  order("Ben", "readmit");
  EXPECT_EQ(status_of("Ben"), "playing");
  finish_dracones(ben);
  finish_dracones(ada);
  EXPECT_EQ(teach("GET", in_class("/report")).at("pupils").at(1).at("games"), 1);
}

TEST_F(Door, WhoLeavesAndComesBackCannotPlayTheSameDealAgain) {
  enter({&ada, &ben});
  begin_dracones();
  ben.ok("room.leave");
  EXPECT_EQ(status_of("Ben"), "left");
  enter({&ben});
  EXPECT_EQ(status_of("Ben"), "finished");
  EXPECT_EQ(ben.at("/seats").size(), 2U);
}

TEST_F(Door, WhoGaveUpStartsAgainIfTheTeacherReadmitsThem) {
  enter({&ada, &ben});
  begin_dracones();
  ben.ok("room.leave");
  EXPECT_EQ(projector().at("activity").at("players"), 1);
  enter({&ben});
  order("Ben", "remove");
  order("Ben", "readmit");
  EXPECT_EQ(status_of("Ben"), "playing");
  finish_dracones(ben);
  EXPECT_EQ(pupil("Ben").at("play").at("rank"), 1);
}

TEST_F(Door, OnlyThePresentSeatOfAPupilWhoBelongsToTheLessonHasAPlace) {
  Client& dee = joined("Dee");
  enter({&ada, &ben, &cy});
  begin_bog();
  for (Client* leader : {&ben, &cy, &dee}) {
    for (const char* word : {"brace", "debit"}) find_word(*leader, word);
  }
  find_word(ada, "vat");
  order("Ben", "remove");
  order("Ben", "readmit");
  order("Cy", "remove");
  teach("DELETE", in_class("/pupils/" + id_of_pupil("Dee")));
  EXPECT_EQ(last_parting(dee), "left");
  crash();
  ada.reconnect();
  stop();
  EXPECT_EQ(column(ada.at("/results"), "seat"), Json({ada.at("/you"), 4}));
  EXPECT_EQ(column(ada.at("/results"), "rank"), Json({1, 2}));
  EXPECT_EQ(ada.at("/seats/0/struck"), true);
  EXPECT_EQ(pupil("Ada").at("play").at("rank"), 1);
  EXPECT_EQ(column(projector().at("activity").at("podium"), "name"), Json::array({"Ada"}));

  order("Cy", "readmit");
  EXPECT_EQ(ada.at("/results/0/seat"), 3);
  EXPECT_EQ(pupil("Ada").at("play").at("rank"), 2);
}

TEST_F(Door, ANewNameShowsEverywhereAtOnce) {
  enter({&ada, &ben});
  begin("dracones");
  clear(ben);
  set_pupil("Ben", {{"name", "Benedict"}});
  EXPECT_EQ(ada.at("/seats/1/name"), "Benedict");
  EXPECT_EQ(teach("GET", in_class("/leaderboards/dracones")).at("entries").at(0).at("name"), "Benedict");
  EXPECT_EQ(attempt("PATCH", in_class("/pupils/" + id_of_pupil("Ada")), {{"name", "benedict"}}), "name_taken");
}

TEST_F(Door, WithHandedOutNamesTheClassNeverSeesATypedOne) {
  teach("PATCH", in_class(), {{"handed_out_names", true}});
  enter({&joined("Zebedee"), &ben});
  const Json before = projector();
  begin_bog();
  stop();
  EXPECT_EQ(ben.at("/seats/0/name"), pupil("Zebedee").at("shown_name"));
  ben.ok("game.transcript");
  EXPECT_THAT(to_text({ben.received, before, projector()}), testing::Not(HasSubstr("Zebedee")));
}

TEST_F(Door, ALessonHasALimitOfPupils) {
  for (size_t number = 0; number < school::max_pupils_in_a_lesson; ++number) joined("Pupil " + std::to_string(number));
  EXPECT_EQ(knock(ada), "room_full");
}

}  // namespace
}  // namespace ludus::test
