#include <fstream>

#include "tests/server/support/census.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class Privacy : public Classroom {
 protected:
  // Zebedee proposes a word, makes a mistake and enters a top ten.
  Privacy() {
    enter({&ada});
    begin_bog();
    EXPECT_EQ(find_word(zebedee, "vbio", "propose"), "ok");
    stop();
    begin_dracones();
    take(zebedee, "rēgis,bonam");
    take(ada, "rēgis,magnōs");
    stop();
    begin("dracones");
    clear(zebedee);
  }

  Json class_table() { return column(teach("GET", in_class("/leaderboards/dracones")).at("entries"), "name"); }
  Json public_table() { return column(leaders("dracones"), "name"); }

  // The database and its log, as somebody who finds the disk would read them.
  bool is_on_disk(std::string_view text) const {
    std::ostringstream bytes;
    for (const char* ending : {"", "-wal"}) bytes << std::ifstream(database_file().string() + ending).rdbuf();
    return bytes.view().find(text) != std::string_view::npos;
  }

  Census::Tables tables_with(const std::string& text) const { return Census(database_file()).tables_that_hold({text}); }

  Client& zebedee = joined("Zebedee");
};

TEST_F(Privacy, ScoresArePublicOnlyWhileTheTeacherSaysSo) {
  EXPECT_EQ(zebedee.at("/results/0/board_rank"), 1);
  EXPECT_EQ(class_table(), Json::array({"Zebedee"}));
  EXPECT_EQ(public_table(), Json::array());
  teach("PATCH", in_class(), {{"public_scores", true}});
  EXPECT_EQ(public_table(), Json::array({"Zebedee"}));
  clear(ada);
  EXPECT_EQ(public_table().size(), 2U);
  teach("PATCH", in_class(), {{"handed_out_names", true}});
  EXPECT_EQ(public_table().at(0), pupil("Zebedee").at("shown_name"));
  teach("PATCH", in_class(), {{"public_scores", false}});
  EXPECT_EQ(public_table(), Json::array());
}

TEST_F(Privacy, RealNamesDoNotReplaceHandedOutOnesInPublicUnasked) {
  const Json disguised = {{"handed_out_names", true}, {"public_scores", true}};
  teach("PATCH", in_class(), disguised);
  EXPECT_EQ(teach("PATCH", in_class(), {{"handed_out_names", false}}).at("public_scores"), false);
  EXPECT_EQ(public_table(), Json::array());
  teach("PATCH", in_class(), disguised);
  teach("PATCH", in_class(), {{"handed_out_names", false}, {"public_scores", true}});
  EXPECT_EQ(public_table(), Json::array({"Zebedee"}));
}

TEST_F(Privacy, ALessonIsInTheRoomListOnlyIfTheTeacherSaysSo) {
  EXPECT_EQ(cy.ok("room.list").at("rooms"), Json::array());
  teach("PATCH", in_class(), {{"listed", true}});
  const Json listed = cy.ok("room.list").at("rooms");
  EXPECT_EQ(column(listed, "lesson"), Json::array({"Latin 7b"}));
  EXPECT_THAT(to_text(listed), testing::Not(HasSubstr("Zebedee")));
}

TEST_F(Privacy, AClassTableIsForThePupilsInItsLesson) {
  const std::string table = in_class("/leaderboards/dracones");
  EXPECT_EQ(with_key(ada.token, "GET", table).json().at("entries").size(), 1U);
  EXPECT_EQ(get("/api/v1/" + table).status, 401);
  order("Ada", "remove");
  EXPECT_EQ(with_key(ada.token, "GET", table).status, 401);
}

TEST_F(Privacy, ARemovedScoreLeavesEveryTableForGoodButStaysInTheReport) {
  const std::string id = to_text(teach("GET", in_class("/leaderboards/dracones")).at("entries").at(0).at("id"));
  const std::string other = teach("POST", "classes", {{"name", "Latin 9a"}}).at("id");
  EXPECT_EQ(attempt("DELETE", "classes/" + other + "/results/" + id), "not_found");
  teach("DELETE", in_class("/results/" + id));
  teach("PATCH", in_class(), {{"public_scores", true}});
  EXPECT_EQ(class_table(), Json::array());
  EXPECT_EQ(public_table(), Json::array());
  EXPECT_EQ(teach("GET", in_class("/report?pupil=" + id_of_pupil("Zebedee"))).at("activities").size(), 3U);
}

TEST_F(Privacy, TheAdminRemovesAPublicScore) {
  game_id = "dracones";
  game({&cy});
  clear(cy);
  const std::string result = "results/" + to_text(leaders("dracones").at(0).at("id"));
  EXPECT_EQ(as_admin("DELETE", result).status, 200);
  EXPECT_EQ(public_table(), Json::array());
  EXPECT_EQ(as_admin("DELETE", result).status, 404);
}

TEST_F(Privacy, APupilsExportHasAllOfTheirsAndNothingOfAClassmates) {
  const Json own = teach("GET", in_class("/pupils/" + id_of_pupil("Zebedee") + "/export"));
  EXPECT_EQ(own.at("pupils").at(0).at("devices").at(0).at("typed_name"), "Zebedee");
  EXPECT_EQ(own.at("results").size(), 3U);
  EXPECT_EQ(own.at("moves").at(0).at("fails"), Json({"case", "gender"}));
  EXPECT_THAT(to_text(own), testing::Not(HasSubstr(id_of_pupil("Ada"))));
  EXPECT_EQ(column(teach("GET", in_class("/export")).at("pupils"), "name"), Json({"Ada", "Zebedee"}));
}

TEST_F(Privacy, AnErasedPupilIsGoneFromTheLessonTheReportsAndTheDisk) {
  const std::string id = id_of_pupil("Zebedee");
  ASSERT_TRUE(is_on_disk("Zebedee"));
  teach("DELETE", in_class("/pupils/" + id));
  EXPECT_FALSE(is_on_disk("Zebedee"));
  EXPECT_EQ(tables_with(id), std::set<std::string>{"erased"});
  EXPECT_TRUE(zebedee.view.is_null());
  EXPECT_THAT(to_text({ada.view, lesson(), projector()}), testing::Not(HasSubstr("Zebedee")));
  EXPECT_EQ(class_table(), Json::array());
  EXPECT_EQ(teach("GET", in_class("/report")).at("totals").at("wrong"), 1);
  crash();
  ada.reconnect();
  clear(ada);
  EXPECT_EQ(class_table(), Json::array({"Ada"}));
}

TEST_F(Privacy, AnErasedClassLeavesNothingOnTheDisk) {
  teach("PUT", in_class("/vocabularies/Farm"), "hircus, hircī, m.: goat");
  teach("PATCH", in_class(), {{"public_scores", true}});
  teach("DELETE", in_class());
  for (const char* text : {"Zebedee", "Latin 7b", "hircus"}) EXPECT_FALSE(is_on_disk(text)) << text;
  EXPECT_EQ(tables_with(class_id), std::set<std::string>{"erased"});
  EXPECT_EQ(last_parting(ada), "closed");
  EXPECT_EQ(public_table(), Json::array());
  crash();
  EXPECT_EQ(teach("GET", "teacher").at("classes"), Json::array());
}

}  // namespace
}  // namespace ludus::test
