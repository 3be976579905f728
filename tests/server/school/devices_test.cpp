// Somebody joins under a classmate's name.

#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class Devices : public Classroom {
 protected:
  // Ada has extra time, and her own device is confirmed. A new lesson has begun, and only Cy is in it.
  Devices() {
    teach("POST", in_class("/roster"), "Ada Byron\nBen Okri\nCy Young");
    enter({&ada});
    set_pupil("Ada Byron", {{"extra_time", 100}});
    next_lesson();
    enter({&cy});
  }

  std::string device_of(const std::string& name) {
    return in_class("/pupils/" + id_of_pupil(name) + "/devices/" + pupil(name).at("device").value("id", ""));
  }
  Json wrong_moves() {
    Json by_name = Json::object();
    const Json report = teach("GET", in_class("/report?lesson=" + to_text(lesson().at("id"))));
    for (const Json& one : report.at("pupils")) by_name[one.value("name", "")] = one.at("wrong");
    return by_name;
  }

  Client& impostor = player("Ada");
};

TEST_F(Devices, ANewDeviceGetsExtraTimeOnlyOnceItIsConfirmed) {
  enter({&impostor});
  begin_bog();
  crash();
  impostor.reconnect();
  EXPECT_EQ(impostor.at("/clock/ms_left"), 180'000);
  EXPECT_THAT(to_text(impostor.received), testing::Not(HasSubstr("pace")));
  EXPECT_EQ(pupil("Ada Byron").at("device").at("confirmed"), false);

  teach("POST", in_lesson("/confirm"), {{"devices", {pupil("Cy Young").at("device").at("id")}}});
  EXPECT_EQ(impostor.at("/clock/ms_left"), 180'000);
  teach("POST", in_lesson("/confirm"));
  EXPECT_EQ(impostor.at("/clock/ms_left"), 360'000);
}

TEST_F(Devices, AKnownDeviceNeedsNoConfirming) {
  enter({&ada});
  begin_bog();
  EXPECT_EQ(ada.at("/clock/ms_left"), 360'000);
}

TEST_F(Devices, ANewDeviceDoesNotLearnTheHandedOutName) {
  teach("PATCH", in_class(), {{"handed_out_names", true}});
  const std::string secret = pupil("Ada Byron").at("shown_name");
  const Json cys_name = cy.at("/seats/0/name");
  enter({&impostor});
  begin("dracones");
  clear(impostor);
  const Json table = with_key(impostor.token, "GET", in_class("/leaderboards/dracones")).json();
  EXPECT_EQ(table.at("entries").size(), 1U);
  EXPECT_THAT(to_text({impostor.received, table, projector()}), testing::Not(HasSubstr(secret)));

  teach("POST", in_lesson("/confirm"));
  EXPECT_EQ(column(cy.at("/seats"), "name"), Json({cys_name, secret})) << "a first device keeps its name";
}

TEST_F(Devices, ANewDeviceDoesNotGetTheSeatThatAnotherPlayed) {
  enter({&ada});
  begin_dracones();
  take(ada, "rēgis,bonam");
  finish_dracones(ada);
  ada.ok("room.leave");
  enter({&impostor});
  wait(1s);
  EXPECT_EQ(impostor.at("/lesson/waiting"), true);
  teach("POST", device_of("Ada Byron") + "/confirm");
  wait(1s);
  EXPECT_EQ(impostor.at("/state/mistake_count"), 1);
}

TEST_F(Devices, AnImpostorWhoLeavesDoesNotGiveUpThePupilsGame) {
  enter({&impostor});
  begin_dracones();
  take(impostor, "rēgis,bonam");
  const std::string theirs = device_of("Ada Byron");
  impostor.ok("room.leave");
  enter({&ada});
  EXPECT_EQ(status_of("Ada Byron"), "playing");
  take(ada, "servōs,bonam");
  EXPECT_EQ(wrong_moves().at("Ada Byron"), 2);

  EXPECT_EQ(teach("DELETE", theirs).at("devices").size(), 1U);
  crash();
  EXPECT_EQ(wrong_moves(), (Json{{"Ada Byron", 1}, {"Cy Young", 0}}));
  EXPECT_EQ(attempt("DELETE", theirs), "not_found");
}

TEST_F(Devices, WhatADeviceDidMovesToTheRightPupilWithItsSeat) {
  enter({&impostor});
  begin_dracones();
  take(impostor, "rēgis,bonam");
  EXPECT_EQ(knock(ada), "name_taken");
  EXPECT_EQ(attempt("POST", device_of("Ada Byron") + "/move", {{"to", id_of_pupil("Ada Byron")}}), "bad_request");
  EXPECT_EQ(attempt("POST", device_of("Ada Byron") + "/move", {{"to", "nobody"}}), "not_found");
  teach("POST", device_of("Ada Byron") + "/move", {{"to", id_of_pupil("Ben Okri")}});

  EXPECT_EQ(column(ada.at("/seats"), "name"), Json({"Cy Young", "Ben Okri", "Ada Byron"})) << "Ada is let in at once";
  EXPECT_EQ(wrong_moves(), (Json{{"Ada Byron", 0}, {"Ben Okri", 1}, {"Cy Young", 0}}));
  finish_dracones(impostor);
  EXPECT_EQ(pupil("Ben Okri").at("play").at("score"), 220);
  EXPECT_EQ(teach("GET", in_class()).at("pupils").at(1).at("nicknames"), Json::array());
}

TEST_F(Devices, WorkCanBeMovedWeeksLaterAndTheAbsentPupilIsAbsentAgain) {
  enter({&impostor});
  begin("dracones");
  clear(impostor);
  const std::string theirs = device_of("Ada Byron");
  const std::string held = to_text(lesson().at("id"));
  next_lesson();
  teach("POST", theirs + "/move", {{"to", id_of_pupil("Ben Okri")}});
  EXPECT_EQ(column(teach("GET", in_class("/report?lesson=" + held)).at("pupils"), "name"),
            Json({"Ben Okri", "Cy Young"}));
  EXPECT_EQ(column(teach("GET", in_class("/leaderboards/dracones")).at("entries"), "name"), Json::array({"Ben Okri"}));
}

TEST_F(Devices, ANamesakeWhoIsNotOnTheRosterBecomesAPupilOfTheirOwn) {
  enter({&impostor});
  begin_dracones();
  take(impostor, "rēgis,bonam");
  EXPECT_EQ(attempt("POST", device_of("Ada Byron") + "/move"), "bad_request");
  EXPECT_EQ(attempt("POST", device_of("Ada Byron") + "/move", {{"name", "cy young"}}), "name_taken");
  teach("POST", device_of("Ada Byron") + "/move", {{"name", "Ada King"}});
  EXPECT_EQ(wrong_moves(), (Json{{"Ada King", 1}, {"Cy Young", 0}}));
  EXPECT_EQ(status_of("Ada King"), "playing");
}

TEST_F(Devices, RemovingAnImpostorDoesNotKeepThePupilOut) {
  enter({&impostor});
  begin_dracones();
  finish_dracones(impostor);
  order("Ada Byron", "remove");
  enter({&ada});
  EXPECT_EQ(status_of("Ada Byron"), "playing");
  order("Ada Byron", "readmit");
  crash();
  impostor.reconnect();
  EXPECT_EQ(knock(impostor), "removed");
  EXPECT_EQ(projector().at("activity").at("leaders"), Json::array());
}

TEST_F(Devices, ReadmittingLetsInThePupilWhoKnocksAndNotTheImpostor) {
  enter({&impostor});
  order("Ada Byron", "remove");
  Client& new_laptop = player("Ada");
  EXPECT_EQ(new_laptop.request("room.join", {{"room", code}}).at("reason"), "knocked");
  EXPECT_EQ(column(lesson().at("knocks"), "reason"), Json::array({"removed"}));
  order("Ada Byron", "readmit");
  EXPECT_EQ(new_laptop.at("/code"), code);
  EXPECT_EQ(knock(impostor), "removed");
}

TEST_F(Devices, AReadmittedPupilsPlaceIsNotOpenToTakeOver) {
  enter({&ada});
  order("Ada Byron", "remove");
  order("Ada Byron", "readmit");
  EXPECT_EQ(knock(impostor), "name_taken");
}

TEST_F(Devices, NamesakesAtOneLaptopAreAskedAgain) {
  teach("POST", in_class("/roster"), "Sam Adams\nSam Baker");
  Client& laptop = player("Sam");
  knock(laptop);
  teach("POST", first_knock() + "/admit", {{"pupil", id_of_pupil("Sam Adams")}});
  laptop.ok("room.leave");
  EXPECT_THAT(laptop.request("room.join", {{"room", code}}).value("message", ""), HasSubstr("Several pupils"));
}

TEST_F(Devices, ATypingErrorSuggestsThePupil) {
  for (const auto& [typed, meant] : {std::pair("Ada Byrn", "Ada Byron"), {"Bne", "Ben Okri"}, {"Zebedee", ""}}) {
    Client& client = player(typed);
    EXPECT_EQ(knock(client), "not_on_roster");
    EXPECT_EQ(lesson().at("knocks").at(0).at("fits"), *meant ? Json::array({id_of_pupil(meant)}) : Json::array());
    client.ok("room.leave");
  }
}

class MadeUpNames : public Classroom {
 protected:
  void pass_through(size_t names) {
    for (size_t number = 0; number < names; ++number) joined("Name " + std::to_string(number)).ok("room.leave");
  }
};

TEST_F(MadeUpNames, DoNotFillAClass) {
  pass_through(school::max_pupils + 1);
  EXPECT_LE(teach("GET", in_class()).at("pupils").size(), 12U);
  enter({&ada});
  std::string roster;
  for (char first = 'a'; first < 'u'; ++first) {
    for (char second = 'a'; second < 'k'; ++second) roster += std::string("Ann B") + first + second + "\n";
  }
  EXPECT_EQ(teach("POST", in_class("/roster"), roster).at("added"), school::max_pupils);
}

TEST_F(MadeUpNames, DoNotTakeEverySeat) {
  enter({&ada, &ben});
  next_lesson();
  enter({&ada});
  begin_bog();
  pass_through(30);
  enter({&ben});
  EXPECT_EQ(ben.at("/you"), 1 + school::most_idle_seats_for_new_names);
}

TEST_F(MadeUpNames, GiveWayInAFullLessonToAKnownPupilOrIfOffline) {
  enter({&ada});
  next_lesson();
  Client& first = joined("First");
  for (size_t number = 1; number < school::max_pupils_in_a_lesson; ++number) joined("Name " + std::to_string(number));
  EXPECT_EQ(knock(ben), "room_full");
  EXPECT_EQ(knock(ada), "ok");
  first.disconnect();
  EXPECT_EQ(knock(ben), "ok");
  EXPECT_EQ(projector().at("present"), school::max_pupils_in_a_lesson);
}

}  // namespace
}  // namespace ludus::test
