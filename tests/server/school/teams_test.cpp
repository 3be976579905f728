// Who is in which team, and who is told.

#include "tests/server/support/team_lesson.hpp"

namespace ludus::test {
namespace {

class Teams : public TeamLesson {
 protected:
  static size_t team_of(const Client& client) { return client.at("/lesson/team/number"); }

  std::vector<size_t> sizes() {
    std::vector<size_t> all;
    for (const Json& pupils : of_teams("pupils")) all.push_back(pupils.size());
    return all;
  }

  // Ada and Ben get all right, and Cy and Dee all wrong.
  void make_history() {
    enter({&ada, &ben, &cy, &dee});
    begin("verba");
    for (Client* strong : {&ada, &ben}) answer(*strong, "rrrr");
    for (Client* weak : {&cy, &dee}) answer(*weak, "wwww");
    next_lesson();
  }

  Client& dee = player("Dee");
};

TEST_F(Teams, HaveLatinNamesAndEveryScreenShowsThem) {
  enter({&ada, &ben, &cy});
  EXPECT_FALSE(ada.at("/lesson").contains("team"));
  EXPECT_EQ(column(change({{"teams", 8}}).at("teams"), "name"),
            Json({"Aquilae", "Lupī", "Leōnēs", "Delphīnī", "Ursī", "Taurī", "Equī", "Vulpēs"}));
  EXPECT_THAT(sizes(), ElementsAre(1, 1, 1, 0, 0, 0, 0, 0));

  line_up({{"Ben"}, {"Cy", "Ada"}});
  EXPECT_EQ(ada.at("/lesson/team"), Json({{"number", 1}, {"name", "Lupī"}}));
  EXPECT_EQ(of_teams("pupils").at(1), Json({id_of_pupil("Ada"), id_of_pupil("Cy")}));
  EXPECT_EQ(to_text(of_projected_teams("names")), R"([["Ben"],["Ada","Cy"]])");
  EXPECT_EQ(of_teams("score"), Json({nullptr, nullptr}));

  begin_dracones();
  EXPECT_EQ(ben.at("/lesson/team/name"), "Aquilae");
  change({{"teams", 0}});
  EXPECT_EQ(projector().at("teams"), Json::array());
  EXPECT_FALSE(ada.at("/lesson").contains("team"));
}

TEST_F(Teams, AreDealtByTheAccuracyOfEarlierLessons) {
  make_history();
  enter({&ada, &ben, &cy, &dee});
  for (int deal = 0; deal < 6; ++deal) {
    const bool was_with_cy = deal > 0 && team_of(ada) == team_of(cy);
    change({{"teams", 2}});
    EXPECT_NE(team_of(ada), team_of(ben));
    EXPECT_NE(team_of(cy), team_of(dee));
    EXPECT_TRUE(deal == 0 || (team_of(ada) == team_of(cy)) != was_with_cy) << "dealing again gives other teams";
  }
}

TEST_F(Teams, LatecomersAreEvenedOutAlsoAfterACrash) {
  make_history();
  change({{"teams", 2}});
  enter({&cy, &ada});
  crash();
  for (Client* client : {&ada, &ben, &cy, &dee}) client->reconnect();
  enter({&dee, &ben});
  EXPECT_EQ(team_of(dee), team_of(ada));
  EXPECT_EQ(team_of(ben), team_of(cy));
}

TEST_F(Teams, CanBeAskedForBeforeAnybodyHasJoinedAndFillDuringAGame) {
  change({{"teams", 4}});
  EXPECT_THAT(sizes(), ElementsAre(0, 0, 0, 0));
  enter({&ada});
  begin("verba");
  for (char letter = 'a'; letter < 'n'; ++letter) {
    const Client& late = joined(std::string("Marcus ") + letter);
    const auto is_view = [](const Json& message) { return message.at("type") == "view"; };
    EXPECT_TRUE(std::ranges::find_if(late.received, is_view)->at("view").at("lesson").contains("team"));
  }
  EXPECT_THAT(sizes(), ElementsAre(4, 4, 3, 3));
}

TEST_F(Teams, NobodyChangesTeamsByLeavingOrByBeingRemoved) {
  enter({&ada, &ben, &cy});
  line_up({{"Ada", "Ben", "Cy"}, {}});
  ada.ok("room.leave");
  order("Ben", "remove");
  EXPECT_THAT(sizes(), ElementsAre(1, 0));
  enter({&ada});
  order("Ben", "readmit");
  EXPECT_THAT(sizes(), ElementsAre(3, 0));
}

TEST_F(Teams, WhoeverHasGoneIsNotDealtAndIsPlacedOnComingBack) {
  enter({&ada, &ben, &cy, &dee});
  begin_dracones();
  stop();
  dee.ok("room.leave");
  change({{"teams", 2}});
  EXPECT_THAT(sizes(), ElementsAre(2, 1));
  enter({&dee});
  EXPECT_EQ(team_of(dee), 1U);
}

TEST_F(Teams, FollowAPupilToAnotherDeviceAndADeviceToAnotherPupil) {
  teach("POST", in_class("/roster"), "Ada\nBen\nCy");
  enter({&ada, &ben});
  line_up({{}, {"Ada", "Ben"}});
  begin_dracones();
  order("Ada", "move");
  EXPECT_EQ(team_of(joined("Ada")), 1U);

  const std::string device = pupil("Ben").at("device").at("id");
  teach("POST", in_class("/pupils/" + id_of_pupil("Ben") + "/devices/" + device + "/move"),
        {{"to", id_of_pupil("Cy")}});
  EXPECT_EQ(team_of(ben), 1U);
  EXPECT_EQ(to_text(of_projected_teams("names")), R"([[],["Ada","Cy"]])");
}

TEST_F(Teams, OutlastAMerge) {
  make_history();
  enter({&ada, &ben});
  line_up({{"Ada"}, {"Ben"}});
  teach("POST", in_class("/pupils/" + id_of_pupil("Cy") + "/merge"), {{"into", id_of_pupil("Ben")}});
  EXPECT_EQ(to_text(of_projected_teams("names")), R"([["Ada"],["Ben"]])");
}

TEST_F(Teams, AndTheirScoresSurviveACrash) {
  enter({&ada, &ben});
  line_up({{"Ben"}, {"Ada"}});
  begin("verba");
  wait(60s);
  enter({&cy});
  wait(60s);
  answer(ben, "rr");
  const Json before = lesson().at("teams");
  EXPECT_EQ(before.at(0).at("score"), 15);
  crash();
  EXPECT_EQ(lesson().at("teams"), before);
  ada.reconnect();
  EXPECT_EQ(team_of(ada), 1U);
}

TEST_F(Teams, AChangeThatCannotBeStoredIsUndone) {
  enter({&ada, &ben});
  line_up({{"Ada"}, {"Ben"}});
  break_storage();
  EXPECT_EQ(attempt("PATCH", in_lesson(), {{"teams", 3}}), "storage_failed");
  mend_storage();
  wait(5s);
  EXPECT_THAT(sizes(), ElementsAre(1, 1));
  EXPECT_EQ(team_of(ben), 1U);
}

TEST_F(Teams, AnErasedPupilIsInNoStoredLessonOrCopy) {
  enter({&ada, &ben, &cy});
  line_up({{"Ada", "Cy"}, {"Ben"}});
  begin_dracones();
  take(cy, "rēgis,fortis");
  const std::string id = id_of_pupil("Cy");
  const std::string mentions = "SELECT count(*) FROM lessons WHERE instr(state, '" + id + "')";
  const std::filesystem::path downloaded = download();
  const std::filesystem::path daily = daily_copy();
  ASSERT_EQ(ask(daily, mentions.c_str()), 1);

  erase("Cy");
  EXPECT_EQ(ask(database_file(), mentions.c_str()), 0);
  EXPECT_EQ(ask(daily, mentions.c_str()), 0);
  EXPECT_THAT(sizes(), ElementsAre(1, 1));
  restore(downloaded);
  EXPECT_EQ(ask(database_file(), mentions.c_str()), 0);
  EXPECT_EQ(to_text(of_projected_teams("names")), R"([["Ada"],["Ben"]])");
  EXPECT_EQ(of_teams("done"), Json({0, 0}));
}

TEST_F(Teams, TheProjectorHasOnlyHandedOutNames) {
  teach("PATCH", in_class(), {{"handed_out_names", true}});
  enter({&ada, &ben});
  line_up({{"Ada"}, {"Ben"}});
  EXPECT_EQ(of_projected_teams("names").at(0).at(0), ada.at("/seats/0/name"));
  EXPECT_NE(ada.at("/seats/0/name"), "Ada");
}

TEST_F(Teams, ABadRequestNamesItsCauseAndChangesNothing) {
  enter({&ada});
  const std::string id = id_of_pupil("Ada");
  const std::vector<std::pair<Json, const char*>> requests = {
      {{{"teams", 1}}, "together"},
      {{{"teams", 9}}, "teams"},
      {{{"teams", -1}}, "teams"},
      {{{"teams", "four"}}, "teams"},
      {{{"teams", 2}, {"together", true}}, "not both"},
      {{{"team_of", {{id, 0}}}}, "no teams"},
      {{{"teams", 2}, {"team_of", {{id, 2}}}}, "0 to 1"},
      {{{"teams", 2}, {"team_of", {{id, -1}}}}, "0 to 7"},
      {{{"teams", 2}, {"team_of", {{id, UINT64_MAX}}}}, "0 to 7"},
      {{{"teams", 2}, {"team_of", {{id, 0.5}}}}, "0 to 7"},
      {{{"teams", 2}, {"team_of", {{"nobody", 0}}}}, "has not joined"},
      {{{"team_of", {0, 1}}}, "team_of"},
      {{{"goal", 10}}, "together"},
      {{{"together", true}, {"goal", 100'001}}, "goal"}};
  const Json before = lesson();
  for (auto [body, cause] : requests) {
    body["locked"] = true;
    const HttpResult result = with_key(key, "PATCH", in_lesson(), body);
    EXPECT_THAT(result.status, testing::AnyOf(400, 404)) << body;
    EXPECT_THAT(result.json().value("message", ""), HasSubstr(cause)) << body;
    EXPECT_EQ(lesson(), before) << body;
  }
}

TEST_F(Teams, OnlyTheLessonsTeacherMakesThem) {
  enter({&ada});
  const std::string colleague = as_admin("POST", "teachers", R"({"name":"Magister"})").json().at("key");
  EXPECT_EQ(with_key(colleague, "PATCH", in_lesson(), {{"teams", 2}}).status, 404);
  EXPECT_EQ(with_key(ada.token, "PATCH", in_lesson(), {{"teams", 2}}).status, 401);
  EXPECT_EQ(with_key(lesson().at("projector"), "PATCH", in_lesson(), {{"teams", 2}}).status, 401);
  EXPECT_EQ(lesson().at("teams"), Json::array());
}

}  // namespace
}  // namespace ludus::test
