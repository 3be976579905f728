#include "server/store/migrate.hpp"
#include "tests/server/support/classroom.hpp"
#include "tests/server/support/course.hpp"

namespace ludus::test {
namespace {

class Reports : public Classroom {
 protected:
  Reports() { enter({&ada, &ben}); }

  Json report(const std::string& query = "") { return teach("GET", in_class("/report" + query)); }
  HttpResult csv(const std::string& query = "") { return with_key(key, "GET", in_class("/report.csv" + query)); }

  // "gen/3" to its right, wrong and hints.
  static Json cells_of(const Json& grid) {
    Json cells = Json::object();
    for (const Json& cell : grid.at("cells")) {
      cells[cell.value("row", "") + "/" + cell.value("column", "")] = {cell.at("right"), cell.at("wrong"),
                                                                       cell.at("hints")};
    }
    return cells;
  }

  void play_nouns() {
    begin_dracones();
    take(ada, "rēgis,bonam");
    take(ben, "bonam,rēgis");
    take(ben, "rēgis,magnōs");
    act(ada, {{"type", "hint"}, {"tile", id_of(ada, "rēgis")}});
    claim(ben);
    take(ada, "puellam,bonam");
    stop();
  }

  void ask_for_hints() {
    const Json tiles = ada.at("/state/tiles");
    for (const Json& tile : tiles) act(ada, {{"type", "hint"}, {"tile", tile.at("id")}});
    stop();
  }

  Json practise(const std::string& game) {
    return teach("POST", in_lesson("/activity"), {{"game", game}, {"weak_forms", true}}).at("activity").at("options");
  }

  void play_verbs() {
    Json tiles = Json::array();
    for (const char* text : {"portātur", "vidētur", "dūcitur", "audiēbant"})
      tiles.push_back({{"text", text}, {"colour", "red"}});
    tiles.push_back({{"text", "audītur"}, {"colour", "blue"}});
    begin("parimpar", {{"tiles", tiles}});
    take(ada, "portātur,vidētur,audiēbant");
    take(ada, "portātur,vidētur,audītur");
    take(ada, "portātur,vidētur,dūcitur");
  }
};

TEST_F(Reports, NounsAreCountedByCaseAndDeclension) {
  play_nouns();
  crash();
  const Json made = report();
  EXPECT_EQ(made.at("totals"), (Json{{"right", 1}, {"wrong", 3}, {"hints", 1}, {"missed", 1}, {"answers", nullptr}}));
  EXPECT_EQ(cells_of(made.at("nouns")), (Json{{"gen/3", {0, 3, 1}}, {"acc/1", {1, 0, 0}}, {"acc/adj12", {1, 3, 0}}}));
  EXPECT_EQ(column(made.at("pairs"), "count"), Json({2, 1})) << "in either order, a pair is the same";
  EXPECT_EQ(made.at("pairs").at(0).at("pupils"), 2);
  EXPECT_EQ(made.at("pairs").at(0).at("fails"), Json({"case", "gender"}));
  EXPECT_EQ(made.at("hints").at(0).at("text"), "rēgis");
  EXPECT_EQ(made.at("weak").at(0).at("cell"), "gen/3");
}

TEST_F(Reports, TheGridGrowsWithWhatTheClassHasTriedAndFollowsItsOrderOfCases) {
  play_nouns();
  EXPECT_EQ(column(report().at("nouns").at("columns"), "id"), Json({"1", "2", "3", "4", "5", "adj12", "adj3"}));

  Json tiles = {{{"text", "rēgis"}, {"kind", "noun"}, {"x", 0}, {"y", 0}, {"z", 0}}};
  for (const char* text : {"amātam", "hanc", "laetiōrem"})
    tiles.push_back({{"text", text}, {"kind", "adjective"}, {"x", 2 * tiles.size()}, {"y", 0}, {"z", 0}});
  begin("dracones", {{"tiles", tiles}});
  for (const char* pair : {"rēgis,amātam", "rēgis,hanc", "rēgis,laetiōrem"}) take(ada, pair);
  stop();
  teach("PATCH", in_class(""),
        {{"case_order", "british"}, {"syllabus", {{"moods", {"ind", "ptc"}}, {"pronouns", true}}}});
  const Json grid = report().at("nouns");
  EXPECT_EQ(column(grid.at("columns"), "id"), Json({"1", "2", "3", "4", "5", "adj12", "adj3", "comp", "ptc", "pron"}));
  EXPECT_EQ(column(grid.at("rows"), "id"), Json({"nom", "voc", "acc", "gen", "dat", "abl"}));
  EXPECT_EQ(cells_of(grid).at("acc/ptc"), Json({0, 1, 0}));
  EXPECT_THAT(csv().body, HasSubstr("accusative, participles"));
  EXPECT_THAT(csv("?table=grammar").body, testing::ContainsRegex("accusative\",\"pronouns.*genitive"));
  EXPECT_THAT(
      practise("dracones").at("focus").get<std::vector<std::string>>(),
      testing::AllOf(testing::IsSupersetOf({"acc/ptc", "acc/pron"}), testing::Not(testing::Contains("acc/comp"))));
}

TEST_F(Reports, VerbsAreCountedByTenseVoiceAndConjugationButNotForAWrongColour) {
  play_verbs();
  const Json made = report();
  EXPECT_EQ(made.at("totals").at("wrong"), 2);
  EXPECT_EQ(cells_of(made.at("verbs")), (Json{{"pres.pass/1", {1, 1, 0}},
                                              {"pres.pass/2", {1, 1, 0}},
                                              {"pres.pass/3", {1, 0, 0}},
                                              {"impf.act/4", {0, 1, 0}}}));
  EXPECT_EQ(made.at("pairs").size(), 1U);
}

TEST_F(Reports, AnAttemptFromBeforeSkillsGetsThoseOfItsForms) {
  play_nouns();
  play_verbs();
  const Json made = report();
  const Json moves = teach("GET", in_class("/export")).at("moves");
  EXPECT_EQ(moves.at(0).at("skills"), Json({"noun:gen/3", "noun:acc/adj12"}));
  EXPECT_EQ(moves.at(6).at("skills"), Json({"verb:pres.pass/1", "verb:pres.pass/2", "verb:impf.act/4"}));

  const std::string_view migration = embedded::migrations()[7].content;
  database().run_script(std::string(migration.substr(0, migration.find("DROP TABLE attempts"))));
  database().run_script(
      "UPDATE attempts SET skills = (SELECT skills FROM attempts_with_skills AS old WHERE old.id = attempts.id)");
  EXPECT_EQ(teach("GET", in_class("/export")).at("moves"), moves);
  EXPECT_EQ(report(), made);
}

TEST_F(Reports, AnAttemptHasOneOwnerAndGoesWithItsPupilWhicheverThatIs) {
  const auto add = [this](const std::string& owner) {
    database().run_script(
        "INSERT INTO attempts (lesson, activity, assignment, pupil, game, kind, skills, forms, fails, at) VALUES (" +
        owner + ", '" + id_of_pupil("Ada") + R"(', 'quiz', 'wrong', '["meaning:rēx"]', '[]', '[]', 0))");
  };
  EXPECT_THROW(add("1, 1, 1"), store::StorageError);
  EXPECT_THROW(add("NULL, NULL, NULL"), store::StorageError);
  add("1, 1, NULL");
  add("NULL, NULL, 1");
  EXPECT_EQ(report().at("totals").at("wrong"), 1);
  EXPECT_EQ(teach("GET", in_class("/pupils/" + id_of_pupil("Ada") + "/export")).at("moves").size(), 2U);
  teach("DELETE", in_class("/pupils/" + id_of_pupil("Ada")));
  EXPECT_EQ(database().number("SELECT count(*) FROM attempts"), 0);
}

TEST_F(Reports, AMoveThatIsSentTwiceCountsOnce) {
  begin_dracones();
  const Json move = {{"action", {{"type", "match"}, {"tiles", {id_of(ada, "rēgis"), id_of(ada, "bonam")}}}},
                     {"key", 1}};
  ada.ok("game.act", move);
  crash();
  ada.reconnect();
  ada.ok("game.act", move);
  EXPECT_EQ(report().at("totals").at("wrong"), 1);
}

TEST_F(Reports, ALessonOrAPupilNarrowsTheReport) {
  play_nouns();
  const std::string first = to_text(lesson().at("id"));
  next_lesson();
  enter({&ada});
  play_verbs();
  EXPECT_EQ(column(report().at("lessons"), "wrong"), Json({3, 2}));
  EXPECT_EQ(report("?lesson=" + first).at("verbs").at("cells").size(), 0U);
  EXPECT_EQ(column(report("?lesson=" + first).at("activities").at(0).at("results"), "name"), Json({"Ada", "Ben"}));
  EXPECT_EQ(column(report("?pupil=" + id_of_pupil("Ben")).at("lessons"), "wrong"), Json::array({2}));
  EXPECT_EQ(report("?lesson=" + first + "&pupil=" + id_of_pupil("Ada")).at("totals").at("wrong"), 1);
  EXPECT_EQ(attempt("GET", in_class("/report?lesson=999")), "not_found");
  EXPECT_EQ(attempt("GET", in_class("/report?lesson=last")), "bad_request");
  EXPECT_EQ(attempt("GET", in_class("/report?pupil=nobody")), "not_found");
}

TEST_F(Reports, AnotherClassesLessonIsNotReported) {
  play_nouns();
  const std::string theirs = to_text(lesson().at("id"));
  class_id = teach("POST", "classes", {{"name", "Latin 9a"}}).at("id");
  EXPECT_EQ(report().at("totals").at("wrong"), 0);
  EXPECT_EQ(attempt("GET", in_class("/report?lesson=" + theirs)), "not_found");
}

TEST_F(Reports, OneRequestDealsAGameTowardsTheWeakForms) {
  play_nouns();
  play_verbs();
  for (const auto& [game, weakest] : {std::pair("dracones", "gen/3"), std::pair("parimpar", "impf.act/4")}) {
    attempt("DELETE", in_lesson("/activity"));
    const Json activity = teach("POST", in_lesson("/activity"), {{"game", game}, {"weak_forms", true}}).at("activity");
    EXPECT_EQ(activity.at("options").at("focus").at(0), weakest);
    EXPECT_EQ(ada.at("/phase"), "playing");
    EXPECT_EQ(ada.at("/ranked"), false);
  }
}

TEST_F(Reports, PracticeKeepsTheClassesWordsAndCases) {
  teach("PUT", in_class("/vocabularies/Ours"),
        "puella, puellae, f.\nporta, portae, f.\nvia, viae, f.\nsilva, silvae, f.\nservus, servī, m.\n"
        "amīcus, amīcī, m.\nequus, equī, m.\nbellum, bellī, n.\nbonus, bona, bonum\nmagnus, magna, magnum\n"
        "parvus, parva, parvum\nlongus, longa, longum\nfortis, forte\nbrevis, breve\n");
  for (const char* other_case : {"acc", "gen"}) {
    begin("dracones", {{"vocabulary", "Ours"},
                       {"cases", Json::array({"nom", other_case})},
                       {"declensions", {1, 2, 3}},
                       {"macrons", false},
                       {"layout", "small"}});
    ask_for_hints();
  }
  const Json options = practise("dracones");
  EXPECT_EQ(options.at("vocabulary"), "Ours");
  EXPECT_EQ(options.at("cases"), Json({"nom", "gen", "acc"}));
  EXPECT_EQ(options.at("declensions"), Json({1, 2, 3}));
  EXPECT_EQ(options.at("macrons"), false);
}

TEST_F(Reports, PracticeKeepsToAllTheChaptersThatWerePlayed) {
  teach("PUT", "teacher/vocabularies/Course", course);
  const auto play = [this](const Json& chapters) {
    begin("dracones", {{"vocabulary", "Course"}, {"chapters", chapters}, {"layout", "small"}});
    ask_for_hints();
  };
  play({"2"});
  play({"1"});
  EXPECT_EQ(practise("dracones").at("chapters"), Json({"1", "2"}));
  stop();
  EXPECT_THAT(to_text(report("?lesson=1").at("activities")), HasSubstr("Dracones, chapters 1 and 2"));
  play(Json::array());
  EXPECT_FALSE(practise("dracones").contains("chapters"));
}

TEST_F(Reports, PracticeCoversTheWeakFormsOfEveryLevelThatWasPlayed) {
  for (const auto& [slot, tense] : {std::pair(1, "plup"), {2, "fut"}}) {
    teach("PUT", in_class("/levels/" + std::to_string(slot)),
          {{"rules", {{"tenses", {tense}}, {"conjugations", {"1"}}}}});
    begin("parimpar", {{"level", slot}, {"seed", 1}});
    ask_for_hints();
    if (slot > 1) continue;
    EXPECT_EQ(practise("parimpar").at("level"), 1);
    stop();
  }
  const Json options = practise("parimpar");
  EXPECT_EQ(options.at("own_level").at("tenses"), Json({"fut", "plup"}));
  EXPECT_THAT(options.at("focus").get<std::vector<std::string>>(), testing::IsSupersetOf({"fut.act/1", "plup.act/1"}));
}

TEST_F(Reports, EachClassCountsItsOwnLessons) {
  play_nouns();
  teach("DELETE", in_lesson());
  class_id = teach("POST", "classes", {{"name", "Latin 9a"}}).at("id");
  code = teach("POST", in_class("/lessons")).at("code");
  enter({&ada, &ben});
  play_nouns();
  const Json made = report("?lesson=" + to_text(lesson().at("id")));
  EXPECT_EQ(Json({made.at("lesson"), made.at("lesson_number"), made.at("lessons").at(0).at("number")}),
            Json({2, 1, 1}));
  EXPECT_THAT(csv().body, HasSubstr(R"(",1,"Ada",)"));
  EXPECT_THAT(csv("?table=results").body, HasSubstr(R"(",1,1,"Dracones",)"));
}

TEST_F(Reports, OldMistakesNoLongerMakeAFormWeak) {
  play_nouns();
  for (int later = 0; later < 5; ++later) {
    EXPECT_NE(report().at("weak"), Json::array());
    next_lesson();
    enter({&ada});
    begin_dracones();
    finish_dracones(ada);
  }
  EXPECT_EQ(report().at("weak"), Json::array());
}

TEST_F(Reports, TheCsvHasMacronsForExcelAndNoNameIsAFormula) {
  play_nouns();
  set_pupil("Ben", {{"name", "=1+1"}});
  const HttpResult mistakes = csv();
  EXPECT_EQ(mistakes.content_type, "text/csv; charset=utf-8");
  EXPECT_THAT(mistakes.body, testing::StartsWith("\xEF\xBB\xBF\"Time\","));
  EXPECT_THAT(mistakes.body, HasSubstr(R"("Ada","dracones","wrong","case, gender","rēgis")"));
  EXPECT_EQ(std::ranges::count(mistakes.body, '\r'), 6);
  EXPECT_THAT(csv("?table=pupils&separator=semicolon").body, HasSubstr("\r\n\"'=1+1\";1;0;2;0;1;0;0;\"\";0\r\n"));
  EXPECT_THAT(csv("?table=results").body, HasSubstr(R"("'=1+1",-45,)"));
  EXPECT_THAT(csv("?table=grammar").body, HasSubstr(",0,3,1\r\n"));
  EXPECT_EQ(csv("?table=secrets").status, 400);
}

}  // namespace
}  // namespace ludus::test
