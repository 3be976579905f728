#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

using Assignments = HomeworkClass;

Json goal_of(const char* unit, int count) { return {{"unit", unit}, {"count", count}}; }

TEST_F(Assignments, AreMarkedByFirstTriesAndNeverBySpeed) {
  const int64_t id = assign({{"title", "Chapter 3"}});
  Client& quick = signed_in("Ada");
  Client& slow = signed_in("Ben", true);
  EXPECT_EQ(on_page(quick, id).at("status"), "not_started");
  EXPECT_EQ(on_page(quick, id).at("percent"), nullptr);

  start_work(quick, id);
  EXPECT_EQ(quick.at("/homework"),
            (Json{{"assignment", id}, {"title", "Chapter 3"}, {"goal", goal_of("games", 1)}, {"goal_text", "1 game"}}));
  play_out(quick, 2);
  start_work(slow, id);
  answer_next(slow, false, 2);
  EXPECT_EQ(on_page(slow, id).at("status"), "started");
  wait(3h);
  play_out(slow);

  for (Client* client : {&quick, &slow}) {
    const Json mark = {{"status", "done"}, {"percent", 60}, {"right", 3},
                       {"tries", 5},       {"progress", 1}, {"overdue", false}};
    EXPECT_EQ(last_push(*client, "mark").at("mark"), mark);
    EXPECT_EQ(on_page(*client, id).at("percent"), 60);
  }
  EXPECT_EQ(teach("GET", in_class("/assignments")).at("assignments").at(0).at("pupils"),
            (Json{{"not_started", 1}, {"started", 0}, {"done", 2}, {"late", 0}}));
  EXPECT_EQ(database().number("SELECT count(*) FROM results"), 0);
}

TEST_F(Assignments, LateWorkIsTakenAndFollowsTheDueDate) {
  const int64_t id = assign({{"due", from_now(1h)}});
  Client& on_time = signed_in("Ada");
  Client& late = signed_in("Ben");
  start_work(on_time, id);
  play_out(on_time);
  start_work(late, id);
  answer_next(late, true);
  wait(2h);
  EXPECT_EQ(on_page(late, id).at("overdue"), true);
  play_out(late);
  EXPECT_EQ(on_page(late, id).at("status"), "late");
  EXPECT_EQ(on_page(late, id).at("overdue"), false);

  start_work(on_time, id);
  play_out(on_time, 1);
  EXPECT_EQ(on_page(on_time, id).at("status"), "done");
  EXPECT_EQ(on_page(on_time, id).at("percent"), 90);

  teach("PATCH", in_class("/assignments/" + std::to_string(id)), {{"due", from_now(1h)}});
  EXPECT_EQ(on_page(late, id).at("status"), "done");
}

TEST_F(Assignments, AGameSurvivesLeavingAnotherDeviceAndACrash) {
  const int64_t id = assign();
  Client& library = signed_in("Ada");
  start_work(library, id);
  answer_next(library, false);
  const Json question = library.at("/state/question");
  library.ok("room.leave");
  EXPECT_EQ(on_page(library, id).at("running"), true);
  start_work(library, id);
  EXPECT_EQ(library.at("/state/question"), question);

  Client& home = signed_in("Ada", true);
  start_work(home, id);
  EXPECT_EQ(last_parting(library), "moved");
  EXPECT_EQ(home.at("/state/question"), question);

  crash(std::chrono::days(3));
  EXPECT_EQ(home.reconnect().at("signed_in"), true);
  EXPECT_EQ(home.at("/state/question"), question);
  play_out(home);
  EXPECT_EQ(on_page(home, id).at("percent"), 80);
}

TEST_F(Assignments, EachPupilHasTheirOwnDealAndNoWayIntoAnothers) {
  const int64_t id = assign({{"options", {{"questions", 20}}}});
  Client& first = signed_in("Ada");
  Client& second = signed_in("Ben");
  start_work(first, id);
  start_work(second, id);
  EXPECT_NE(json_text(deal_of(first).questions), json_text(deal_of(second).questions));
  EXPECT_EQ(second.outcome("room.join", {{"room", first.at("/code")}, {"watch", true}}), "no_such_room");
  EXPECT_EQ(second.ok("room.list").at("rooms"), Json::array());
  EXPECT_THAT(to_text(second.ok("class.page")), testing::Not(HasSubstr("Ada")));
}

TEST_F(Assignments, GivingUpKeepsTheWrongAnswersAndCostsATry) {
  const int64_t id = assign();
  Client& client = signed_in("Ada");
  start_work(client, id);
  answer_next(client, false, 3);
  client.quit();
  EXPECT_EQ(on_page(client, id).at("status"), "started");
  start_work(client, id);
  play_out(client);
  EXPECT_EQ(on_page(client, id).at("percent"), 56);
  EXPECT_EQ(teach("GET", in_class("/report")).at("totals").at("answers").at("wrong"), 3);
}

TEST_F(Assignments, AGoalOfRightAnswersRunsOverGamesWithNewWords) {
  const int64_t id = assign({{"goal", goal_of("right", 6)}, {"options", {{"questions", 5}, {"kinds", {"meaning"}}}}});
  Client& client = signed_in("Ada");
  start_work(client, id);
  play_out(client, 1);
  start_work(client, id);
  answer_next(client, true);
  EXPECT_EQ(last_push(client, "mark").at("mark").at("progress"), 5);
  EXPECT_EQ(on_page(client, id).at("status"), "started");
  answer_next(client, true);
  EXPECT_EQ(on_page(client, id).at("status"), "done");
  EXPECT_EQ(database().number("SELECT count(DISTINCT skills) FROM attempts"), 7);
}

TEST_F(Assignments, AGoalOfMinutesLeavesOutLongWaits) {
  const int64_t id = assign({{"goal", goal_of("minutes", 2)}});
  Client& client = signed_in("Ada");
  start_work(client, id);
  wait(1h);
  answer_next(client, true);
  EXPECT_EQ(on_page(client, id).at("progress"), 1);
  wait(50s);
  answer_next(client, true);
  EXPECT_EQ(on_page(client, id).at("status"), "started");
  wait(10s);
  answer_next(client, true);
  EXPECT_EQ(on_page(client, id).at("status"), "done");
}

TEST_F(Assignments, EveryGameCanBeSetAndComesBackAfterACrash) {
  Client& client = signed_in("Ada", true);
  const Json catalogue = get("/api/v1/games").json();
  for (const Json& described : catalogue.at("games")) {
    const int64_t id = assign({{"game", described.at("id")}});
    start_work(client, id);
    EXPECT_EQ(client.at("/game"), described.at("id"));
    const Json state = client.at("/state");
    crash();
    client.reconnect();
    EXPECT_EQ(client.at("/state"), state);
    EXPECT_EQ(client.at("/ranked"), false);
  }
}

TEST_F(Assignments, TargetWordHasNoClockForItsTurns) {
  Client& client = signed_in("Ada");
  start_work(client, assign({{"game", "target-word"}}));
  EXPECT_EQ(client.at("/clock/ms_left"), nullptr);
}

TEST_F(Assignments, BogCountsWordsAndAnIdleGameIsNone) {
  const Json options = {{"board", "acdtcreovbioatwl"}, {"seconds", 60}};
  const int64_t words = assign({{"game", "bog"}, {"options", options}, {"goal", goal_of("right", 2)}});
  const int64_t once = assign({{"game", "bog"}, {"options", options}});
  Client& client = signed_in("Ada");
  start_work(client, once);
  wait(61s);
  EXPECT_EQ(client.at("/phase"), "finished");
  EXPECT_EQ(on_page(client, once).at("status"), "started");

  start_work(client, words);
  for (const char* word : {"brace", "debit"}) EXPECT_EQ(find_word(client, word), "ok");
  EXPECT_EQ(on_page(client, words).at("goal_text"), "2 words found");
  EXPECT_EQ(on_page(client, words).at("status"), "done");
  EXPECT_EQ(on_page(client, words).at("percent"), nullptr);
}

TEST_F(Assignments, GiveExtraTimeAndStopTheClockWhilePutAside) {
  teach("PATCH", in_class("/pupils/" + id_of("Ada")), {{"extra_time", 50}});
  const int64_t id = assign({{"options", {{"seconds", 60}}}});
  Client& client = signed_in("Ada");
  start_work(client, id);
  EXPECT_EQ(client.at("/clock/ms_left"), 90'000);
  wait(70s);
  client.ok("room.leave");
  wait(10min);
  start_work(client, id);
  EXPECT_EQ(client.at("/clock/ms_left"), 20'000);
  answer_next(client, true);
  wait(20s);
  EXPECT_EQ(client.at("/phase"), "finished");
  EXPECT_EQ(on_page(client, id).at("status"), "done");
}

TEST_F(Assignments, KeepTheSyllabusAsItWasForEachClass) {
  const std::string other = teach("POST", "classes", {{"name", "Latin 8a"}}).at("id");
  teach("PATCH", in_class(), {{"syllabus", {{"cases", {"nom", "acc"}}}}});
  teach("PATCH", "classes/" + other, {{"syllabus", {{"cases", {"nom", "gen"}}}}});
  const int64_t id = assign({{"classes", {other}}});
  teach("PATCH", in_class(), {{"syllabus", {{"cases", {"nom", "dat"}}}}});

  Client& client = signed_in("Ada");
  start_work(client, id);
  EXPECT_EQ(client.at("/options/syllabus/cases"), (Json{"nom", "acc"}));
  const Json others = teach("GET", "classes/" + other + "/assignments").at("assignments").at(0);
  EXPECT_EQ(others.at("options").at("syllabus").at("cases"), (Json{"nom", "gen"}));
  EXPECT_EQ(client.outcome("assignment.start", {{"assignment", others.at("id")}}), "not_found");
}

TEST_F(Assignments, AreRefusedWholeWithTheCause) {
  const std::string admins =
      http({"POST", "/api/v1/classes", admin_request("GET", "", "").authorization, R"({"name":"9"})"}).json().at("id");
  const auto refusal = [this](const Json& fields) {
    Json body = {{"game", "verba"}, {"due", "2030-01-01T08:00:00Z"}};
    body.update(fields);
    return attempt("POST", in_class("/assignments"), body);
  };
  EXPECT_EQ(refusal({{"classes", {admins}}}), "not_found");
  EXPECT_EQ(refusal({{"options", {{"led", true}}}}), "bad_option");
  EXPECT_EQ(refusal({{"options", {{"vocabulary", "missing"}}}}), "bad_option");
  EXPECT_EQ(refusal({{"goal", goal_of("games", 21)}}), "bad_request");
  EXPECT_EQ(refusal({{"title", std::string(61, 'x')}}), "bad_name");
  for (const char* due : {"", "tomorrow", "2030-01-01", "2030-01-01T08:00:00", "2030-02-30T08:00:00Z",
                          "2030-01-01T24:00:00Z", "2030-01-01T08:00:00.Z", "0001-01-01T08:00:00Z"}) {
    EXPECT_EQ(refusal({{"due", due}}), "bad_request") << due;
  }
  EXPECT_EQ(teach("GET", in_class("/assignments")).at("assignments"), Json::array());
}

TEST_F(Assignments, AreDueAtATimeInAnyZone) {
  for (const char* due : {"2030-01-01T08:00:00Z", "2030-01-01t08:00:00.123456z", "2030-01-01T13:30:00+05:30",
                          "2029-12-31T23:00:00.5-09:00"}) {
    EXPECT_EQ(database().number("SELECT due_at FROM assignments WHERE id = ?", assign({{"due", due}})),
              1'893'484'800'000)
        << due;
  }
}

TEST_F(Assignments, DeletingOneClosesItsGamesEvenWhileTheyAreDealt) {
  const int64_t id = assign();
  Client& playing = signed_in("Ada");
  Client& starting = signed_in("Ben");
  start_work(playing, id);
  answer_next(playing, true);
  starting.begin("assignment.start", {{"assignment", id}});
  teach("DELETE", in_class("/assignments/" + std::to_string(id)));

  EXPECT_EQ(last_parting(playing), "closed");
  EXPECT_TRUE(starting.view.is_null());
  for (const char* count : {"SELECT count(*) FROM attempts", "SELECT count(*) FROM homework_games",
                            "SELECT count(*) FROM homework_marks", "SELECT count(*) FROM rooms"}) {
    EXPECT_EQ(database().number(count), 0) << count;
  }
}

TEST_F(Assignments, AFailedCommitChangesNothing) {
  const int64_t id = assign();
  Client& client = signed_in("Ada");
  break_storage();
  EXPECT_EQ(client.outcome("assignment.start", {{"assignment", id}}), "storage_failed");
  mend_storage();
  start_work(client, id);
  const Json action = verba_action(deal_of(client), client.at("/state/question"), false);
  break_storage();
  EXPECT_EQ(client.outcome("game.act", {{"action", action}}), "storage_failed");
  mend_storage();
  play_out(client);
  EXPECT_EQ(on_page(client, id).at("percent"), 100);
}

TEST_F(Assignments, OldGamesGoAndTheirAnswersStay) {
  Client& client = signed_in("Ada", true);
  const int64_t first = assign();
  start_work(client, first);
  answer_next(client, true);
  for (size_t more = 0; more <= school::max_games_put_aside; ++more) {
    EXPECT_EQ(on_page(client, first).at("running"), true);
    wait(1min);
    start_work(client, assign());
  }
  EXPECT_EQ(on_page(client, first).at("running"), false);
  EXPECT_EQ(on_page(client, first).at("right"), 1);

  client.disconnect();
  wait(school::life_of_a_homework_game);
  EXPECT_EQ(database().number("SELECT count(*) FROM rooms"), 0);
}

TEST_F(Assignments, PracticeIsCountedByDaysAndHasNoMark) {
  Client& client = signed_in("Ada", true);
  for (int day = 1; day <= 2; ++day) {
    wait(24h);
    EXPECT_EQ(client.ok("class.page").at("practice").at("done_today"), false);
    client.ok("practice.start");
    EXPECT_EQ(client.at("/homework/assignment"), nullptr);
    play_out(client);
    const Json page = client.ok("class.page");
    EXPECT_EQ(page.at("practice").at("done_today"), true);
    EXPECT_EQ(page.at("practice").at("days"), day);
    EXPECT_EQ(page.at("assignments"), Json::array());
  }
  EXPECT_EQ(database().number("SELECT count(*) FROM homework_marks"), 0);
}

}  // namespace
}  // namespace ludus::test
