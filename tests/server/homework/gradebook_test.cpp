#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

using std::chrono::days;

class GradebookOfClass : public HomeworkClass {
 protected:
  Json book(const std::string& query = "") { return teach("GET", in_class("/gradebook" + query)); }
  std::string work_path(int64_t assignment, const std::string& name) const {
    return in_class("/gradebook/" + std::to_string(assignment) + "/" + id_of(name));
  }

  // That field of each pupil's mark.
  Json marks_in(int64_t assignment, const char* field, const std::string& query = "") {
    Json values = Json::array();
    for (const Json& marks : column(book(query).at("pupils"), "marks")) {
      values.push_back(marks.at(std::to_string(assignment)).at(field));
    }
    return values;
  }

  std::vector<std::string> csv_lines(const std::string& query) {
    const std::string text = with_key(key, "GET", in_class("/report.csv" + query)).body;
    std::vector<std::string> lines;
    for (const std::string_view line : split_terminated(std::string_view(text).substr(text.find('"')), '\n')) {
      lines.emplace_back(line.substr(0, line.size() - 1));
    }
    return lines;
  }

  Client& at_work(const std::string& name, int64_t assignment) {
    Client& client = signed_in(name);
    start_work(client, assignment);
    return client;
  }

  // Each of Ada's is what was asked, given and expected, and the note.
  Json mistakes_in(int64_t assignment) {
    const Json work = teach("GET", work_path(assignment, "Ada"));
    Json mistakes = Json::array();
    for (const Json& one : work.at("mistakes")) {
      mistakes.push_back({one.at("asked"), one.at("given"), one.at("expected"), one.at("note")});
    }
    return mistakes;
  }

  int64_t assign_five_words(const char* kind) {
    as_admin("PUT", "vocabularies/Five",
             "rēx, rēgis, m.: king\nvia, viae, f.: road\nurbs, urbis, f.: city\nequus, equī, m.: horse\nbellum, bellī, "
             "n.: war");
    return assign({{"options", {{"vocabulary", "Five"}, {"kinds", Json::array({kind})}, {"answering", "type"}}}});
  }

  // Three pairs, in which each form has one reading.
  int64_t assign_three_pairs() {
    Json tiles = Json::array();
    for (const char* text : {"rēgis", "fortis", "puellam", "bonam", "servōs", "magnōs"}) {
      const char* kind = tiles.size() % 2 == 0 ? "noun" : "adjective";
      tiles.push_back({{"text", text}, {"kind", kind}, {"x", 2 * tiles.size()}, {"y", 0}, {"z", 0}});
    }
    return assign({{"game", "dracones"}, {"options", {{"tiles", tiles}}}});
  }
};

TEST_F(GradebookOfClass, HasEveryPupilByEveryAssignment) {
  teach("POST", in_class("/roster"), "Dido");
  const int64_t later = assign();
  const int64_t sooner = assign({{"due", from_now(days(1))}});
  play_out(at_work("Ada", sooner), 1);
  answer_next(at_work("Cy", sooner), false);
  wait(days(2));
  play_out(at_work("Ben", sooner), 3);
  play_out(at_work("Ben", later));
  crash();

  EXPECT_EQ(column(book().at("assignments"), "id"), Json({sooner, later}));
  EXPECT_EQ(marks_in(sooner, "status"), Json({"done", "late", "started", "not_started"}));
  EXPECT_EQ(marks_in(sooner, "overdue"), Json({false, false, true, true}));
  EXPECT_EQ(marks_in(sooner, "percent"), Json({80, 40, 0, nullptr}));
  EXPECT_EQ(marks_in(later, "percent"), Json({nullptr, 100, nullptr, nullptr}));
  const Json pupils = book().at("pupils");
  EXPECT_EQ(column(pupils, "name"), Json({"Ada", "Ben", "Cy", "Dido"}));
  EXPECT_EQ(column(pupils, "percent"), Json({80, 70, nullptr, nullptr}));
  EXPECT_EQ(column(pupils, "has_card"), Json({true, true, true, false}));
}

TEST_F(GradebookOfClass, CountsTheDaysOfPracticeInTheLastSeven) {
  const auto practise = [this] {
    Client& client = signed_in("Ben");
    client.ok("practice.start");
    play_out(client);
  };
  practise();
  practise();
  wait(days(6));
  practise();
  EXPECT_EQ(column(book().at("pupils"), "practice_days"), Json({0, 2, 0}));
  EXPECT_EQ(book().at("assignments"), Json::array());
  wait(days(1));
  EXPECT_EQ(column(book().at("pupils"), "practice_days"), Json({0, 1, 0}));
}

TEST_F(GradebookOfClass, KeepsEachSchoolYearApart) {
  const int64_t old = assign();
  play_out(at_work("Ada", old), 1);
  teach("POST", in_class("/move-up"), {{"name", "Latin 8b"}});
  EXPECT_EQ(column(book().at("years"), "name"), Json({"Latin 7b", "Latin 8b"}));
  EXPECT_EQ(book().at("assignments"), Json::array());
  EXPECT_EQ(book("?year=1").at("year"), (Json{{"number", 1}, {"name", "Latin 7b"}}));
  EXPECT_EQ(marks_in(old, "percent", "?year=1"), Json({80, nullptr, nullptr}));
  EXPECT_EQ(mistakes_in(old).size(), 1);
  EXPECT_EQ(csv_lines("?table=gradebook&year=1").at(1), R"("Ada","done",80,80,0)");
  for (const std::string year : {"0", "3"}) EXPECT_EQ(attempt("GET", in_class("/gradebook?year=" + year)), "not_found");
  EXPECT_EQ(attempt("GET", in_class("/gradebook?year=last")), "bad_request");
}

TEST_F(GradebookOfClass, ShowsNoWorkOfAnotherClass) {
  const int64_t own = assign();
  const std::string other = "classes/" + teach("POST", "classes", {{"name", "Latin 9"}}).value("id", "");
  const int64_t theirs = teach("POST", other + "/assignments", {{"game", "bog"}, {"due", from_now(days(1))}}).at("id");
  EXPECT_EQ(attempt("GET", work_path(own, "Ada")), "ok");
  EXPECT_EQ(attempt("GET", work_path(theirs, "Ada")), "not_found");
  EXPECT_EQ(attempt("GET", other + "/gradebook/" + std::to_string(theirs) + "/" + id_of("Ada")), "not_found");
  EXPECT_EQ(teach("GET", other + "/gradebook").at("pupils"), Json::array());
}

TEST_F(GradebookOfClass, AMistakeAboutAWordSaysWhatItWasMixedUpWith) {
  const auto mistakes_of_typing = [this](const char* kind, const std::map<std::string, std::string>& by_prompt) {
    const int64_t assignment = assign_five_words(kind);
    Client& client = at_work("Ada", assignment);
    while (client.at("/phase") == "playing") {
      const auto typed = by_prompt.find(client.at("/state/question/prompt"));
      if (typed != by_prompt.end() && client.at("/state/question/again") == false) {
        type_in_verba(client, typed->second);
      } else {
        answer_next(client, true);
      }
    }
    return mistakes_in(assignment);
  };
  EXPECT_THAT(mistakes_of_typing("meaning", {{"via", "king"}}),
              ElementsAre(Json{"Give the meaning: via", "king", "road", "Mixed up with rēx: king"}));
  EXPECT_THAT(mistakes_of_typing("latin", {{"road", "rex"}}),
              ElementsAre(Json{"Give the Latin: road", "rex", "via", "Mixed up with rēx: king"}));
  EXPECT_THAT(mistakes_of_typing("latin", {{"war", ""}}),
              ElementsAre(Json{"Give the Latin: war", nullptr, "bellum", nullptr}));
}

TEST_F(GradebookOfClass, AMistakeAboutAFormNamesTheFormAndItsWord) {
  for (const char* kind : {"parse", "form"}) {
    const int64_t assignment = assign_five_words(kind);
    Client& client = at_work("Ada", assignment);
    const games::verba::Question question = deal_of(client).questions.at(client.at("/state/question/id"));
    answer_next(client, false);
    const std::string asked = question.reading ? "Give the form: " + question.prompt + ", " + *question.reading
                                               : "Parse: " + question.prompt + " (from " + question.entry + ")";
    const games::verba::Decoy& given = question.decoys.front();
    EXPECT_THAT(mistakes_in(assignment),
                ElementsAre(Json{asked, given.text, question.answers.front(), "Mixed up with " + given.is}));
  }
}

TEST_F(GradebookOfClass, AMistakeInDraconesHasTheReadingsAndAHintedMatchIsNotRightAtFirstTry) {
  const int64_t assignment = assign_three_pairs();
  Client& client = at_work("Ada", assignment);
  take(client, "rēgis,bonam");
  act(client, {{"type", "hint"}, {"tile", LatinTable::id_of(client, "rēgis")}});
  take(client, "rēgis,fortis");
  take(client, "servōs,magnōs");
  claim(client);
  EXPECT_THAT(mistakes_in(assignment),
              ElementsAre(Json{"Paired rēgis and bonam", nullptr, nullptr,
                               "They differ in case and gender. The closest readings are rēgis (genitive singular "
                               "masculine) and bonam (accusative singular feminine)."},
                          Json{"Paired rēgis and fortis", nullptr, nullptr, "That is right, but it needed a hint."},
                          Json{"Said “no more matches”", nullptr, nullptr,
                               "There was still a match: puellam (accusative singular feminine) and bonam (accusative "
                               "singular feminine)."}));
  EXPECT_EQ(marks_in(assignment, "percent").at(0), 25);
}

TEST_F(GradebookOfClass, AGroupThatParimparHasShownIsNotRightAtFirstTry) {
  Json tiles;
  for (const char* text : {"amō", "amās", "amat"}) tiles.push_back({{"text", text}, {"colour", "red"}});
  const int64_t assignment = assign({{"game", "parimpar"}, {"options", {{"tiles", tiles}}}});
  Client& helped = at_work("Ben", assignment);
  for (int claims = 0; claims < 2; ++claims) EXPECT_EQ(claim(helped).value("result", ""), "wrong");
  for (Client* client : {&at_work("Ada", assignment), &helped}) {
    EXPECT_EQ(take(*client, "amō,amās,amat").value("result", ""), "right");
  }
  EXPECT_EQ(marks_in(assignment, "right"), Json({1, 0, 0}));
}

TEST_F(GradebookOfClass, AMistakeInParimparSaysWhetherTheGrammarWasRight) {
  Json tiles = {{{"text", "audītur"}, {"colour", "blue"}}};
  for (const char* text : {"portātur", "vidētur", "dūcitur", "vocābātur"})
    tiles.push_back({{"text", text}, {"colour", "red"}});
  const int64_t assignment = assign({{"game", "parimpar"}, {"options", {{"tiles", tiles}}}});
  Client& client = at_work("Ada", assignment);
  take(client, "portātur,vidētur,vocābātur");
  take(client, "portātur,vidētur,audītur");
  const Json mistakes = mistakes_in(assignment);
  ASSERT_EQ(mistakes.size(), 2);
  EXPECT_EQ(mistakes[0][0], "Grouped portātur, vidētur and vocābātur");
  EXPECT_EQ(mistakes[0][3],
            "They are neither all alike nor all different in tense. The closest readings are portātur (3rd person "
            "singular present indicative passive), vidētur (3rd person singular present indicative passive) and "
            "vocābātur (3rd person singular imperfect indicative passive).");
  EXPECT_EQ(mistakes[1][3], "They are neither all alike nor all different in colour. The grammar was right.");
}

TEST_F(GradebookOfClass, OnlyTheLatestMistakesAreListed) {
  const int64_t assignment = assign();
  for (int second = 0; second < 201; ++second) {
    store::save_attempt(database(), {.pupil = id_of("Ada"),
                                     .game = "dracones",
                                     .kind = "missed",
                                     .skills = "[]",
                                     .forms = "[]",
                                     .fails = "[]",
                                     .at = runtime().wall_time() + second * 1s,
                                     .assignment = assignment});
  }
  const Json mistakes = teach("GET", work_path(assignment, "Ada")).at("mistakes");
  ASSERT_EQ(mistakes.size(), 200);
  EXPECT_EQ(mistakes.front().at("at"), from_now(1s));
  EXPECT_EQ(mistakes.back().at("note"), "There was still a match: the two PRAEMIUM tiles.");
}

TEST_F(GradebookOfClass, TheCsvHasARowForEveryPupilAndKeepsTextAsText) {
  teach("PATCH", in_class("/pupils/" + id_of("Ben")), {{"name", "007"}});
  const int64_t assignment = assign({{"title", "=1+1, \"λόγος\""}, {"due", "2099-03-04T12:00:00Z"}});
  play_out(at_work("Ada", assignment), 2);
  answer_next(at_work("Cy", assignment), false);
  EXPECT_THAT(
      csv_lines("?table=gradebook"),
      ElementsAre(R"("Pupil","'=1+1, ""λόγος"" (due 2099-03-04) status",)"
                  R"("'=1+1, ""λόγος"" (due 2099-03-04) % right","Mean % right","Days of practice in the last 7")",
                  R"("'007","not started","","",0)", R"("Ada","done",60,60,0)", R"("Cy","started",0,"",0)"));
  EXPECT_THAT(csv_lines("?table=gradebook&separator=semicolon&pupil=" + id_of("Ada")),
              ElementsAre(testing::_, R"("Ada";"done";60;60;0)"));
}

TEST_F(GradebookOfClass, TheCsvOfPupilsHasAPercentageAndThoseWhoDidNotPlay) {
  code = teach("POST", in_class("/lessons")).at("code");
  enter({&ada});
  begin_dracones();
  take(ada, "rēgis,bonam");
  finish_dracones(ada);
  EXPECT_THAT(csv_lines("?table=pupils"),
              ElementsAre(testing::EndsWith(R"(,"% right")"), R"("Ada",1,3,1,0,0,0,0,"",75)",
                          R"("Ben",0,0,0,0,0,0,0,"","")", R"("Cy",0,0,0,0,0,0,0,"","")"));
  EXPECT_EQ(csv_lines("?table=pupils&pupil=" + id_of("Ben")).size(), 2);
}

}  // namespace
}  // namespace ludus::test
