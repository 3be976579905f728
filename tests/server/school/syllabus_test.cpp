#include "tests/server/support/classroom.hpp"
#include "tests/server/support/course.hpp"

namespace ludus::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;

class ClassSyllabus : public Classroom {
 protected:
  ClassSyllabus() { teach("PUT", "teacher/vocabularies/Course", course); }

  Json set(const Json& change) { return teach("PATCH", in_class(), {{"syllabus", change}}).at("syllabus"); }
  void set_course(const Json& chapters = {"1"}) { set({{"vocabulary", "course"}, {"chapters", chapters}}); }
  Json warning() { return teach("GET", in_class()).at("syllabus_warning"); }
  Json preview(const Json& change) { return teach("POST", in_class("/previews/syllabus"), {{"syllabus", change}}); }

  std::string complaint(const std::string& method, const std::string& target, const Json& body) {
    const HttpResult result = with_key(key, method, target, body);
    EXPECT_EQ(result.status, 400) << to_text(body);
    return result.json().value("message", "");
  }
  std::string complaint_at_start() { return complaint("POST", in_lesson("/activity"), {{"game", "parimpar"}}); }

  // The activity, which has been ended again.
  Json tried(const std::string& game, const Json& options = Json::object()) {
    Json activity = begin(game, options).at("activity");
    stop();
    return activity;
  }

  void win_dracones(Client& winner, const Json& options = {{"layout", "small"}}) {
    begin("dracones", options);
    clear(winner);
    attempt("DELETE", in_lesson("/activity"));
  }
  Json table(const std::string& query = "") { return teach("GET", in_class("/leaderboards/dracones" + query)); }
};

TEST_F(ClassSyllabus, AChangeMergesAndNullGoesBackToTheDefault) {
  EXPECT_EQ(teach("GET", in_class()).at("syllabus"), nullptr);
  Json syllabus =
      set({{"vocabulary", "course"}, {"chapters", {"1-3"}}, {"cases", {"acc", "nom"}}, {"persons", {"3", 1}}});
  EXPECT_EQ(syllabus.at("vocabulary"), "Course");
  EXPECT_EQ(syllabus.at("chapters"), Json({"1", "2", "3"}));
  EXPECT_EQ(syllabus.at("cases"), Json::array({"nom", "acc"}));
  EXPECT_EQ(syllabus.at("persons"), Json({1, 3}));

  syllabus["conjugations"] = Json::array({"1", "3io"});
  syllabus["persons"] = {1, 2, 3};
  EXPECT_EQ(set({{"conjugations", {1, "3io"}}, {"persons", nullptr}, {"vocabulary", "COURSE"}}), syllabus);
  EXPECT_EQ(set(syllabus), syllabus) << "what is shown can be sent back";
  EXPECT_EQ(teach("PATCH", in_class(), {{"name", "7c"}, {"case_order", "british"}}).at("syllabus"), syllabus);
  crash();
  EXPECT_EQ(teach("GET", in_class()).at("syllabus"), syllabus);
  const Json exported = teach("GET", in_class("/export")).at("class");
  EXPECT_EQ(exported.at("syllabus"), syllabus);
  EXPECT_EQ(exported.at("case_order"), "british");

  EXPECT_THAT(set({{"vocabulary", nullptr}}).at("chapters"), IsEmpty());
  EXPECT_EQ(set(nullptr), nullptr);
}

TEST_F(ClassSyllabus, ANewClassCanHaveOneAndItsSummaryFollowsTheOrderOfCases) {
  const Json syllabus = {{"cases", {"nom", "gen", "acc"}}, {"declensions", {1}}, {"tenses", Json::array()}};
  const Json made = teach("POST", "classes", {{"name", "7c"}, {"case_order", "british"}, {"syllabus", syllabus}});
  EXPECT_THAT(
      made.at("syllabus_text"),
      ElementsAre("Words: the built-in list, all of it",
                  "Nouns: nominative, accusative and genitive; singular and plural; declension 1", "Verbs: none yet"));
}

TEST_F(ClassSyllabus, ABadValueIsNamedAndChangesNothing) {
  set_course();
  const std::string other = teach("POST", "classes", {{"name", "Other"}}).at("id");
  teach("PUT", "classes/" + other + "/vocabularies/Theirs", course);
  const Json before = teach("GET", in_class());
  const std::vector<std::pair<const char*, const char*>> faults = {
      {R"({"syllabus": {"cases": ["ergative"]}})", "cases"},
      {R"({"syllabus": {"declensions": [6]}})", "declensions"},
      {R"({"syllabus": {"tenses": "pres"}})", "tenses"},
      {R"({"syllabus": {"tense": null}})", "\"tense\" does not exist"},
      {R"({"syllabus": {"list": {}}})", "\"list\" does not exist"},
      {R"({"syllabus": {"vocabulary": "Theirs"}})", "no vocabulary \"Theirs\""},
      {R"({"syllabus": {"chapters": ["4"]}})", "no chapter \"4\""},
      {R"({"syllabus": true})", "syllabus"},
      {R"({"syllabus": {"cases": ["nom"]}, "case_order": "french"})", "case_order"}};
  for (const auto& [text, cause] : faults) {
    Json body = Json::parse(text);
    body["name"] = "Renamed";
    EXPECT_THAT(complaint("PATCH", in_class(), body), HasSubstr(cause));
  }
  EXPECT_EQ(teach("GET", in_class()), before);
}

TEST_F(ClassSyllabus, TwoChangesAtOnceAreBothKept) {
  net::HttpRequest first{"PATCH", "/api/v1/" + in_class(), "Bearer " + key, R"({"syllabus": {"cases": ["abl"]}})"};
  first.client = peer;
  api().handle(first, [](const net::HttpResponse& answer) { EXPECT_EQ(answer.status, 200); });
  set({{"voices", {"pass"}}});
  const Json syllabus = teach("GET", in_class()).at("syllabus");
  EXPECT_EQ(syllabus.at("cases"), Json::array({"abl"}));
  EXPECT_EQ(syllabus.at("voices"), Json::array({"pass"}));
}

TEST_F(ClassSyllabus, ALatinGameGetsThisWeeksUnlessTheTeacherSaysOtherwise) {
  enter({&ada});
  teach("PATCH", in_class(), {{"case_order", "british"}});
  EXPECT_EQ(tried("parimpar").at("options").at("case_order"), "british");
  EXPECT_THAT(complaint("POST", in_lesson("/activity"), {{"game", "parimpar"}, {"options", {{"syllabus", true}}}}),
              HasSubstr("no syllabus"));
  set_course();
  const Json first = tried("parimpar").at("options");
  EXPECT_EQ(first.at("vocabulary"), "Course");
  EXPECT_EQ(first.at("chapters"), Json::array({"1"}));

  set({{"chapters", {"1-2"}}, {"tenses", {"pres", "impf"}}});
  const Json second = tried("parimpar", {{"syllabus", first.at("syllabus")}, {"vocabulary", "course"}}).at("options");
  EXPECT_EQ(second.at("chapters"), Json::array({"1", "2"}));
  EXPECT_EQ(second.at("syllabus").at("tenses"), Json::array({"pres", "impf"}));
  EXPECT_EQ(tried("parimpar", {{"chapters", {"1"}}}).at("options").at("vocabulary"), "Course");
  EXPECT_THAT(tried("parimpar", {{"chapters", {"1-3"}}}).at("adjustments"),
              Contains("The chapters that were chosen go beyond the syllabus."));

  for (const Json& activity : {tried("parimpar", {{"syllabus", false}}), tried("bog"), tried("target-word")}) {
    for (const char* name : {"syllabus", "vocabulary", "chapters"}) EXPECT_FALSE(activity.at("options").contains(name));
    EXPECT_EQ(activity.at("unranked_reason"), nullptr);
  }
}

TEST_F(ClassSyllabus, ALevelOfTheClassIsPlayedOnlyIfItIsAskedFor) {
  enter({&ada});
  const Json rules = {{"name", "Ours"}, {"tenses", {"pres"}}, {"moods", {"ind"}}, {"voices", {"act"}}};
  teach("PUT", in_class("/levels/1"), {{"rules", rules}});
  set_course();
  EXPECT_FALSE(tried("parimpar").at("options").contains("own_level"));
  EXPECT_TRUE(tried("parimpar", {{"level", 1}}).at("options").contains("own_level"));
}

TEST_F(ClassSyllabus, WeakFormsAreThoseOfThisWeeksWordsAndGrammar) {
  enter({&ada});
  begin_dracones();
  take(ada, "rēgis,bonam");
  stop();
  begin("dracones", {{"vocabulary", "Course"}, {"chapters", {"2"}}, {"cases", {"acc", "abl"}}, {"layout", "small"}});
  for (const Json& tile : ada.at("/state/tiles")) act(ada, {{"type", "hint"}, {"tile", tile.at("id")}});
  stop();

  set({{"chapters", {"1-4"}}, {"cases", {"nom", "acc"}}, {"declensions", {1, 2}}});
  const Json activity =
      teach("POST", in_lesson("/activity"), {{"game", "dracones"}, {"weak_forms", true}}).at("activity");
  const Json& options = activity.at("options");
  EXPECT_FALSE(options.contains("vocabulary"));
  EXPECT_EQ(options.at("chapters"), Json({"1", "2", "3", "4"}));
  EXPECT_EQ(options.at("cases"), Json::array({"nom", "acc"}));
  EXPECT_THAT(options.at("focus").get<std::vector<std::string>>(),
              testing::Each(testing::ContainsRegex("^(nom|acc)/")));
  EXPECT_EQ(activity.at("unranked_reason"), "The deal is aimed at certain forms.");
}

TEST_F(ClassSyllabus, AMendedListIsPlayedAndTheTeacherIsToldIfItsWordsDiffer) {
  enter({&ada});
  set_course();
  teach("PUT", "teacher/vocabularies/Course", std::string(course) + "porta, portae, f.\tgate\t2\n");
  EXPECT_EQ(warning(), nullptr) << "the class has not reached that chapter";
  teach("PUT", "teacher/vocabularies/Course", std::string(course) + "porta, portae, f.\tgate\t1\n");
  set({{"cases", {"nom"}}});
  EXPECT_EQ(warning().at("stops_games"), false);
  const Json adjustments = begin("parimpar").at("activity").at("adjustments");
  EXPECT_THAT(adjustments, Contains(warning().at("text")));
  crash();
  EXPECT_EQ(lesson().at("activity").at("adjustments"), adjustments);
  set({{"vocabulary", "Course"}});
  EXPECT_EQ(warning(), nullptr);
}

TEST_F(ClassSyllabus, AListOrAChapterThatHasGoneStopsOnlyTheLatinGames) {
  enter({&ada});
  set_course();
  teach("PUT", "teacher/vocabularies/Course", "Latin\tChapter\nporta, portae, f.\t7\n");
  EXPECT_EQ(warning().at("stops_games"), true);
  EXPECT_THAT(complaint_at_start(), HasSubstr("no chapter \"1\""));
  teach("DELETE", "teacher/vocabularies/Course");
  EXPECT_THAT(warning().value("text", ""), HasSubstr("\"Course\" has been removed"));
  EXPECT_EQ(complaint_at_start(), warning().value("text", ""));
  teach("PATCH", in_class(), {{"name", "7c"}});
  tried("bog");
  tried("parimpar", {{"syllabus", false}});
  teach("PUT", in_class("/vocabularies/Course"), course);
  EXPECT_EQ(warning(), nullptr) << "the same words have only moved";
}

TEST_F(ClassSyllabus, ANamesakeIsNeverPlayedUntilTheTeacherChoosesIt) {
  enter({&ada});
  set_course();
  as_admin("PUT", "vocabularies/Course", std::string(course) + "porta, portae, f.\tgate\t1\n");
  EXPECT_EQ(warning(), nullptr);
  teach("DELETE", "teacher/vocabularies/Course");
  EXPECT_THAT(complaint_at_start(), HasSubstr("the server's list of that name has taken its place"));
  EXPECT_EQ(complaint("PATCH", in_class(), {{"syllabus", {{"chapters", {"1-2"}}}}}), warning().value("text", ""));
  set({{"vocabulary", "Course"}});
  tried("parimpar");
}

TEST_F(ClassSyllabus, EachOfItsSettingsHasATopTenThatIsNeverPublic) {
  enter({&ada, &ben, &cy});
  teach("PATCH", in_class(), {{"public_scores", true}});
  win_dracones(cy, Json::object());
  set_course();
  win_dracones(ada);
  EXPECT_EQ(ada.at("/ranked"), true);
  teach("PATCH", in_class(), {{"case_order", "british"}});
  begin("dracones", {{"layout", "small"}});
  crash();
  ben.reconnect();
  clear(ben);
  stop();
  const Json first_week = table();
  EXPECT_THAT(column(first_week.at("entries"), "name"), testing::UnorderedElementsAre("Ada", "Ben"));
  EXPECT_EQ(with_key(ben.token, "GET", in_class("/leaderboards/dracones")).json(), first_week);

  set({{"chapters", {"1-2"}}});
  win_dracones(ben);
  EXPECT_THAT(column(ben.at("/results"), "board_rank"), Contains(1));
  win_dracones(ben, {{"layout", "small"}, {"seed", 5}});
  EXPECT_EQ(ben.at("/unranked_reason"), "The deal comes from a seed.");
  const Json second_week = table("?per=game");
  EXPECT_THAT(column(second_week.at("entries"), "name"), ElementsAre("Ben"));
  EXPECT_THAT(second_week.at("settings").value("text", ""), HasSubstr("chapters 1 and 2"));
  const std::string earlier = first_week.at("settings").at("id");
  EXPECT_THAT(column(second_week.at("all_settings"), "id"), ElementsAre(Not(earlier), earlier, "standard"));
  EXPECT_EQ(table("?settings=" + earlier).at("entries"), first_week.at("entries"));
  EXPECT_EQ(attempt("GET", in_class("/leaderboards/dracones?settings=none")), "not_found");

  for (const bool is_public : {false, true}) teach("PATCH", in_class(), {{"public_scores", is_public}});
  EXPECT_THAT(column(table("?settings=standard").at("entries"), "name"), ElementsAre("Cy"));
  EXPECT_THAT(column(leaders("dracones"), "name"), ElementsAre("Cy"));
  EXPECT_EQ(database().number("SELECT count(*) FROM results WHERE ranked"), 1);
  teach("DELETE", in_class());
  EXPECT_EQ(database().number("SELECT count(*) FROM bests"), 0);
}

TEST_F(ClassSyllabus, ARoomOutsideALessonIsNotRankedOnOne) {
  game_id = "dracones";
  lobby({&ada}, {{"syllabus", Json::object()}});
  EXPECT_EQ(ada.at("/ranked"), false);
}

TEST_F(ClassSyllabus, ThePreviewShowsEachTickAndStoresNothing) {
  Json change = {{"vocabulary", "Course"}, {"chapters", {"1"}}, {"cases", {"acc"}}, {"numbers", {"sg"}}};
  const auto sample_of = [](const Json& shown, const char* part) {
    std::set<std::string> texts;
    for (const Json& form : shown.at("sample")) {
      if (form.at("part") == part) texts.insert(form.at("text"));
    }
    return texts;
  };
  const Json shown = preview(change);
  EXPECT_THAT(sample_of(shown, "noun"), ElementsAre("hircum", "taedam"));
  EXPECT_THAT(sample_of(shown, "verb"), testing::Each(testing::ContainsRegex("(ō|ās|at)$")));
  EXPECT_EQ(shown.at("words"), 9);
  EXPECT_EQ(shown.at("forms"), 2 + 3 + 6 * 3);
  EXPECT_THAT(shown.at("latest_words"), Contains("hircus"));

  change["tenses"] = Json::array({"pres", "impf"});
  EXPECT_THAT(sample_of(preview(change), "verb"), Contains(HasSubstr("āb")));
  change.update({{"tenses", Json::array()}, {"numbers", nullptr}});
  const Json without_verbs = preview(change);
  EXPECT_THAT(sample_of(without_verbs, "verb"), IsEmpty());
  EXPECT_EQ(without_verbs.at("words"), 3);
  EXPECT_THAT(without_verbs.at("waiting_words"), Contains("lībō"));
  for (const Json& trial : without_verbs.at("games")) {
    const bool needs_more_words = trial.at("game") == "parimpar" || trial.at("game") == "verba";
    EXPECT_EQ(trial.at("problem").is_string(), needs_more_words) << trial;
  }
  EXPECT_EQ(teach("GET", in_class()).at("syllabus"), nullptr);
}

}  // namespace
}  // namespace ludus::test
