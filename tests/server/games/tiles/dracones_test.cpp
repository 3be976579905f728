#include "server/games/catalogue.hpp"
#include "tests/server/support/latin_table.hpp"

namespace ludus::test {
namespace {

class Dracones : public LatinTable {
 protected:
  Dracones() { game_id = "dracones"; }

  static Json tile(std::string_view text, std::string_view kind, int x, int y = 0, int z = 0) {
    return {{"text", text}, {"kind", kind}, {"x", x}, {"y", y}, {"z", z}};
  }

  // All in one row, and so all free.
  static Json row(std::string_view nouns, std::string_view adjectives, Json options = Json::object()) {
    Json& tiles = options["tiles"];
    for (const std::string_view text : split(nouns, ','))
      tiles.push_back(tile(text, "noun", 2 * static_cast<int>(tiles.size())));
    for (const std::string_view text : split(adjectives, ','))
      tiles.push_back(tile(text, "adjective", 2 * static_cast<int>(tiles.size())));
    return options;
  }

  std::string judged(const std::string& noun, const std::string& adjective, const Json& options = Json::object()) {
    game({&ada}, row(noun, adjective, options));
    const std::string result = verdict(take(ada, noun + "," + adjective));
    ada.ok("room.leave");
    return result;
  }

  std::string claimed(const Json& options) {
    game({&ada}, options);
    const std::string result = verdict(claim(ada));
    ada.ok("room.leave");
    return result;
  }

  std::string free_texts() const {
    std::string texts;
    for (const Json& one : ada.at("/state/tiles")) texts += one.at("free") == true ? one.value("text", "") + " " : "";
    return texts;
  }
};

TEST_F(Dracones, APerfectInstantGameScores2740AndEntersTheTopTen) {
  game({&ada});
  EXPECT_EQ(ada.at("/state/tiles").size(), 68U);
  EXPECT_EQ(ada.at("/ranked"), true);
  clear(ada);
  EXPECT_EQ(ada.at("/results/0/score"), 2740);
  EXPECT_EQ(ada.at("/results/0/board_rank"), 1);
  EXPECT_EQ(ada.at("/state/players/0/status"), "cleared");
  EXPECT_EQ(leaders("dracones").at(0).at("score"), 2740);
}

TEST_F(Dracones, AnyReadingThatAgreesIsRight) {
  EXPECT_EQ(judged("dracō", "perīculōsus"), "right 80");
  EXPECT_EQ(judged("nauta", "bonus"), "right 80");
  EXPECT_EQ(judged("nauta", "bona"), "wrong -20");
  EXPECT_EQ(judged("puellae", "fortēs"), "right 80");
  EXPECT_EQ(judged("puellae", "fortī"), "right 80");
  EXPECT_EQ(judged("cīvis", "bona"), "right 80");
  EXPECT_EQ(judged("rēx", "bone"), "right 80") << "a vocative, which is outside the level";
  EXPECT_EQ(judged("urbīs", "bonās"), "right 80");
  EXPECT_EQ(judged("puella", "fortī"), "wrong -20");
  EXPECT_EQ(judged("puella", "forti", {{"macrons", false}}), "right 80");
}

TEST_F(Dracones, AWrongPairIsExplainedAndListedAtTheEnd) {
  game({&ada}, row("puellae", "bonōrum"));
  wait(7s);
  const Json reply = take(ada, "puellae,bonōrum");
  EXPECT_EQ(reply.at("penalty"), 20);
  EXPECT_EQ(reply.at("fails"), Json({"number", "gender"}));
  EXPECT_EQ(reply.at("explanation"),
            "puellae: genitive or dative singular feminine; nominative or vocative plural feminine (puella, puellae, "
            "f.: girl)\n"
            "bonōrum: genitive plural masculine or neuter (bonus, bona, bonum: good)\n"
            "They differ in number and gender, even with puellae as genitive singular feminine and bonōrum as genitive "
            "plural masculine.");
  EXPECT_EQ(ada.at("/state/score"), -21);
  EXPECT_FALSE(ada.at("/state").contains("mistakes"));
  EXPECT_EQ(verdict(claim(ada)), "right 0");
  EXPECT_EQ(ada.at("/results/0/outcome"), "finished");
  EXPECT_EQ(ada.at("/state/mistakes/0/explanation"), reply.at("explanation"));
  EXPECT_THAT(ada.ok("game.transcript").value("text", ""),
              HasSubstr("At 0:07, a wrong match cost 20.\n    puellae: genitive"));
  EXPECT_EQ(ada.ok("game.review").at("review").at("fails"), (Json{{"gender", 1}, {"number", 1}}));
}

TEST_F(Dracones, AFreeTileHasNothingOnItAndItsNorthOrSouthSideOpen) {
  game({&ada}, {{"tiles",
                 {tile("rēx", "noun", 1, 0), tile("rēgem", "noun", 2, 1), tile("bonus", "adjective", 3, 2),
                  tile("rēge", "noun", 4, 1), tile("rēgī", "noun", 8, 1), tile("bonum", "adjective", 9, 1, 2)}}});
  EXPECT_EQ(free_texts(), "rēx rēge bonus bonum ") << "half a tile blocks, and east and west do not";
  EXPECT_EQ(ada.at("/state/tiles/3"),
            (Json{{"id", 3}, {"x", 8}, {"y", 1}, {"z", 0}, {"free", false}, {"text", nullptr}, {"kind", nullptr}}));
  EXPECT_EQ(verdict(take(ada, "rēgem,bonum")), "not_free");
  EXPECT_EQ(verdict(take(ada, "rēx,bonus")), "right 80");
  EXPECT_EQ(verdict(take(ada, "rēgem,bonum")), "right 80");
  EXPECT_EQ(free_texts(), "rēge rēgī ");
}

TEST_F(Dracones, RefusalsComeInOrderCostNothingAndGiveNothingAway) {
  game({&ada}, {{"tiles",
                 {tile("rēx", "noun", 0), tile("puella", "noun", 2), tile("dracō", "noun", 4),
                  tile("PRAEMIUM", "praemium", 6), tile("praemium", "praemium", 4, 0, 1)}}});
  const auto match = [this](const Json& tiles) { return verdict(act(ada, {{"type", "match"}, {"tiles", tiles}})); };
  EXPECT_EQ(match({0, 0}), "bad_request");
  EXPECT_EQ(match({0, 1, 3}), "bad_request");
  EXPECT_EQ(match({0, nullptr}), "bad_request");
  for (const Json& missing : {Json(5), Json(-1), Json(1.5), Json("x"), Json(UINT64_MAX)})
    EXPECT_EQ(match({2, missing}), "no_such_tile");
  EXPECT_EQ(match({0, 2}), "not_free");
  EXPECT_EQ(match({0, 1}), "not_a_pair");
  EXPECT_EQ(match({0, 3}), "not_a_pair");
  EXPECT_EQ(verdict(act(ada, {{"type", "hint"}, {"tile", 2}})), "not_free");
  EXPECT_EQ(ada.at("/state/score"), 0);
  EXPECT_THAT(to_text(ada.received), testing::Not(HasSubstr("dracō")));
  EXPECT_EQ(verdict(claim(ada)), "wrong -5") << "PRAEMIUM counts";
  EXPECT_EQ(match({3, 4}), "right 100");
  EXPECT_EQ(match({3, 0}), "no_such_tile");
}

TEST_F(Dracones, AHintGivesEntryMeaningAndAllReadings) {
  game({&ada}, row("mala", "bona", {{"macrons", false}}));
  const Json reply = act(ada, {{"type", "hint"}, {"tile", id_of(ada, "mala")}});
  EXPECT_EQ(reply.at("penalty"), 3);
  EXPECT_EQ(ada.at("/state/score"), -3);
  const Json& words = reply.at("tiles").at(0).at("words");
  ASSERT_EQ(words.size(), 2U) << "an evil and an apple, but no adjective";
  EXPECT_EQ(words.at(0).at("readings"), Json({"nom.pl.n", "acc.pl.n", "voc.pl.n"}));
  EXPECT_THAT(reply.value("explanation", ""), HasSubstr("mālum, mālī, n.: apple"));
}

TEST_F(Dracones, NoMoreMatchesIsWrongOnlyForAMatchInsideTheLevel) {
  EXPECT_EQ(claimed(row("puellae", "fortī")), "wrong -5");
  EXPECT_EQ(claimed(row("puellae", "fortī", {{"cases", {"nom", "acc"}}})), "right 0");
  EXPECT_EQ(claimed(row("puellae", "fortī", {{"declensions", {1, 2}}})), "right 0");
  EXPECT_EQ(claimed(row("rēx", "bone")), "right 0");
  EXPECT_EQ(claimed(row("rēx", "bone", {{"cases", {"voc"}}})), "wrong -5");
  EXPECT_EQ(claimed(row("cīvis", "bona")), "wrong -5");
  EXPECT_EQ(claimed(row("urbes", "fortis", {{"macrons", false}})), "right 0") << "fortīs for fortēs need not be seen";
}

TEST_F(Dracones, AWrongClaimShowsTheMatchOnlyAtTheEnd) {
  game({&ada}, row("rēgis", "bonī"));
  EXPECT_THAT(to_text(claim(ada)), testing::Not(HasSubstr("rēgis")));
  ada.quit();
  EXPECT_THAT(ada.at("/state/mistakes/0/verdict").get<std::string>(),
              HasSubstr("rēgis (genitive singular masculine) and bonī"));
  EXPECT_EQ(ada.at("/results/0/outcome"), "gave_up");
}

TEST_F(Dracones, GivingUpShowsNoMatchWhileOthersRace) {
  game({&ada, &ben}, row("rēgis", "bonī"));
  claim(ada);
  ada.quit();
  EXPECT_EQ(ada.at("/state/mistakes"), Json::array());
  take(ben, "rēgis,bonī");
  EXPECT_EQ(ada.at("/state/mistakes/0/action"), "no_more");
}

TEST_F(Dracones, RacersHaveCopiesOfOneDealAndSpectatorsOnlyStandings) {
  const std::string code = game({&ada, &ben}, row("rēx,puella", "bonus,bona", {{"seconds", 60}}));
  cy.ok("room.join", {{"room", code}, {"watch", true}});
  wait(14'999ms);
  take(ada, "rēx,bonus");
  EXPECT_EQ(ben.at("/state/tiles").size(), 4U);
  EXPECT_EQ(cy.at("/state/players/0"),
            (Json{{"score", 78}, {"points", 80}, {"tiles_left", 2}, {"late_ms", 0}, {"status", "playing"}}));
  take(ada, "puella,bona");
  EXPECT_EQ(ben.at("/results/0/score"), 158);
  wait(2min);
  EXPECT_EQ(cy.at("/state/players/1/status"), "time_up");
  EXPECT_EQ(cy.at("/results/1/score"), -12);
  cy.received.pop_back();
  EXPECT_THAT(to_text(cy.received), testing::Not(HasSubstr("puella")));
}

TEST_F(Dracones, APauseHidesTheWordsAndCostsNothing) {
  game({&ada}, row("rēx", "bonus"));
  ada.ok("room.pause");
  EXPECT_EQ(ada.at("/state/tiles/0/text"), nullptr);
  wait(10min);
  ada.ok("room.resume");
  take(ada, "rēx,bonus");
  EXPECT_EQ(ada.at("/results/0/score"), 80);
}

TEST_F(Dracones, OnlyTheDefaultOptionsAreRanked) {
  for (const Json& options :
       {Json{{"layout", "small"}}, Json{{"cases", {"nom"}}}, Json{{"declensions", {3}}}, Json{{"macrons", false}},
        Json{{"seconds", 600}}, Json{{"seed", 1}}, row("rēx", "bonus")}) {
    lobby({&ada}, options);
    EXPECT_EQ(ada.at("/ranked"), false) << to_text(options);
  }
  lobby({&ada}, {{"cases", {"abl", "acc", "dat", "gen", "nom", "nom"}}, {"layout", "standard"}});
  EXPECT_EQ(ada.at("/ranked"), true);
}

TEST_F(Dracones, ASeedRepeatsADealAndARematchDoesNot) {
  game({&ada}, {{"seed", 7}, {"layout", "small"}});
  game({&ben}, {{"seed", 7}, {"layout", "small"}});
  EXPECT_EQ(ada.at("/state/tiles"), ben.at("/state/tiles"));
  ada.quit();
  ada.ok("room.again");
  EXPECT_NE(ada.at("/state/tiles"), ben.at("/state/tiles"));
}

TEST_F(Dracones, BadOptionsSayWhatIsWrong) {
  EXPECT_THAT(refusal_of({{"cases", Json::array()}}), HasSubstr("one or more of nom, gen"));
  EXPECT_THAT(refusal_of({{"declensions", {6}}}), HasSubstr("1, 2, 3, 4, 5"));
  EXPECT_THAT(refusal_of({{"modifiers", {"adverbs"}}}), HasSubstr("participles"));
  EXPECT_THAT(refusal_of({{"vocabulary", "none"}}), HasSubstr("no vocabulary \"none\""));
  EXPECT_THAT(refusal_of(row("armum", "bonum")), HasSubstr("No noun in the vocabulary has the form \"armum\""));
  EXPECT_THAT(refusal_of(row("draco", "perīculōsus")), HasSubstr("Is it \"dracō\"?"));
  EXPECT_THAT(refusal_of({{"tiles", {tile("rēx", "noun", 0), tile("rēx", "noun", 1)}}}),
              HasSubstr("two tiles in one place"));
  EXPECT_THAT(refusal_of({{"tiles", {tile("rēx", "noun", 0, 0, 4)}}}), HasSubstr("0 to 3"));
  EXPECT_THAT(refusal_of({{"tiles", {7}}}), HasSubstr("list of objects"));
}

TEST_F(Dracones, AFixedDealTypedWithoutMacronsIsPlayedWithoutThem) {
  game({&ada}, row("DRACO,puella", "PERICULOSUS,forti"));
  EXPECT_EQ(ada.at("/state/macrons"), false);
  EXPECT_EQ(verdict(take(ada, "draco,periculosus")), "right 80");
  EXPECT_EQ(verdict(take(ada, "puella,forti")), "right 80");
}

TEST_F(Dracones, PaidHintsSurviveARestartAndAreHiddenByAPause) {
  game({&ada, &ben}, row("rēx,puella", "bonus"));
  Json reply = act(ada, {{"type", "hint"}, {"tile", id_of(ada, "puella")}});
  act(ada, {{"type", "hint"}, {"tile", id_of(ada, "puella")}});
  reply.erase("type");
  reply.erase("id");
  EXPECT_EQ(ada.at("/state/hints"), Json::array({reply}));
  EXPECT_EQ(ben.at("/state/hints"), Json::array());
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.at("/state/hints"), Json::array({reply}));
  ada.ok("room.pause");
  EXPECT_THAT(to_text(ada.view), testing::Not(HasSubstr("puella")));
}

TEST_F(Dracones, TheOriginalsWordsAreInTheVocabulary) {
  EXPECT_EQ(judged("nūminis", "bonī"), "right 80");
  EXPECT_EQ(judged("initiō", "fortī"), "right 80");
}

TEST(DraconesDeal, TheNounPraemiumIsNotDealt) {
  const games::GameType& type = games::game_named("dracones");
  const games::Library& library = games::Library::built_in();
  // With so few forms to choose from, it would be in many of these deals.
  for (int seed = 0; seed < 12; ++seed) {
    const games::Options options =
        type.checked(type.read({{"seed", seed}, {"declensions", {2}}, {"cases", {"nom"}}}), library);
    EXPECT_THAT(games::journal_text({type.preparation(options, library)()}),
                testing::Not(HasSubstr("praemium, praemiī")))
        << seed;
  }
}

TEST_F(Dracones, ADealThatWouldBeTooLargeToStoreIsRefused) {
  std::string list;
  for (char letter = 'a'; letter <= 'z'; ++letter)
    list += "rēx, rēg" + std::string(1, letter) + "lis, m.: " + std::string(150, letter) + "\n";
  ASSERT_EQ(as_admin("PUT", "vocabularies/Kings", list).status, 200);
  Json options = {{"vocabulary", "Kings"}};
  for (int place = 0; place < 144; ++place) options["tiles"].push_back(tile("rēx", "noun", place % 30 * 2, place / 30));
  lobby({&ada}, options);
  EXPECT_THAT(ada.request("room.start").value("message", ""),
              HasSubstr("more entries and meanings than a game can hold"));
}

}  // namespace
}  // namespace ludus::test
