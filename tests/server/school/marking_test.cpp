// The teacher has the last word on typed answers.

#include "server/school/marking/marking.hpp"
#include "tests/server/support/typing_class.hpp"

namespace ludus::test {
namespace {

class Marking : public TypingClass {
 protected:
  Marking() { enter({&ada, &ben}); }

  Json answers(const std::string& query = "") { return teach("GET", in_class("/answers" + query)); }
  Json wrong_texts(const std::string& query = "") { return column(answers(query).at("wrong"), "text"); }

  // Each stored result of the pupil, oldest first.
  Json stored(const std::string& name, const char* field = "score") {
    return column(teach("GET", in_class("/pupils/" + id_of_pupil(name) + "/export")).at("results"), field);
  }

  // Only a game on the syllabus is ranked, among those of its settings.
  void begin_ranked() {
    as_admin("PUT", "vocabularies/Five", five_words);
    teach("PATCH", in_class(), {{"syllabus", {{"vocabulary", "Five"}}}});
    begin_typing();
    ASSERT_EQ(ada.at("/ranked"), true) << ada.at("/unranked_reason");
  }

  Json top_ten() {
    const std::string settings = database().query("SELECT settings FROM activities").texts().back();
    const Json entries = teach("GET", in_class("/leaderboards/verba-typed?settings=" + settings)).at("entries");
    return {column(entries, "name"), column(entries, "score")};
  }

  // Ben comes first, with 40 to Ada's 30.
  void play_both() {
    play(ada, {{"rēx", "overlord"}, {"via", "street lamp"}});
    wait(1s);
    play(ben, {{"nāvis", "navel"}});
  }
};

TEST_F(Marking, WrongAnswersAreGatheredByWordAndText) {
  enter({&cy});
  begin_typing();
  play(ada, {{"rēx", "The Overlord"}, {"via", "ship"}, {"nāvis", ""}});
  play(ben, {{"rēx", "overlord"}});
  play(cy, {{"hortus", "overlord"}});
  const Json wrong = answers().at("wrong");
  ASSERT_EQ(wrong.size(), 3U) << "an empty answer cannot be accepted";
  EXPECT_EQ(wrong.at(0), (Json{{"kind", "meaning"},
                               {"skill", "meaning:rēx"},
                               {"text", "The Overlord"},
                               {"prompt", "rēx"},
                               {"expected", "king"},
                               {"taken_for", nullptr},
                               {"count", 2},
                               {"pupils", 2}}));
  EXPECT_EQ(wrong.at(1).at("prompt"), "hortus");
  EXPECT_THAT(to_text(wrong.at(2).at("taken_for")), HasSubstr("nāvis"));

  next_lesson();
  enter({&ada});
  begin_typing();
  play(ada, {{"rēx", "overlord"}});
  EXPECT_EQ(answers().at("/wrong/0/count"_json_pointer), 3);
  EXPECT_EQ(answers().at("/wrong/0/pupils"_json_pointer), 2);
  EXPECT_EQ(wrong_texts("?lesson=" + to_text(lesson().at("id"))), Json::array({"overlord"}));
}

TEST_F(Marking, AWrongChoiceIsNotOffered) {
  begin("verba");
  for (int question = 0; question < 20; ++question) {
    act(ada, {{"type", "answer"}, {"question", ada.at("/state/question/id")}, {"choice", 0}});
  }
  ASSERT_GT(ada.at("/state/wrong"), 0);
  EXPECT_EQ(wrong_texts(), Json::array());
}

TEST_F(Marking, ARunningGameIsMendedAndAcceptsItFromThenOn) {
  begin_typing();
  play_until(ada, "rēx");
  EXPECT_EQ(type(ada, "overlord"), "wrong");
  const int64_t before = ada.at("/state/score");
  EXPECT_EQ(accept("overlord"), 1);
  EXPECT_EQ(ada.at("/state/score"), before + 10);
  EXPECT_EQ(wrong_texts(), Json::array());

  crash();
  for (Client* client : {&ada, &ben}) client->reconnect();
  play_until(ben, "rēx");
  EXPECT_EQ(type(ben, "an OVERLORD"), "right");
  for (Client* client : {&ada, &ben}) play(*client);
  EXPECT_EQ(stored("Ada"), Json::array({50}));
}

TEST_F(Marking, AFinishedSeatIsMendedOnceWhileOthersPlayOn) {
  begin_typing();
  play(ada, {{"rēx", "overlord"}, {"via", "street lamp"}});
  EXPECT_EQ(accept("overlord"), 1);
  EXPECT_EQ(ben.at("/results/0/score"), 40);
  EXPECT_EQ(stored("Ada"), Json::array({40}));
  const size_t messages = ada.received.size();
  EXPECT_EQ(accept("overlord"), 0);
  EXPECT_EQ(ada.received.size(), messages);
  EXPECT_EQ(answers().at("accepted").size(), 1U);
  play(ben);
  EXPECT_EQ(stored("Ada"), Json::array({40}));
  EXPECT_EQ(teach("GET", in_class("/report")).at("/pupils/0/answers/wrong"_json_pointer), 1);
}

TEST_F(Marking, AFinishedGameIsMendedInItsViewsReviewAndTranscriptAndSurvivesACrash) {
  begin_ranked();
  play_both();
  const auto wrong_in_review = [this] { return column(ada.ok("game.review").at("review").at("questions"), "wrong"); };
  EXPECT_THAT(wrong_in_review(), testing::Contains(1).Times(3));
  EXPECT_EQ(ada.at("/results/0/seat"), ben.at("/you"));

  accept("overlord");
  crash();
  accept("street lamp", "via");
  ada.reconnect();
  EXPECT_THAT(wrong_in_review(), testing::Contains(1).Times(1));
  accept("navel", "nāvis");
  for (int life = 0; life < 2; ++life) {
    EXPECT_EQ(column(ada.at("/results"), "score"), Json({50, 50}));
    EXPECT_EQ(ada.at("/results/0/seat"), ada.at("/you"));
    EXPECT_EQ(column(ada.at("/results"), "board_rank"), Json({1, 2}));
    EXPECT_THAT(wrong_in_review(), testing::Each(0));
    EXPECT_THAT(ada.ok("game.transcript").value("text", ""), HasSubstr("Ada: 50 points"));
    EXPECT_EQ(top_ten(), Json({Json::array({"Ada", "Ben"}), {50, 50}}));
    crash();
    ada.reconnect();
  }
  EXPECT_EQ(database().number("SELECT count(*) FROM journal"), 0);
}

TEST_F(Marking, TheScoresAndTopTenOfAnEarlierLessonAreMended) {
  begin_ranked();
  play_both();
  next_lesson();
  EXPECT_EQ(top_ten(), Json({Json::array({"Ben", "Ada"}), {40, 30}}));
  accept("overlord");
  accept("street lamp", "via");
  accept("overlord");
  EXPECT_EQ(top_ten(), Json({Json::array({"Ada", "Ben"}), {50, 40}}));
  EXPECT_EQ(stored("Ada", "full_score"), Json::array({nullptr}));
}

TEST_F(Marking, AnOpenScreenLosesItsPlaceToAMendedScore) {
  begin_ranked();
  play(ada, {{"rēx", "overlord"}, {"via", "street lamp"}});
  stop();
  begin_typing();
  wait(1s);
  play(ben, {{"nāvis", "navel"}});
  EXPECT_EQ(ben.at("/results/0/board_rank"), 1);
  accept("overlord");
  EXPECT_EQ(ben.at("/results/0/board_rank"), 2);
}

TEST_F(Marking, WhoeverHadNothingRightEntersTheTopTen) {
  begin_ranked();
  while (!ada.at("/state/question").is_null()) type(ada, "overlord");
  EXPECT_EQ(ada.at("/ranked"), false);
  accept("overlord");
  EXPECT_EQ(ada.at("/results/0/board_rank"), 1);
  EXPECT_EQ(top_ten(), Json({Json::array({"Ada"}), Json::array({10})}));
}

TEST_F(Marking, ARemovedScoreStaysOffTheTopTen) {
  begin_ranked();
  play(ada, {{"rēx", "overlord"}});
  teach("DELETE", in_class("/results/" + to_text(stored("Ada", "id").at(0))));
  accept("overlord");
  EXPECT_EQ(top_ten().at(0), Json::array());
}

TEST_F(Marking, OnlyTheSeatThatCountsGainsWhenAPupilHasPlayedTwice) {
  begin_typing();
  play_until(ada, "rēx");
  type(ada, "overlord");
  order("Ada", "remove");
  order("Ada", "readmit");
  play(ada, {{"rēx", "overlord"}, {"via", "street lamp"}});
  ASSERT_EQ(stored("Ada"), Json::array({30}));
  next_lesson();
  EXPECT_EQ(accept("overlord"), 2);
  EXPECT_EQ(stored("Ada"), Json::array({40}));
}

// Ada gives one wrong answer before the usual time is up, and another in her extra time.
class MarkingInOvertime : public Marking {
 protected:
  MarkingInOvertime() {
    set_pupil("Ada", {{"extra_time", 100}});
    begin_typing({{"seconds", 60}});
    early = asked_of(ada);
    type(ada, "overlord");
    wait(61s);
    late = asked_of(ada);
    type(ada, "overlord");
  }

  Json both_scores() { return {stored("Ada").at(0), stored("Ada", "full_score").at(0)}; }

  std::string early;
  std::string late;
};

TEST_F(MarkingInOvertime, TheClassSeesOnlyWhatWasAnsweredInTheUsualTime) {
  accept("overlord", early);
  accept("overlord", late);
  for (int life = 0; life < 2; ++life) {
    EXPECT_EQ(ada.at("/state/score"), 20);
    EXPECT_EQ(tables().at(0)->stored().seen_by({}).game->result(0).value().score, 10);
    crash();
    ada.reconnect();
  }
  play(ada);
  EXPECT_EQ(both_scores(), Json({10, 50}));
}

TEST_F(MarkingInOvertime, BothScoresAreMendedAfterTheLesson) {
  play(ada);
  next_lesson();
  EXPECT_EQ(both_scores(), Json({0, 30}));
  accept("overlord", late);
  EXPECT_EQ(both_scores(), Json({0, 40}));
  accept("overlord", early);
  EXPECT_EQ(both_scores(), Json({10, 50}));
}

TEST_F(Marking, AHeldAnswerOfALedGameIsRevealedAsRight) {
  begin_typing({{"led", true}});
  const std::string word = asked_of(ada);
  EXPECT_EQ(type(ada, "overlord"), "held");
  EXPECT_EQ(accept("overlord", word), 1);
  EXPECT_EQ(ada.at("/state/score"), 0);
  type(ben, "overlord");
  EXPECT_EQ(Json({ada.at("/state/score"), ben.at("/state/score")}), Json({10, 10}));
  EXPECT_EQ(wrong_texts(), Json::array());
}

TEST_F(Marking, ItHoldsInAllTheTeachersClassesAndInNobodyElses) {
  const auto play_in_a_new_class = [this](const std::string& name) -> Client& {
    class_id = teach("POST", "classes", {{"name", name + "'s class"}}).at("id");
    code = teach("POST", in_class("/lessons")).at("code");
    Client& client = joined(name);
    begin_typing();
    play(client, {{"rēx", "overlord"}});
    return client;
  };
  const std::string own_key = key;
  key = as_admin("POST", "teachers", R"({"name":"Magister"})").json().at("key");
  const std::string other_key = key;
  const Client& stranger = play_in_a_new_class("Dee");
  key = own_key;
  const Client& same_teacher = play_in_a_new_class("Eve");
  play_in_a_new_class("Flo");

  EXPECT_EQ(accept("overlord"), 2);
  const std::string id = to_text(answers().at("/accepted/0/id"_json_pointer));
  EXPECT_EQ(same_teacher.at("/state/score"), 50);
  EXPECT_EQ(stranger.at("/state/score"), 40);
  EXPECT_EQ(play_in_a_new_class("Gus").at("/state/score"), 50);
  key = other_key;
  EXPECT_EQ(attempt("GET", in_class("/answers")), "not_found");
  EXPECT_EQ(play_in_a_new_class("Hal").at("/state/score"), 40);
  EXPECT_EQ(answers().at("accepted"), Json::array());
  EXPECT_EQ(attempt("DELETE", in_class("/answers/accepted/" + id)), "not_found");
}

TEST_F(Marking, TheLatinForAMeaningIsRuledOnApart) {
  begin_typing({{"kinds", {"latin"}}});
  while (asked_of(ada) != "king") type(ada, "");
  type(ada, "Tyrannus");
  EXPECT_EQ(attempt("POST", in_class("/answers/accepted"), ruling("Tyrannus")), "not_found");
  const Json after = teach("POST", in_class("/answers/accepted"), answers().at("wrong").at(0));
  EXPECT_EQ(after.at("/accepted/0/prompt"_json_pointer), "king");
  EXPECT_EQ(ada.at("/state/score"), 10);
}

TEST_F(Marking, AWithdrawnAnswerIsWrongAgainButItsMarksStay) {
  begin_typing();
  play_both();
  accept("overlord");
  const std::string path = in_class("/answers/accepted/" + to_text(answers().at("/accepted/0/id"_json_pointer)));
  EXPECT_EQ(teach("DELETE", path).at("accepted"), Json::array());
  EXPECT_EQ(attempt("DELETE", path), "not_found");
  begin_typing();
  play(ada, {{"rēx", "overlord"}, {"via", "street lamp"}});
  EXPECT_EQ(stored("Ada"), Json({40, 30}));
  EXPECT_EQ(accept("overlord"), 1);
  EXPECT_EQ(stored("Ada"), Json({40, 40}));
}

TEST_F(Marking, AFailedCommitChangesNothing) {
  begin_typing();
  play_both();
  break_storage();
  EXPECT_EQ(attempt("POST", in_class("/answers/accepted"), ruling("overlord")), "storage_failed");
  mend_storage();
  wait(10s);
  EXPECT_EQ(ada.at("/state/score"), 30);
  EXPECT_EQ(answers().at("accepted"), Json::array());
  EXPECT_EQ(accept("overlord"), 1);
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.at("/state/score"), 40);
  EXPECT_EQ(stored("Ada"), Json::array({40}));
}

TEST_F(Marking, BadRequestsAndTooManyAnswersAreRefused) {
  begin_typing();
  play_both();
  const std::string path = in_class("/answers/accepted");
  EXPECT_EQ(attempt("POST", path, {{"kind", "parse"}, {"skill", "noun:gen/3"}, {"text", "overlord"}}), "bad_request");
  EXPECT_EQ(attempt("POST", path, {{"kind", "meaning"}, {"text", "overlord"}}), "bad_request");
  EXPECT_EQ(attempt("POST", path + "?lesson=x", ruling("overlord")), "bad_request");
  EXPECT_EQ(attempt("POST", path, ruling("emperor")), "not_found");
  EXPECT_EQ(attempt("POST", path, ruling("")), "not_found");
  EXPECT_EQ(attempt("DELETE", path + "/first"), "bad_request");
  EXPECT_EQ(answers().at("accepted"), Json::array());

  database().run(
      "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
      " INSERT INTO accepted_answers SELECT i, teacher, 'meaning', 'meaning:ēn', i, i, 'ēn', 0 FROM n, classes",
      school::max_accepted_answers);
  EXPECT_EQ(accept("overlord"), 1);
  EXPECT_EQ(accept("overlord"), 0);
  EXPECT_EQ(attempt("POST", path, ruling("navel", "nāvis")), "limit_reached");
  EXPECT_EQ(answers().at("accepted").size(), 200U);
}

TEST_F(Marking, OnlyALessonCanBeLed) {
  const Json refusal = cy.request("room.create", {{"game", "verba"}, {"options", {{"led", true}}}});
  EXPECT_EQ(refusal.at("code"), "bad_option");
  EXPECT_THAT(refusal.value("message", ""), HasSubstr("only in a lesson"));
  cy.ok("room.create", {{"game", "verba"}, {"options", {{"led", false}}}});
  EXPECT_EQ(cy.outcome("room.options", {{"options", {{"led", true}}}}), "bad_option");
}

}  // namespace
}  // namespace ludus::test
