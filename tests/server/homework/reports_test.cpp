#include "server/store/accuracy.hpp"
#include "tests/server/support/typing_homework.hpp"

namespace ludus::test {
namespace {

using testing::UnorderedElementsAre;

class HomeworkReports : public TypingHomework {
 protected:
  Json report(const std::string& query = "") { return teach("GET", in_class("/report?" + query)); }
  static std::string only(int64_t assignment) { return "assignment=" + std::to_string(assignment); }
  Json weak_skills(const std::string& query = "") { return column(report(query).at("weakest"), "skill"); }

  static Json right_and_wrong(const Json& of_report) {
    const Json& answers = of_report.at("totals").at("answers");
    return {answers.at("right"), answers.at("wrong")};
  }

  // Ada plays alone. Gives the lesson's id.
  int64_t hold_lesson(const FirstTries& slips) {
    code = teach("POST", in_class("/lessons")).at("code");
    Client& client = signed_in("Ada");
    enter({&client});
    begin("verba", typing());
    const games::verba::Dealt deal = verba_deal(*this);
    while (!client.at("/state/question").is_null()) {
      const bool is_slip = slips.contains(client.at("/state/question/prompt"));
      answer_verba(deal, client, !is_slip || client.at("/state/question/again") == true);
    }
    return teach("DELETE", in_lesson()).at("lesson");
  }

  // Stores a move of Ada's practice, as its game would.
  void practise(const std::string& kind, const std::string& word) {
    const WallTime now = runtime().wall_time();
    store::save_attempt(database(), {.pupil = id_of("Ada"),
                                     .game = "verba",
                                     .kind = kind,
                                     .skills = to_text(Json::array({"meaning:" + word})),
                                     .forms = "[]",
                                     .fails = "[]",
                                     .at = now,
                                     .assignment = store::practice_of_class(database(), class_id, "verba", now)});
  }
};

TEST_F(HomeworkReports, CoverLessonsAndHomeworkTogetherOrEachAlone) {
  const int64_t held = hold_lesson({{"via", "x"}});
  const int64_t first = assign_typing({{"title", "First"}});
  const int64_t second = assign_typing({{"title", "Second"}});
  hand_in("Ada", first, {{"rēx", "queen"}});
  hand_in("Ben", first, {{"rēx", "queen"}, {"nāvis", "plum"}});
  hand_in("Ben", second);

  EXPECT_EQ(right_and_wrong(report()), Json({16, 4}));
  EXPECT_EQ(right_and_wrong(report("lesson=" + std::to_string(held))), Json({4, 1}));
  EXPECT_EQ(right_and_wrong(report("pupil=" + id_of("Ben"))), Json({8, 2}));
  EXPECT_EQ(right_and_wrong(report(only(first) + "&pupil=" + id_of("Ada"))), Json({4, 1}));
  EXPECT_THAT(column(report().at("pupils"), "games"), ElementsAre(2, 2));

  const Json narrowed = report(only(first));
  EXPECT_EQ(narrowed.at("assignment"), first);
  EXPECT_EQ(right_and_wrong(narrowed), Json({7, 3}));
  EXPECT_THAT(column(narrowed.at("weakest"), "skill"), ElementsAre("meaning:rēx", "meaning:nāvis"));
  EXPECT_THAT(column(narrowed.at("pupils"), "games"), ElementsAre(1, 1));
  EXPECT_THAT(column(report(only(second)).at("pupils"), "name"), ElementsAre("Ben"));

  // The trend is the same in every report of the class.
  EXPECT_EQ(narrowed.at("lessons"), report().at("lessons"));
  EXPECT_THAT(column(narrowed.at("homework"), "title"), ElementsAre("First", "Second"));
  EXPECT_THAT(column(narrowed.at("homework"), "wrong"), ElementsAre(3, 0));
  EXPECT_THAT(column(narrowed.at("homework"), "pupils"), ElementsAre(2, 1));
  EXPECT_THAT(column(report("pupil=" + id_of("Ada")).at("homework"), "right"), ElementsAre(4, 0));

  const std::string mistakes = with_key(key, "GET", in_class("/report.csv?" + only(first))).body;
  EXPECT_EQ(std::ranges::count(mistakes, '\n'), 4);
  EXPECT_THAT(mistakes, testing::AllOf(HasSubstr(R"("","Ben","verba","wrong")"), HasSubstr("\"First\"\r\n")));
}

TEST_F(HomeworkReports, ShowNothingOfAnotherClass) {
  const int64_t work = assign_typing();
  hand_in("Ada", work, {{"rēx", "queen"}});
  EXPECT_EQ(attempt("GET", in_class("/report?lesson=1&" + only(work))), "bad_request");
  EXPECT_EQ(attempt("GET", in_class("/report?assignment=first")), "bad_request");

  class_id = teach("POST", "classes", {{"name", "Another"}}).at("id");
  EXPECT_EQ(attempt("GET", in_class("/report?" + only(work))), "not_found");
  EXPECT_EQ(report().at("totals").at("answers"), nullptr);
  EXPECT_EQ(teach("GET", in_class("/answers?" + only(work))).at("wrong"), Json::array());
}

TEST_F(HomeworkReports, AClassThatHasOnlyDoneHomeworkPractisesItsWeakWordsFromTheirList) {
  const int64_t first = assign_typing();
  hand_in("Ada", first, {{"rēx", "queen"}});
  hand_in("Ben", assign_typing(), {{"via", "pear"}});

  const Json paper = teach("POST", in_class("/papers"), {{"weak_forms", true}}).at("options");
  EXPECT_EQ(paper.at("vocabulary"), "Five");
  EXPECT_THAT(paper.at("focus"), UnorderedElementsAre("meaning:rēx", "meaning:via"));

  code = teach("POST", in_class("/lessons")).at("code");
  Client& client = joined("Cy");
  teach("POST", in_lesson("/activity"), {{"game", "verba"}, {"weak_forms", true}, {"assignment", first}});
  EXPECT_THAT(client.at("/options/focus"), ElementsAre("meaning:rēx"));
  EXPECT_EQ(client.at("/options/answering"), "type");
}

TEST_F(HomeworkReports, WeakWordsOfPracticeAreLookedForInTheSyllabus) {
  teach("PATCH", in_class(), {{"syllabus", {{"vocabulary", "Five"}}}});
  practise("wrong", "hortus");
  const Json paper = teach("POST", in_class("/papers"), {{"weak_forms", true}}).at("options");
  EXPECT_EQ(paper.at("vocabulary"), "Five");
  EXPECT_THAT(paper.at("focus"), ElementsAre("meaning:hortus"));
}

TEST_F(HomeworkReports, WeaknessesComeFromTheLatestWorkByWhenItWasDone) {
  const int64_t done_last = assign_typing();
  practise("wrong", "templum");
  wait(std::chrono::days(8));
  hold_lesson({{"via", "x"}});
  for (int more = 0; more < 4; ++more) {
    EXPECT_THAT(weak_skills(), UnorderedElementsAre("meaning:templum", "meaning:via"));
    wait(1h);
    hand_in("Ben", assign_typing());
  }
  EXPECT_THAT(weak_skills(), ElementsAre("meaning:via"));

  wait(1h);
  practise("wrong", "hortus");
  hand_in("Cy", done_last, {{"rēx", "queen"}});
  EXPECT_THAT(weak_skills(), UnorderedElementsAre("meaning:rēx", "meaning:hortus"));
}

TEST_F(HomeworkReports, WeeksOfOnePupilsPracticePushOutOnlyOlderPractice) {
  hold_lesson({{"via", "x"}});
  practise("wrong", "templum");
  for (int week = 0; week < 5; ++week) {
    wait(std::chrono::days(7));
    practise("right", "rēx");
  }
  EXPECT_THAT(weak_skills(), ElementsAre("meaning:via"));
}

TEST_F(HomeworkReports, AWordThatWasOnlyMetCountsNowhere) {
  practise("met", "rēx");
  const Json whole = report();
  EXPECT_EQ(whole.at("pupils"), Json::array());
  EXPECT_THAT(column(whole.at("homework"), "worked_at"), ElementsAre(nullptr));
  EXPECT_EQ(std::ranges::count(with_key(key, "GET", in_class("/report.csv")).body, '\n'), 1);
}

TEST_F(HomeworkReports, TeamsAreBalancedByLessonsAndHomeworkButNotPractice) {
  hold_lesson({{"via", "x"}});
  hand_in("Ada", assign_typing(), {{"rēx", "queen"}, {"via", "pear"}});
  assign_typing();
  practise("wrong", "rēx");
  const std::vector<store::TriesRow> rows = store::load_tries(database(), class_id, 1);
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(std::pair(rows[0].right, rows[0].tries), std::pair(int64_t{7}, int64_t{10}));
}

TEST_F(HomeworkReports, AcceptingATypedAnswerMendsTheMarksOfHomework) {
  const int64_t work = assign_typing({{"goal", {{"unit", "right"}, {"count", 5}}}, {"due", from_now(1h)}});
  hand_in("Ada", work, {{"rēx", "overlord"}});
  hand_in("Ben", assign_typing(), {{"rēx", "Overlord"}, {"via", "pear"}});
  EXPECT_THAT(column(teach("GET", in_class("/answers")).at("wrong"), "pupils"), ElementsAre(2, 1));
  EXPECT_THAT(column(teach("GET", in_class("/answers?" + only(work))).at("wrong"), "pupils"), ElementsAre(1));

  wait(2h);
  EXPECT_EQ(on_page(signed_in("Ada"), work).at("overdue"), true);
  EXPECT_EQ(accept_for_rex("overlord"), 2);
  crash();
  const Json mark = on_page(signed_in("Ada"), work);
  EXPECT_EQ(mark.at("status"), "done");
  EXPECT_EQ(mark.at("percent"), 100);
  EXPECT_THAT(weak_skills(), ElementsAre("meaning:via"));
}

TEST_F(HomeworkReports, AGameThatIsOpenFollowsARuling) {
  const int64_t work = assign_typing();
  hand_in("Ada", work, {{"rēx", "overlord"}});
  Client& client = signed_in("Ben");
  start_work(client, work);
  accept_for_rex("overlord");
  type_out(client, {{"rēx", "overlord"}});
  EXPECT_EQ(on_page(client, work).at("percent"), 100);
}

}  // namespace
}  // namespace ludus::test
