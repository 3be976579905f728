#include "common/text/ascii.hpp"
#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

class PupilsCards : public HomeworkClass {
 protected:
  std::string enter_with(Client& client, const std::string& name) {
    return client.outcome("class.enter", {{"code", cards.at(name).at("code")}});
  }
  void open_lesson() { code = teach("POST", in_class("/lessons")).at("code"); }
  Json record_of(const std::string& name) { return teach("PATCH", in_class("/pupils/" + id_of(name)), Json::object()); }
};

TEST_F(PupilsCards, GoOnlyToThoseWhoHaveNoneAndAreStoredHashed) {
  EXPECT_EQ(teach("POST", in_class("/cards")).at("cards"), Json::array());
  teach("POST", in_class("/roster"), "Dora\n");
  EXPECT_EQ(column(teach("POST", in_class("/cards")).at("cards"), "name"), Json{"Dora"});

  std::string secret = cards.at("Ada").at("code");
  EXPECT_THAT(secret, testing::MatchesRegex("[2-9B-X]{4}-[2-9B-X]{4}-[2-9B-X]{4}"));
  EXPECT_THAT(cards.at("Ada").at("link").get<std::string>(), testing::EndsWith("/#card=" + secret));
  std::erase(secret, '-');
  EXPECT_EQ(database().number("SELECT count(*) FROM cards WHERE instr(upper(replace(code_hash, '-', '')), ?)", secret),
            0);
  const Json page = player("Anybody").ok("class.enter", {{"code", " " + ascii_lower(secret)}});
  EXPECT_EQ(page.at("pupil").at("name"), "Ada");
}

TEST_F(PupilsCards, NothingOpensWithoutOne) {
  const int64_t id = assign();
  Client& stranger = player("Ada");
  for (const char* type : {"class.page", "practice.start"}) EXPECT_EQ(stranger.outcome(type), "no_card");
  EXPECT_EQ(stranger.outcome("assignment.start", {{"assignment", id}}), "no_card");
}

TEST_F(PupilsCards, GuessingIsStoppedOnAConnectionAndOnItsNetwork) {
  limits.wrong_codes_per_minute = 40;
  crash();
  const auto guesses_allowed = [](Client& client) {
    int count = 0;
    while (client.outcome("class.enter", {{"code", "BBBB-BBBB-BBBB"}}) == "bad_card") ++count;
    return count;
  };
  EXPECT_EQ(guesses_allowed(player("One")), 30);
  EXPECT_EQ(guesses_allowed(player("Two")), 10);
  EXPECT_EQ(enter_with(player("Three"), "Ada"), "rate_limited");
  peer = net::peer_at("192.0.2.2");
  EXPECT_EQ(enter_with(player("Four"), "Ada"), "ok");
}

TEST_F(PupilsCards, AVisitEndsSoonAfterThePupilGoesButAnOwnDeviceStays) {
  Client& visit = signed_in("Ada");
  Client& own = signed_in("Ada", true);
  start_work(visit, assign());
  own.disconnect();
  wait(3h);
  crash(10min);
  EXPECT_TRUE(visit.reconnect().contains("signed_in"));
  crash(20min);
  EXPECT_FALSE(visit.reconnect().contains("signed_in"));
  EXPECT_TRUE(visit.view.is_null());
  EXPECT_EQ(visit.outcome("class.page"), "no_card");

  crash(std::chrono::days(60));
  own.reconnect();
  EXPECT_EQ(own.outcome("class.page"), "ok");
  EXPECT_EQ(record_of("Ada").at("card").at("devices"), 1);
  own.ok("class.leave");
  EXPECT_EQ(own.outcome("class.page"), "no_card");
}

TEST_F(PupilsCards, ReplacingOneSignsOutItsDevicesAndKeepsTheWork) {
  const int64_t id = assign();
  Client& finder = signed_in("Ada", true);
  Client& offline = signed_in("Ada", true);
  Client& classmate = signed_in("Ben");
  start_work(finder, id);
  answer_next(finder, true);
  offline.disconnect();
  const Json lost = cards.at("Ada").at("code");
  issue_cards({{"pupils", {id_of("Ada")}}});

  EXPECT_FALSE(last_push(finder, "signed_out").is_null());
  EXPECT_TRUE(finder.view.is_null());
  EXPECT_EQ(finder.outcome("class.enter", {{"code", lost}}), "bad_card");
  EXPECT_EQ(classmate.outcome("class.page"), "ok");
  crash();
  offline.reconnect();
  EXPECT_EQ(offline.outcome("class.page"), "no_card");
  EXPECT_EQ(on_page(signed_in("Ada"), id).at("right"), 1);
}

TEST_F(PupilsCards, AFailedReplacementLeavesTheOldCard) {
  Client& client = signed_in("Ada");
  break_storage();
  EXPECT_EQ(attempt("POST", in_class("/cards"), {{"pupils", {id_of("Ada")}}}), "storage_failed");
  mend_storage();
  EXPECT_EQ(client.outcome("class.page"), "ok");
  EXPECT_EQ(enter_with(player("Pupil"), "Ada"), "ok");
}

TEST_F(PupilsCards, TheOldestVisitMakesWayForOneTooMany) {
  Client& own = signed_in("Ada", true);
  Client& oldest = signed_in("Ada");
  for (size_t more = 1; more < school::max_sign_ins_of_a_card; ++more) {
    wait(1s);
    signed_in("Ada");
  }
  EXPECT_EQ(oldest.outcome("class.page"), "no_card");
  EXPECT_EQ(own.outcome("class.page"), "ok");
}

TEST_F(PupilsCards, AnotherCardOnTheSameDeviceTakesNothingOver) {
  const int64_t id = assign();
  Client& client = signed_in("Ada");
  start_work(client, id);
  EXPECT_EQ(enter_with(client, "Ben"), "ok");
  EXPECT_TRUE(client.view.is_null());
  EXPECT_EQ(on_page(client, id).at("running"), false);
  EXPECT_EQ(record_of("Ada").at("card").at("devices"), 0);
}

TEST_F(PupilsCards, LetThePupilIntoALessonAheadOfAnImpostor) {
  const int64_t id = assign();
  teach("PATCH", in_class("/pupils/" + id_of("Ada")), {{"extra_time", 100}});
  open_lesson();
  Client& impostor = joined("Ada");
  Client& real = signed_in("Ada");
  start_work(real, id);
  EXPECT_EQ(real.ok("class.page").at("pupil").at("lesson"), code);
  EXPECT_EQ(knock(real), "ok");
  EXPECT_EQ(last_parting(impostor), "moved");
  EXPECT_EQ(record_of("Ada").at("nicknames"), Json::array());
  begin("verba", {{"seconds", 60}});
  EXPECT_EQ(real.at("/clock/ms_left"), 120'000);
  EXPECT_EQ(real.outcome("assignment.start", {{"assignment", id}}), "in_a_game");
  EXPECT_EQ(on_page(real, id).at("running"), true);

  teach("DELETE", in_class("/pupils/" + id_of("Ada") + "/card"));
  EXPECT_TRUE(real.view.is_null());
  EXPECT_THAT(column(record_of("Ada").at("devices"), "confirmed"), ElementsAre(false));
}

TEST_F(PupilsCards, ConfirmADeviceThatIsInTheLessonAlready) {
  open_lesson();
  Client& client = joined("Ada");
  EXPECT_EQ(enter_with(client, "Ada"), "ok");
  EXPECT_THAT(column(record_of("Ada").at("devices"), "confirmed"), ElementsAre(true));
  EXPECT_EQ(client.at("/code"), code);
}

TEST_F(PupilsCards, OpenNoLockedDoorAndUndoNoRemoval) {
  open_lesson();
  Client& removed = signed_in("Ada");
  enter({&removed});
  order("Ada", "remove");
  removed.ok("class.leave");
  EXPECT_EQ(knock(signed_in("Ada")), "removed");
  teach("PATCH", in_lesson(), {{"locked", true}});
  EXPECT_EQ(knock(signed_in("Ben")), "door_locked");
}

TEST_F(PupilsCards, FollowAMergedPupil) {
  teach("DELETE", in_class("/pupils/" + id_of("Ben") + "/card"));
  Client& client = signed_in("Ada");
  teach("POST", in_class("/pupils/" + id_of("Ada") + "/merge"), {{"into", id_of("Ben")}});
  crash();
  client.reconnect();
  EXPECT_EQ(client.ok("class.page").at("pupil").at("name"), "Ben");
  teach("POST", in_class("/pupils/" + id_of("Ben") + "/merge"), {{"into", id_of("Cy")}});
  EXPECT_EQ(client.outcome("class.page"), "no_card");
}

}  // namespace
}  // namespace ludus::test
