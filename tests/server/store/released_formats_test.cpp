// What users stored with any release must open, whole, in this one.

#include "tests/server/store/released_formats.hpp"
#include "common/random/token.hpp"
#include "server/store/migrate.hpp"
#include "server/store/results.hpp"
#include "tests/server/support/verba_player.hpp"

namespace ludus::test {
namespace {

TEST(ReleasedFormats, EachMigrationIsUnchangedAndHasASampleDatabase) {
  std::vector<std::string> hashes;
  for (const EmbeddedFile& file : embedded::migrations()) hashes.push_back(hash_token(file.content).substr(0, 16));
  EXPECT_THAT(hashes, ElementsAre("76f3664fc02872a8", "7edd9390d2e3d16b", "7a6f255adeb2ebc0", "1a346e510a2d48b5",
                                  "78521ec57655f97b", "e5d5f511fdd6200c", "c99e5da950b22f2b", "044b535614d86ec2",
                                  "cdc8ee2d71d18687", "ca012fe94caa67ef", "b7e7d1bdbeaf4d04"));
  EXPECT_EQ(embedded::released_formats().size(), hashes.size());
}

template <int Version>
class Format : public Rig {
 protected:
  Format() {
    start_on(std::string(find_embedded(embedded::released_formats(), std::to_string(Version) + ".sql").value()));
  }

  Client& returning(const char* token) {
    Client& client = connect();
    client.token = token;
    client.reconnect();
    return client;
  }
};

using Format1 = Format<1>;
using Format2 = Format<2>;
using Format3 = Format<3>;
using Format5 = Format<5>;
using Format6 = Format<6>;
using Format7 = Format<7>;
using Format8 = Format<8>;
using Format9 = Format<9>;

class Format4 : public Format<4> {
 protected:
  Json teach(const std::string& method, const std::string& target, const std::string& body = "") {
    return http({method, "/api/v1/" + target, "Bearer 35445c81a6ab8b416e6a324a0643c37e", body}).json();
  }
};

class Format10 : public Format<10> {
 protected:
  Json teach(const std::string& method, const std::string& target, const std::string& body = "") {
    return http({method, "/api/v1/" + target, "Bearer 6b58cde41360da43074500c66443f629", body}).json();
  }
};

class Format11 : public Format<11> {
 protected:
  static constexpr const char* teacher_key = "69e360ab45a001bff773eefb8d038e59";
  static constexpr const char* gradebook = "/api/v1/classes/f6ac4a959384/gradebook";
  static constexpr const char* ada_token = "4a7f731433b56121a17d7a8690668f6e";
  static constexpr const char* ben_token = "6c253d7eb87897772e5e6942cfaf6af5";
  static constexpr const char* cy_token = "02b90b8f6e9a133e012484635f076162";
  static constexpr const char* dee_token = "6264e9956f3119bd03433d2ead572b81";
  static constexpr const char* lost_card = "JTW3-888F-6DNH";
  static constexpr const char* new_card = "4T4B-3Q9N-PXHP";

  // Each pupil's status and percentage in the assignment.
  Json marks_in(const char* assignment, const std::string& query = "") {
    const Json book = http({"GET", gradebook + query, std::string("Bearer ") + teacher_key}).json();
    Json marks = Json::array();
    for (const Json& pupil : book.at("pupils")) {
      const Json& mark = pupil.at("marks").at(assignment);
      marks.push_back(mark.value("status", "") + ' ' + to_text(mark.at("percent")));
    }
    return marks;
  }
};

TEST_F(Format1, ARunningGameGoesOn) {
  Client& ada = returning("a2b3fd4ae8fcd82fb1116ca7b0513d8e");
  Client& zoe = returning("b0597fdb53da65901ae054fc7c42bd27");
  EXPECT_EQ(zoe.at("/seats/1/name"), "Zoë");
  EXPECT_EQ(zoe.at("/seats/2/computer"), "hard");
  EXPECT_EQ(zoe.at("/spectators/0"), "Dee");
  EXPECT_EQ(zoe.at("/private"), true);
  EXPECT_EQ(zoe.at("/results/0/outcome"), "ended");
  EXPECT_EQ(zoe.at("/state/notes/1/pinned"), "o");
  EXPECT_EQ(zoe.countdown(), (Json{{"running", false}, {"ms_left", 597497}}));
  ada.ok("room.resume");
  EXPECT_EQ(ada.probe("limp", "a1"), "odd");
  EXPECT_EQ(zoe.probe("zork"), "found");
  EXPECT_EQ(ada.probe("lamp"), "found");
  EXPECT_EQ(ada.at("/results/1/score"), 2);
}

TEST_F(Format1, AFinishedGameKeepsItsRecordAndItsPlace) {
  Client& cy = returning("44c415e07ac0e2b01d89c28ac0d83cff");
  EXPECT_EQ(cy.at("/results/0/board_rank"), 1);
  EXPECT_EQ(cy.probe("cat", "c2"), "found");
  EXPECT_THAT(cy.ok("game.transcript").value("text", ""), HasSubstr("1. DAY  odd"));
  EXPECT_EQ(top().at(0).at("score"), 2);
}

TEST_F(Format1, ListsMarksAndSuspensionsAreKept) {
  EXPECT_EQ(admin("GET", "3/words").body, "cat\n");
  EXPECT_EQ(admin("GET", "3").json().at("used"), 1);
  EXPECT_THAT(admin("GET", "4/words").body, HasSubstr("zork"));
  Client& dee = returning("ff32c5ae2d7c851bb665c8657e451340");
  lobby({&dee});
  EXPECT_EQ(dee.at("/ranked"), false);
}

TEST_F(Format2, ARoundOfBogGoesOn) {
  Client& ada = returning("2bb0bf8c56f281f8240875e1083a08eb");
  EXPECT_EQ(ada.at("/state/words"), Json({"debit", "acdt"}));
  EXPECT_EQ(ada.at("/state/proposals/1"), (Json{{"word", "cdt"}, {"status", "rejected"}}));
  EXPECT_EQ(ada.at("/state/players/2/status"), "quit");
  ada.ok("room.resume");
  const auto enter = [&ada](const char* word, const char* key) {
    return ada.ok("game.act", {{"action", {{"type", "word"}, {"word", word}}}, {"key", key}}).at("points");
  };
  EXPECT_EQ(enter("debit", "a1"), 2);
  EXPECT_EQ(enter("vat", "a2"), 1);
  as_admin("POST", "proposals/vbio/approve");
  wait(3min);
  EXPECT_EQ(ada.at("/state/points"), Json({2, 1, 0, 1}));
  EXPECT_EQ(ada.at("/state/solution").size(), 6U);
  EXPECT_EQ(ada.outcome("room.again"), "ok") << "its word list is kept";
}

TEST_F(Format2, TotalsTablesDictionaryAndProposalsAreKept) {
  Client& dee = returning("1c3489e9f67841ca72b323423a909006");
  EXPECT_EQ(dee.at("/seats/0/totals"),
            (Json{{"rounds", 2}, {"words", 2}, {"points", 3}, {"board_words", 4}, {"board_points", 6}}));
  EXPECT_EQ(dee.at("/results/0/play_ms"), 1000);
  EXPECT_EQ(get("/api/v1/leaderboards/bog-4").json().at("entries").at(0).at("score"), 2);
  EXPECT_EQ(as_admin("GET", "dictionary/words").body, "aaa\naaaaa\nacdt\n");
  EXPECT_EQ(as_admin("GET", "proposals").json().at("proposals").size(), 3U);
}

TEST_F(Format3, AGameOfDraconesGoesOnWithItsVocabulary) {
  Client& ada = returning("6b42842cb1e26c6d911b2660b68e0ce7");
  ada.ok("room.resume");
  const auto match = [&ada](const Json& tiles, const char* key) {
    return ada.ok("game.act", {{"action", {{"type", "match"}, {"tiles", tiles}}}, {"key", key}}).at("points");
  };
  EXPECT_EQ(match({0, 1}, "a1"), -20);
  EXPECT_EQ(match({0, 3}, "a2"), 80);
  EXPECT_EQ(match({1, 2}, "a3"), 80);
  EXPECT_EQ(ada.at("/results/0/score"), 232);
  EXPECT_THAT(ada.at("/state/mistakes/0/explanation").get<std::string>(), HasSubstr("hircus, hircī, m.: goat"));
  const Json words = as_admin("GET", "vocabularies/Year%208").json().at("words");
  ASSERT_EQ(words.size(), 3U);
  EXPECT_EQ(words.at(2).at("entry"), "lībō, lībāre, lībāvī, lībātum [passive]");
}

TEST_F(Format3, ASharedTableSavedLevelsAndBothTopTensAreKept) {
  Client& ben = returning("76856b3af68b60e38c6da843a645d71b");
  EXPECT_EQ(ben.at("/state/level/name"), "Mine");
  EXPECT_EQ(ben.at("/state/shown"), Json::array({3}));
  EXPECT_EQ(ben.at("/state/players/1/points"), 30);
  EXPECT_EQ(ben.outcome("level.reset", {{"level", 8}}), "locked");
  Client& dee = returning("3cd7991a542422e59db7d35484676318");
  EXPECT_EQ(dee.at("/results/0/overall_rank"), 1);
  EXPECT_EQ(get("/api/v1/leaderboards/parimpar").json().at("entries").at(0).at("score"), -338);
  EXPECT_EQ(get("/api/v1/leaderboards/parimpar-7").json().at("entries").size(), 1U);
}

TEST_F(Format4, OpenLessonsGoOn) {
  Client& ada = returning("a021ac5abb46e49a7d454c8c3c3c3d1f");
  EXPECT_EQ(returning("0c44db03e8d42297d068f36cebfbafa7").at("/clock/pace"), "none");
  EXPECT_EQ(returning("050f3102d42fc33b77634f1328cab550").at("/you"), 3);
  EXPECT_EQ(returning("d379cc7ccc957c4c21994e30a75d80c3").outcome("room.join", {{"room", "KRDX"}}), "removed");
  EXPECT_EQ(ada.at("/paused"), true);
  EXPECT_GT(ada.at("/clock/ms_left"), 600'000);
  EXPECT_EQ(teach("PATCH", "lessons/KRDX", R"({"paused":false})").at("locked"), true);
  EXPECT_EQ(ada.ok("game.act", {{"action", {{"type", "match"}, {"tiles", {0, 2}}}}, {"key", "a1"}}).at("points"), -20);
  EXPECT_EQ(http({"GET", "/api/v1/projector", "Bearer KRDX-7bd1e60c1312b2e3d59fa07148ff809f"}).json().at("present"), 3);

  Client& dee = returning("cdb908ce763b5c9dd41f4a3bf6a04332");
  EXPECT_EQ(dee.at("/seats/0/name"), "Cosmic Gecko");
  EXPECT_EQ(dee.probe("zib"), "found");
}

TEST_F(Format4, AClassKeepsItsPupilsWordsTablesAndReports) {
  const std::string path = "classes/28d43b651ed5";
  const Json kept = teach("GET", path);
  EXPECT_EQ(kept.at("pupils").at(3).at("name"), "Zoë Ng");
  EXPECT_EQ(kept.at("marks").at(0).at("used"), 1);
  EXPECT_THAT(to_text(kept.at("levels")), HasSubstr("Ours"));
  EXPECT_EQ(teach("GET", path + "/vocabularies/Farm").at("text"), "hircus, hircī, m.: goat");
  EXPECT_EQ(teach("GET", path + "/leaderboards/bog-4").at("entries").at(0).at("name"), "Ada Byron");
  EXPECT_EQ(get("/api/v1/leaderboards/bog-4").json().at("entries").size(), 0U);
  const Json report = teach("GET", path + "/report");
  EXPECT_EQ(report.at("lessons").size(), 2U);
  EXPECT_EQ(report.at("weak").at(0).at("cell"), "gen/3");
  EXPECT_EQ(report.at("hints").at(0).at("text"), "rēgis");
}

TEST_F(Format5, EachPlayersBestsAreKeptAndFollowLaterChanges) {
  const auto place_of = [this](const std::string& player) {
    const Json entry = get("/api/v1/leaderboards/target-word-3/players/" + player).json().at("entry");
    return Json{entry.at("rank"), entry.at("score")};
  };
  EXPECT_EQ(top().size(), 3U);
  EXPECT_EQ(place_of("a07fb7fd717d958"), Json({1, 2}));
  EXPECT_EQ(place_of("13f95b47eea44bd"), Json({3, 5}));
  store::take_off_tables(database(), 1);
  EXPECT_EQ(place_of("a07fb7fd717d958"), Json({2, 4}));

  Client& cy = returning("acba91b8fc69504de50e3f13b8a30e54");
  cy.ok("room.resume");
  EXPECT_EQ(cy.probe("day", "c6"), "even");
  EXPECT_EQ(cy.probe("cog"), "found");
  EXPECT_EQ(place_of("13f95b47eea44bd"), Json({1, 2}));
}

TEST_F(Format6, DevicesErasuresAndTheAdminsWordsAreKept) {
  const auto teach = [this](const std::string& method, const std::string& target) {
    return http({method, "/api/v1/" + target, "Bearer a75d980ddcf55e8a85cafd457db8f254"}).json();
  };
  EXPECT_EQ(returning("44c4c120bfbef94893b18835cd8d4271").at("/clock/pace"), "none");
  Client& ben = returning("ef8e87b9f7595a855aed2f2cf05cd77a");
  EXPECT_EQ(ben.at("/state/words"), Json::array({"vbio"}));
  EXPECT_FALSE(ben.at("/clock").contains("pace"));
  teach("POST", "lessons/FNJH/confirm");
  EXPECT_EQ(ben.at("/clock/pace"), "extra");
  EXPECT_EQ(returning("cce9ce51a9b26300edb9f489af31d04d").outcome("room.join", {{"room", "FNJH"}}), "removed");
  EXPECT_EQ(connect().request("hello", {{"protocol", 1}, {"token", "8d9c1b9edefa3ae83fa03d845001cc12"}}).at("reason"),
            "erased");

  const Json amy = teach("GET", "classes/57b3082c481a/report?lesson=1").at("/activities/0/results/1"_json_pointer);
  EXPECT_EQ(Json({amy.at("rank"), amy.at("score"), amy.at("usual_score")}), Json({2, -3, -4}));
  EXPECT_EQ(as_admin("GET", "words/vbio").json().at("status"), "added");
}

TEST_F(Format7, EveryOwnersListsAreKeptAsReadAndTheirChaptersArePlayed) {
  const auto teach = [this](const std::string& target) {
    return http({"GET", "/api/v1/" + target, "Bearer 274f7e30c71dafacf361580878af247a"}).json();
  };
  const Json course = as_admin("GET", "vocabularies/course").json();
  EXPECT_EQ(course.at("chapters"), Json({"1", "2"}));
  EXPECT_EQ(course.at("/words/3/entry"_json_pointer), "lībō, lībāre, lībāvī, lībātum [passive]");
  EXPECT_EQ(course.at("/words/4/part"_json_pointer), "adverb");
  EXPECT_EQ(course.at("/problems/0/source"_json_pointer), "navicula boat 2");
  const Json farm = teach("teacher/vocabularies/farm");
  EXPECT_EQ(farm.at("/words/1/entry"_json_pointer), "taurus, taurī, m.");
  EXPECT_EQ(farm.at("/settings/corrections/0/source"_json_pointer), "xyzzy: bull");
  EXPECT_EQ(teach("classes/256b186e3278").at("library").size(), 3U);

  Client& ada = returning("77f1bdcf68f4f75e8959700d1f9d575b");
  EXPECT_EQ(ada.probe("zob"), "even");
  EXPECT_EQ(ada.probe("zib"), "found");
  EXPECT_EQ(returning("5991d38c5a061c98d92baf08a25eaf8c").outcome("room.start"), "ok");
}

TEST_F(Format8, ALessonGoesOnAndItsAttemptsKeepTheirSkills) {
  Client& ada = returning("7da95409526386b277ec86817e68cf06");
  const auto match = [&ada](const Json& tiles, const char* key) {
    return ada.ok("game.act", {{"action", {{"type", "match"}, {"tiles", tiles}}}, {"key", key}}).at("result");
  };
  EXPECT_EQ(ada.at("/lesson/name"), "Latin 7b");
  EXPECT_EQ(match({0, 4}, "a1"), "wrong");
  EXPECT_EQ(match({0, 3}, "a3"), "right");
  const Json report =
      http({"GET", "/api/v1/classes/4cf77aead080/report", "Bearer 9f4e947ef856dbb82bc171611863d3d6"}).json();
  EXPECT_EQ(report.at("totals"), (Json{{"right", 2}, {"wrong", 1}, {"hints", 0}, {"missed", 0}, {"answers", nullptr}}));
  EXPECT_EQ(report.at("weak").size(), 2U);
  EXPECT_EQ(report.at("weak").at(1).at("cell"), "gen/3");
}

TEST_F(Format8, AHostedRoundGoesOn) {
  EXPECT_EQ(returning("bacfb5bcc6df8fdac52f575cec527ba9").at("/host_name"), "Cy");
  EXPECT_EQ(returning("e0adb1bfa1bf177f7aadb40c4b1c1585").at("/state/words"), Json::array({"debit"}));
}

TEST_F(Format9, AClassKeepsItsSyllabusAndItsTableAndItsGameGoesOn) {
  const auto teach = [this](const std::string& below) {
    return http({"GET", "/api/v1/classes/c0bce0790ae5" + below, "Bearer 9bd470042dda118fff06102b742645e3"}).json();
  };
  const Json kept = teach("");
  EXPECT_EQ(kept.at("case_order"), "british");
  EXPECT_EQ(kept.at("syllabus").at("cases"), Json::array({"nom", "acc"}));
  EXPECT_EQ(kept.at("syllabus_text").at(0), "Words: Farm, chapter 1");
  EXPECT_EQ(kept.at("syllabus_warning"), nullptr);
  EXPECT_EQ(teach("/leaderboards/dracones").at("entries").at(0).at("score"), 740);
  EXPECT_EQ(get("/api/v1/leaderboards/dracones").json().at("entries").size(), 0U);
  Client& ada = returning("61642b01fe94d2c45128210f3dd3ecc9");
  EXPECT_EQ(ada.at("/ranked"), true);
  EXPECT_EQ(ada.ok("game.act", {{"action", {{"type", "match"}, {"tiles", {17, 3}}}}, {"key", "a1"}}).at("result"),
            "right");
}

TEST_F(Format10, ARaceOfVerbaInTeamsGoesOnAndItsAnswersCanStillBeAccepted) {
  const std::string path = "classes/ee01c22e9ea9";
  EXPECT_EQ(teach("GET", path + "/answers").at("accepted").size(), 2U);
  Client& ada = returning("d94b691e1fa222675bed1b57e0a71d03");
  EXPECT_EQ(returning("580d5fb74cf7624a51fa2af157e0e8d4").at("/state/score"), 50);
  EXPECT_EQ(ada.at("/state/last/given"), "xyzzy");
  for (const Json& wrong : Json(teach("GET", path + "/answers").at("wrong"))) {
    EXPECT_EQ(teach("POST", path + "/answers/accepted", to_text(wrong)).at("mended"), 1);
  }
  EXPECT_EQ(ada.at("/state/score"), 10);
  EXPECT_EQ(database().number("SELECT sum(score) FROM results WHERE lesson = 1 AND activity = 1"), 100);
  EXPECT_EQ(teach("GET", "lessons/TXDN").at("teams").size(), 2U);
}

TEST_F(Format10, ALedGameKeepsItsHeldAnswerAndItsGoal) {
  Client& cy = returning("74b71ec2ec2c45cd0f8f691f9bdf2c41");
  Client& dee = returning("6975508cf4efb488551f672970f93c2d");
  EXPECT_EQ(cy.at("/state/led/given"), "ablative singular");
  EXPECT_EQ(dee.at("/state/question/prompt"), "templī");
  dee.ok("game.act", {{"action", {{"type", "answer"}, {"question", 1}, {"choice", 1}}}});
  EXPECT_EQ(dee.at("/state/last/result"), "right");
  EXPECT_EQ(cy.at("/state/last/result"), "wrong");
  EXPECT_EQ(teach("GET", "lessons/TDMK").at("together"), true);
}

TEST_F(Format10, AFinishedGameKeepsTheRulingsOfItsOvertimeAndOfAfterItsEnd) {
  EXPECT_EQ(returning("9b00ace30302cbada78c09e77d1ef9d2").at("/state/score"), 50);
  const Client& flo = returning("5ef2280e8440ad54d03b31e7a3c98f12");
  EXPECT_EQ(flo.at("/state/score"), 50);
  const rooms::RoomState& shown = rooms().at("KDRW/1/1").stored().seen_by({});
  EXPECT_EQ(shown.game->result(0).value().score + shown.game->result(1).value().score, 90);
}

TEST_F(Format11, TheMarksOfBothYearsAreKept) {
  EXPECT_EQ(marks_in("1", "?year=1"), Json({"late 100", "not_started null", "not_started null", "not_started null"}));
  EXPECT_EQ(marks_in("2"), Json({"done 80", "started 100", "started 100", "not_started null"}));
}

TEST_F(Format11, HomeworkAndPracticeGoOnAtTheDevicesThatWereSignedIn) {
  Client& ben = returning(ben_token);
  EXPECT_EQ(ben.at("/homework/title"), "Five words");
  EXPECT_EQ(ben.ok("game.act", {{"action", {{"type", "quit"}}}, {"key", "k2"}}).at("result"), "right");
  EXPECT_EQ(type_in_verba(ben, "xyzzy").at("result"), "wrong");
  EXPECT_EQ(marks_in("2").at(1), "started 67");

  Client& ada = returning(ada_token);
  EXPECT_EQ(ada.at("/state/words"), Json::array({"debit"}));
  ada.ok("game.act", {{"action", {{"type", "word"}, {"word", "vat"}}}});
  EXPECT_EQ(marks_in("3").at(0), "done null");

  Client& dee = returning(dee_token);
  EXPECT_EQ(dee.at("/homework/title"), "Practice");
  EXPECT_EQ(dee.ok("class.page").at("practice").at("running"), true);
}

TEST_F(Format11, OnlyTheNewCardLeadsToTheGameThatWasPutAside) {
  Client& cy = returning(cy_token);
  EXPECT_EQ(cy.outcome("class.page"), "no_card");
  EXPECT_EQ(cy.outcome("class.enter", {{"code", lost_card}}), "bad_card");
  EXPECT_EQ(cy.ok("class.enter", {{"code", new_card}}).at("pupil").at("class"), "Latin 8b");
  cy.ok("assignment.start", {{"assignment", 2}});
  EXPECT_EQ(cy.at("/state/score"), 10);
}

}  // namespace
}  // namespace ludus::test
