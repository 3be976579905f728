#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

using Classes = Classroom;

TEST_F(Classes, ARosterIsPreviewedAndThenAddsOnlyNewPupils) {
  const std::string pasted = "First name\tSurname\r\nAda\tByron\r\nZoë\tNg\r\n";
  EXPECT_EQ(column(teach("POST", in_class("/roster?preview=true"), pasted).at("lines"), "status"),
            Json({"skipped", "new", "new"}));
  EXPECT_EQ(teach("GET", in_class()).at("pupils").size(), 0U);
  EXPECT_EQ(teach("POST", in_class("/roster"), pasted).at("added"), 2);
  EXPECT_EQ(teach("POST", in_class("/roster"), "ada byron\nBen Okri").at("added"), 1);
  crash();
  const Json stored = teach("GET", in_class());
  EXPECT_EQ(column(stored.at("pupils"), "name"), Json({"Ada Byron", "Ben Okri", "Zoë Ng"}));
  EXPECT_EQ(stored.at("roster_only"), true);
}

TEST_F(Classes, ARostersColumnsAreShownAndChosenAndOnlyItsNamesAreStored) {
  const std::string pasted = "Byron,Ada (dyslexic),7B\nOkri,Ben,7B";
  const Json read = teach("POST", in_class("/roster?preview=true"), pasted);
  EXPECT_EQ(column(read.at("columns"), "role"), Json({"first_name", "surname", "ignored"}));
  EXPECT_EQ(read.at("columns").at(0).at("samples"), Json::array({"Byron", "Okri"}));
  EXPECT_THAT(to_text(read.at("roles")), HasSubstr("preferred_name"));
  for (const std::string roles : {"surname,colour", "surname,meaning"}) {
    EXPECT_EQ(attempt("POST", in_class("/roster?columns=" + roles), pasted), "bad_request");
  }
  teach("POST", in_class("/roster?columns=surname,first_name"), pasted);
  EXPECT_EQ(column(teach("GET", in_class()).at("pupils"), "name"), Json({"Ada Byron", "Ben Okri"}));
  EXPECT_THAT(to_text(teach("GET", in_class("/export"))), testing::Not(HasSubstr("dyslexic")));
}

TEST_F(Classes, ARosterTakesOverThoseWhoJoinedBeforeItIfItIsSureOfThem) {
  for (const char* name : {"Zoe", "Sam", "Ben Okri", "Ben", "Teddy"}) joined(name);
  enter({&ada});
  const std::string ada_id = id_of_pupil("Ada");
  const Json read = teach("POST", in_class("/roster"), "Ada Byron\nZoë Ng\nSam Smith\nSam Smythe\nBen Okri");
  EXPECT_EQ(column(read.at("lines"), "status"), Json({"matched", "matched", "new", "new", "known"}));
  EXPECT_THAT(to_text(read.at("notes")), HasSubstr("Sam, Teddy, Ben."));
  EXPECT_EQ(ada.at("/seats/5/name"), "Ada Byron");
  crash();
  EXPECT_EQ(id_of_pupil("Ada Byron"), ada_id);
  EXPECT_EQ(teach("POST", in_class("/roster"), "Teddy Bear").at("added"), 1);
}

TEST_F(Classes, APupilIsTheSamePersonNextWeekOnAnotherDevice) {
  teach("POST", in_class("/roster"), "Zoë Ng\nBen Okri");
  for (const char* typed : {"Zoë Ng", "zoe"}) {
    Client& device = joined(typed);
    begin_dracones();
    take(device, "rēgis,bonam");
    next_lesson();
  }
  const Json report = teach("GET", in_class("/report?pupil=" + id_of_pupil("Zoë Ng")));
  EXPECT_EQ(column(report.at("lessons"), "wrong"), Json({1, 1}));
}

TEST_F(Classes, TwoEntriesForOnePupilAreMerged) {
  Client& typo = joined("Adda");
  begin_dracones();
  take(typo, "rēgis,bonam");
  enter({&ada});
  take(ada, "rēgis,magnōs");
  const std::string merge = in_class("/pupils/" + id_of_pupil("Adda") + "/merge");
  const Json into = {{"into", id_of_pupil("Ada")}};
  EXPECT_EQ(attempt("POST", merge, into), "in_a_game");
  set_pupil("Adda", {{"untimed", true}});
  set_pupil("Ada", {{"extra_time", 50}});
  next_lesson();
  const Json merged = teach("POST", merge, into);
  EXPECT_EQ(Json({merged.at("untimed"), merged.at("extra_time")}), Json({true, 50}));
  const Json pupils = teach("GET", in_class("/report")).at("pupils");
  EXPECT_EQ(column(pupils, "name"), Json::array({"Ada"}));
  EXPECT_EQ(pupils.at(0).at("wrong"), 2);
}

TEST_F(Classes, AVocabularyIsReadLineByLineAndDealtOnlyToItsClass) {
  const std::string list =
      "hircus, hircī, m.: goat\nrōscidus, rōscida, rōscidum: dewy\nnāvicula, nāviculae\nvacca, -ae, f.\n";
  const Json read = teach("POST", "teacher/previews/vocabulary", list);
  EXPECT_EQ(read.at("words").size(), 3U);
  EXPECT_EQ(read.at("problems").at(0).at("line"), 3);
  EXPECT_THAT(to_text(read.at("lacks")), HasSubstr("This list is too small for Parimpar"));
  EXPECT_THAT(to_text(teach("GET", "teacher/forms?entry=hircus,%20hirc%C4%AB,%20m.")), HasSubstr("hircōrum"));

  teach("PUT", in_class("/vocabularies/Farm"), list);
  crash();
  EXPECT_EQ(teach("GET", in_class("/vocabularies/farm")).at("text"), list);
  Client& pupil = joined("Dee");
  begin("dracones", {{"vocabulary", "Farm"}, {"layout", "small"}});
  for (const Json& tile : pupil.at("/state/tiles")) {
    if (!tile.at("text").is_null()) {
      EXPECT_THAT(tile.value("text", ""), testing::ContainsRegex("^(hirc|rōscid|vacc|praemium$)"));
    }
  }
  EXPECT_EQ(player("Eve").outcome("room.create", {{"game", "dracones"}, {"options", {{"vocabulary", "Farm"}}}}),
            "bad_option");
}

TEST_F(Classes, TargetsComeFromTheClassesListAlsoAfterARestart) {
  const Json read = teach("PUT", in_class("/target-lists/Week%201"), "\xEF\xBB\xBFZob\r\nelephant\r\n");
  EXPECT_EQ(read.at("words").at(0),
            (Json{{"line", 1}, {"word", "zob"}, {"meaning", ""}, {"chapter", nullptr}, {"in_dictionary", false}}));
  EXPECT_THAT(read.at("problems").at(0).value("reason", ""), HasSubstr("8 letters"));
  enter({&ada});
  begin("target-word", {{"target_list", "week 1"}, {"length", 3}});
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.probe("zob"), "found");
  EXPECT_EQ(ada.at("/ranked"), false);
  EXPECT_EQ(
      attempt("POST", in_lesson("/activity"), {{"game", "target-word"}, {"options", {{"target_list", "Week 2"}}}}),
      "bad_option");
  EXPECT_EQ(with_key(key, "PUT", in_class("/target-lists/Empty"), "elephant").status, 400);
}

TEST_F(Classes, UsedWordsAreMarkedForTheClassAlone) {
  set_targets("cat\ndog\n");
  enter({&ada});
  std::set<std::string> dealt;
  const Json unused_only = {{"game", "target-word"}, {"options", {{"reuse_words", false}}}};
  for (int round = 0; round < 2; ++round) {
    teach("POST", in_lesson("/activity"), unused_only);
    dealt.insert(target_of(0));
    stop();
  }
  EXPECT_THAT(dealt, ElementsAre("cat", "dog"));
  EXPECT_EQ(admin("GET", "3").json().at("used"), 0);
  crash();
  ada.reconnect();
  EXPECT_EQ(attempt("POST", in_lesson("/activity"), unused_only), "words_exhausted");
  EXPECT_EQ(teach("DELETE", in_class("/marks?length=3")).at("marks").at(0).at("used"), 0);
  EXPECT_EQ(attempt("POST", in_lesson("/activity"), unused_only), "ok");
}

TEST_F(Classes, ASavedLevelIsPlayedAndCanBeLocked) {
  Json rules = teach("GET", in_class()).at("levels").at(0).at("rules");
  rules["name"] = "Ours";
  teach("PUT", in_class("/levels/8"), {{"rules", rules}, {"locked", true}});
  EXPECT_EQ(attempt("DELETE", in_class("/levels/8")), "locked");
  crash();
  ada.reconnect();
  enter({&ada});
  begin("parimpar", {{"level", 8}});
  EXPECT_EQ(ada.at("/state/level/name"), "Ours");
}

TEST_F(Classes, AClassHasALimitOfPupils) {
  std::string names;
  for (char first = 'a'; first <= 'o'; ++first) {
    for (char second = 'a'; second <= 'n'; ++second) names += std::string("Pupil") + first + second + '\n';
  }
  EXPECT_THAT(with_key(key, "POST", in_class("/roster"), names).body, HasSubstr("200"));
  EXPECT_EQ(teach("GET", in_class()).at("pupils").size(), 0U);
}

}  // namespace
}  // namespace ludus::test
