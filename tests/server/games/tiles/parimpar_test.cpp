#include "tests/server/support/latin_table.hpp"

namespace ludus::test {
namespace {

class Parimpar : public LatinTable {
 protected:
  Parimpar() { game_id = "parimpar"; }

  // The colours are initials, used in turn.
  static Json dealing(std::string_view texts, std::string_view colours, Json options = Json::object()) {
    const std::map<char, const char*> names = {{'r', "red"}, {'g', "green"}, {'b', "blue"}};
    Json& tiles = options["tiles"];
    for (const std::string_view text : split(texts, ',')) {
      tiles.push_back({{"text", text}, {"colour", names.at(colours[tiles.size() % colours.size()])}});
    }
    return options;
  }

  // With a fourth tile, so that no bonus for clearing is paid.
  Json judged(const std::string& texts, std::string_view colours, const Json& options = {{"macrons", false}}) {
    game({&ada}, dealing(texts + ",sumus", colours, options));
    Json reply = take(ada, texts);
    ada.ok("room.leave");
    return reply;
  }

  // Twelve tiles with no group among them: two of each kind, and the kinds differ in number, voice or one of two
  // tenses.
  static inline const std::string barren =
      "amō,laudō,amāmus,laudāmus,amor,laudor,amāmur,laudāmur,amābam,laudābam,amābāmus,laudābāmus";

  std::string save(int slot, const Json& rules) {
    return ada.outcome("level.save", {{"level", slot}, {"rules", rules}});
  }
};

TEST_F(Parimpar, TheSevenExamplesOfTheRulesAreJudgedAsGiven) {
  EXPECT_EQ(verdict(judged("veni,vidi,vici", "r")), "right 20");
  EXPECT_EQ(verdict(judged("veni,vidi,vici", "rgb")), "right 20");
  EXPECT_EQ(verdict(judged("veni,vidisti,vicit", "bgr")), "right 20");
  EXPECT_EQ(verdict(judged("veni,videbis,vincit", "grb")), "right 40");
  EXPECT_EQ(verdict(judged("amo,es,habet", "r")), "right 20");
  EXPECT_EQ(verdict(judged("venies,videbis,vinces", "brg")), "right 20");
  const Json two_faults = judged("amo,habet,vinces", "rrg");
  EXPECT_EQ(verdict(two_faults), "wrong -20");
  EXPECT_EQ(two_faults.at("fails"), Json({"colour", "tense"}));
  EXPECT_EQ(
      two_faults.at("verdict"),
      "They are neither all alike nor all different in colour (red, red, green) and tense (present, present, future).");
  EXPECT_EQ(judged("vinces,videbis,es", "brg").at("fails"), Json({"tense"}));
}

TEST_F(Parimpar, AnyReadingCountsAndTheBestPayingOneIsTaken) {
  const Json with_macrons = Json::object();
  EXPECT_EQ(verdict(judged("venit,amavit,vidit", "r")), "right 20");
  EXPECT_EQ(verdict(judged("venit,amāvit,vīdit", "r", with_macrons)), "wrong -20");
  EXPECT_EQ(verdict(judged("venit,legit,amabit", "r")), "right 40");
  EXPECT_EQ(verdict(judged("regam,amem,sim", "r", with_macrons)), "right 20");
  EXPECT_EQ(verdict(judged("hortātur,amātur,fit", "r", with_macrons)), "right 20");
  EXPECT_EQ(verdict(judged("amāvēre,vīdērunt,amārunt", "r", with_macrons)), "right 20");
  EXPECT_EQ(verdict(judged("amāta est,vīsus es,secūtus sum", "r", with_macrons)), "right 20");
  EXPECT_THAT(refusal_of(dealing("venior", "r")), HasSubstr("No verb"));
}

TEST_F(Parimpar, EachLevelPaysItsValueAndHasItsTopTen) {
  const Json levels = ada.ok("level.list").at("levels");
  const std::array values = {20, 30, 50, 50, 55, 60, 70};
  for (size_t level = 0; level < values.size(); ++level)
    EXPECT_EQ(levels.at(level).at("rules").at("value"), values.at(level));
  EXPECT_EQ(levels.at(7).at("rules"), nullptr);

  game({&ada}, {{"level", 2}});
  EXPECT_EQ(ada.at("/state/tiles").size(), 12U);
  EXPECT_EQ(ada.at("/state/stack"), 24);
  clear(ada);
  EXPECT_EQ(ada.at("/results/0/score"), 12 * 30 + 50);
  game({&ben});
  clear(ben);
  EXPECT_EQ(ben.at("/results/0/board"), "parimpar-1");
  EXPECT_EQ(ben.at("/results/0/board_rank"), 1);
  EXPECT_EQ(ben.at("/results/0/overall_rank"), 2);
  game({&ada});
  clear(ada);
  EXPECT_EQ(ada.at("/results/0/overall_rank"), nullptr) << "her game at level 2 was better";
  EXPECT_EQ(leaders("parimpar-1").size(), 2U);
  EXPECT_EQ(leaders("parimpar").size(), 2U);
  EXPECT_EQ(leaders("parimpar").at(0).at("score"), 410);
  EXPECT_EQ(leaders("parimpar?per=game").size(), 3U);
}

TEST_F(Parimpar, ARightClaimPaysForEachTileAndBringsThreeMore) {
  game({&ada}, dealing(barren + ",portō,amātis,amāminī,amābātis,amābar", "r", {{"level", 6}}));
  EXPECT_EQ(verdict(claim(ada)), "right 24");
  EXPECT_EQ(ada.at("/state/tiles").size(), 15U);
  EXPECT_EQ(verdict(take(ada, "amō,laudō,portō")), "right 60");
  EXPECT_EQ(ada.at("/state/tiles").size(), 14U) << "a group is replaced even when more than twelve lie open";
  EXPECT_EQ(ada.at("/state/tiles/0"), (Json{{"id", 15}, {"text", "amābātis"}, {"colour", "red"}, {"place", 0}}));
  EXPECT_EQ(verdict(claim(ada)), "right 28");
  EXPECT_EQ(ada.at("/state/players/0/status"), "no_more");
}

TEST_F(Parimpar, AGroupOutsideTheLevelDoesNotMakeAClaimWrong) {
  game({&ada}, dealing("venit,amavit,vidit", "r", {{"macrons", false}}));
  EXPECT_EQ(verdict(claim(ada)), "right 6");
  game({&ada}, dealing("venit,amavit,vidit", "r", {{"macrons", false}, {"level", 2}}));
  EXPECT_EQ(verdict(claim(ada)), "wrong -5");
}

TEST_F(Parimpar, FurtherClaimsBringHelpAndTheNextGroupPaysNothing) {
  game({&ada}, dealing("amō,amās,amat,amāmus,amātis,amant", "r"));
  EXPECT_EQ(verdict(claim(ada)), "wrong -5");
  EXPECT_EQ(ada.at("/state/shown"), Json::array());
  for (const Json& shown : {Json::array({0}), Json({0, 1}), Json({0, 1, 2})}) {
    EXPECT_EQ(verdict(claim(ada)), "wrong -10");
    EXPECT_EQ(ada.at("/state/shown"), shown);
  }
  EXPECT_EQ(verdict(claim(ada)), "wrong -5") << "there is nothing more to show";
  EXPECT_EQ(verdict(take(ada, "amāmus,amātis,amant")), "right 0");
  EXPECT_EQ(ada.at("/state/shown"), Json::array());
  EXPECT_EQ(verdict(claim(ada)), "wrong -5");
  EXPECT_EQ(verdict(take(ada, "amō,amās,amat")), "right 70");
  EXPECT_EQ(ada.at("/results/0/score"), 25);
  EXPECT_EQ(ada.at("/state/mistake_count"), 2) << "she was stuck twice";
  EXPECT_EQ(ada.at("/state/mistakes").size(), 2U);
  EXPECT_EQ(ada.at("/state/mistakes/0/penalty"), 40);
}

TEST_F(Parimpar, TheStackIsSecretAndBadMovesCostNothing) {
  game({&ada}, dealing(barren + ",portō", "r"));
  EXPECT_EQ(verdict(act(ada, {{"type", "group"}, {"tiles", {0, 1, 12}}})), "no_such_tile");
  EXPECT_EQ(verdict(act(ada, {{"type", "hint"}, {"tile", 12}})), "no_such_tile");
  EXPECT_EQ(verdict(act(ada, {{"type", "group"}, {"tiles", {0, 1, 1}}})), "bad_request");
  EXPECT_EQ(verdict(act(ada, {{"type", "match"}, {"tiles", {0, 1}}})), "bad_request");
  EXPECT_EQ(ada.at("/state/score"), 0);
  EXPECT_THAT(to_text(ada.received), testing::Not(HasSubstr("portō")));
  EXPECT_THAT(act(ada, {{"type", "hint"}, {"tile", 0}}).value("explanation", ""),
              HasSubstr("1st person singular present indicative active (amō, amāre, amāvī, amātum: to love"));
}

TEST_F(Parimpar, AtASharedTableTheSlowerPlayerIsRefusedNotPunished) {
  game({&ada, &ben}, dealing("amō,amās,amat,amāmus,amātis,amant", "r", {{"table", "shared"}}));
  EXPECT_EQ(ben.at("/ranked"), false);
  claim(ben);
  claim(ben);
  EXPECT_EQ(ada.at("/state/shown"), Json::array());
  take(ada, "amō,amās,amat");
  EXPECT_EQ(ben.at("/state/tiles").size(), 3U);
  EXPECT_EQ(ben.at("/state/shown"), Json::array());
  EXPECT_EQ(act(ben, {{"type", "group"}, {"tiles", {0, 1, 2}}}).at("reason"), "taken");
  EXPECT_EQ(verdict(act(ben, {{"type", "no_more"}, {"version", 0}})), "table_changed");
  EXPECT_EQ(verdict(take(ben, "amāmus,amātis,amant")), "right 70") << "his help has lapsed";
  EXPECT_EQ(ada.at("/phase"), "finished");
  EXPECT_EQ(ada.at("/results/0/score"), 55);
}

TEST_F(Parimpar, AtASharedTableATileThatHasOnlyJustComeCostsNothing) {
  game({&ada, &ben}, dealing("amat,amās,amō,laudās,laudat,amor,laudor,laudō,amāmus,amātis,amāmur,laudāmur,laudābāmus",
                             "r", {{"table", "shared"}}));
  take(ada, "amō,amās,amat");
  const Json newest = {{"type", "hint"}, {"tile", id_of(ben, "laudābāmus")}};
  wait(1499ms);
  EXPECT_EQ(verdict(take(ben, "laudō,amor,laudābāmus")), "table_changed");
  EXPECT_EQ(verdict(act(ben, newest)), "table_changed");
  EXPECT_EQ(verdict(claim(ben)), "table_changed");
  EXPECT_EQ(ben.at("/state/points"), 0);
  EXPECT_EQ(verdict(take(ben, "laudō,amor,laudor")), "wrong -20") << "these have lain there all along";
  EXPECT_EQ(verdict(take(ada, "laudō,amor,laudābāmus")), "wrong -20") << "her own move brought it";
  wait(1ms);
  EXPECT_EQ(verdict(take(ben, "laudō,amor,laudābāmus")), "wrong -20");
}

TEST_F(Parimpar, OnlyThoseWhoTookAGroupHaveClearedASharedTable) {
  game({&ada, &ben, &cy}, dealing("amō,amās,amat,amāmus,amātis,amant", "r", {{"table", "shared"}}));
  claim(cy);
  take(ada, "amō,amās,amat");
  take(ben, "amāmus,amātis,amant");
  EXPECT_EQ(cy.at("/state/players/0/status"), "cleared");
  EXPECT_EQ(cy.at("/state/players/1/status"), "cleared");
  EXPECT_EQ(cy.at("/state/players/2/status"), "no_more");
  EXPECT_THAT(cy.ok("game.transcript").value("text", ""), HasSubstr("Cy: -5 points in 0:00; no match was left."));
}

TEST_F(Parimpar, PatchesKeepABigSharedTableRightUntilTheStackIsGone) {
  const std::vector<std::string> groups = {
      "amō,amās,amat",        "amāmus,amātis,amant",       "laudō,laudās,laudat", "laudāmus,laudātis,laudant",
      "amābam,amābās,amābat", "amābāmus,amābātis,amābant", "amābō,amābis,amābit"};
  std::string texts;
  for (const std::string& group : groups) texts += (texts.empty() ? "" : ",") + group;
  std::vector<Client*> all;
  while (all.size() <= rooms::largest_small_room) all.push_back(&player("Pupil " + std::to_string(all.size())));
  const std::string code = game(all, dealing(texts, "r", {{"table", "shared"}}));
  for (size_t mover = 0; mover < 5; ++mover) {
    EXPECT_EQ(take(*all[mover], groups[mover + 1]).at("result"), "right");
    if (mover % 2 == 1) continue;
    wait(rooms::standings_interval);
    const Json patched = all.back()->at("/state");
    all.back()->ok("room.join", {{"room", code}});
    EXPECT_EQ(all.back()->at("/state"), patched);
    EXPECT_EQ(patched.at("players").at(mover).at("tiles_left"), 18 - 3 * mover);
  }
}

TEST_F(Parimpar, ASavedLevelIsItsOwnersAndIsUnranked) {
  EXPECT_THAT(refusal_of({{"level", 8}}), HasSubstr("Save one there first"));
  EXPECT_EQ(
      save(8,
           {{"name", "Pluperfects"}, {"tenses", {"plup"}}, {"moods", {"subj"}}, {"voices", {"pass"}}, {"value", 999}}),
      "ok");
  EXPECT_EQ(save(1, {{"tenses", {"pres", "fut"}}, {"voices", {"act", "pass"}}}), "ok");
  crash();
  ada.reconnect();
  ben.reconnect();
  game({&ada, &ben}, {{"level", 8}});
  EXPECT_EQ(ben.at("/state/level/value"), 35);
  EXPECT_THAT(ben.at("/state/tiles/0/text").get<std::string>(), HasSubstr(" ess"));
  clear(ada);
  EXPECT_EQ(ada.at("/results/0/ranked"), false);
  ben.ok("room.leave");

  lobby({&ada});
  EXPECT_EQ(ada.at("/options/own_level/value"), 40);
  lobby({&ben}, ada.at("/options"));
  EXPECT_EQ(ben.at("/ranked"), true) << "a level cannot be sent with the options";
  ada.ok("level.reset", {{"level", 1}});
  ada.ok("room.options", {{"options", ada.at("/options")}});
  EXPECT_EQ(ada.at("/ranked"), true);
}

TEST_F(Parimpar, ALockedLevelCannotBeChanged) {
  const Json rules = {{"tenses", {"impf"}}};
  EXPECT_EQ(ada.outcome("level.lock", {{"level", 3}}), "no_such_level");
  save(3, rules);
  EXPECT_EQ(ada.ok("level.lock", {{"level", 3}}).at("levels").at(2).at("locked"), true);
  crash();
  ada.reconnect();
  EXPECT_EQ(save(3, rules), "locked");
  EXPECT_EQ(ada.outcome("level.reset", {{"level", 3}}), "locked");
  break_storage();
  EXPECT_EQ(ada.outcome("level.lock", {{"level", 3}, {"locked", false}}), "storage_failed");
  mend_storage();
  wait(10s);
  EXPECT_EQ(save(3, rules), "locked");
  ada.ok("level.lock", {{"level", 3}, {"locked", false}});
  EXPECT_EQ(ada.ok("level.reset", {{"level", 3}}).at("levels").at(2).at("rules").at("name"), "Level 3");
}

TEST_F(Parimpar, ALevelThatCannotBeDealtIsRefusedWhenItIsSaved) {
  const auto refusal = [this](const Json& rules) {
    return ada.request("level.save", {{"level", 8}, {"rules", rules}}).value("message", "");
  };
  EXPECT_THAT(refusal({{"tenses", {"fut"}}, {"moods", {"subj"}}}), HasSubstr("The future has no subjunctive"));
  EXPECT_THAT(refusal({{"tenses", {"fut"}}, {"moods", {"ind", "subj"}}}), HasSubstr("drop that mood"));
  EXPECT_THAT(refusal({{"tenses", {"pres"}}, {"deponents", true}}), HasSubstr("Deponents count as passive"));
  EXPECT_THAT(refusal({{"tenses", Json::array()}}), HasSubstr("one or more of pres"));
  EXPECT_THAT(refusal({{"tenses", {"pres"}}, {"name", "a\x1B"}}), HasSubstr("control characters"));
  EXPECT_EQ(ada.ok("level.list").at("levels").at(7).at("own"), false);
}

}  // namespace
}  // namespace ludus::test
