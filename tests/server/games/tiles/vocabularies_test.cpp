#include "tests/server/support/latin_table.hpp"

namespace ludus::test {
namespace {

// None of them is built in.
constexpr const char* own_nouns =
    "taeda -ae f: torch\nhircus -ī m: goat\nscrīnium -ī n: box\ncarbō -ōnis m: coal\nvitis -is f: vine\n";
constexpr const char* own_adjectives =
    "rōscidus -a -um: dewy\nhilaris -e: merry\nalbidus -a -um\nrapāx -ācis: greedy\n";
constexpr const char* own_verbs =
    "lībō (1)\nsānō (1)\ngustō (1)\ncumulō (1)\npoliō (4)\nscalpō -ere scalpsī scalptum\n";

class Vocabularies : public LatinTable {
 protected:
  HttpResult put(const std::string& name, const std::string& text) {
    return as_admin("PUT", "vocabularies/" + name, text);
  }
  Json names() { return get("/api/v1/vocabularies").json().at("vocabularies"); }

  const std::string whole_list = std::string(own_nouns) + own_adjectives + own_verbs;
};

TEST_F(Vocabularies, AreStoredReportedExportedAndRemovedByName) {
  const std::string text = "Stage 4\n" + whole_list + "xyzzy\n";
  const Json report = put("Year%208%2F%C3%84+", text).json();
  EXPECT_EQ(report.at("name"), "Year 8/Ä+");
  EXPECT_EQ(report.at("words").at(1), (Json{{"line", 3},
                                            {"source", "hircus -ī m: goat"},
                                            {"entry", "hircus, hircī, m."},
                                            {"part", "noun"},
                                            {"inflects", true},
                                            {"meaning", "goat"},
                                            {"chapter", "4"}}));
  EXPECT_EQ(report.at("problems").at(0).at("line"), 17);
  crash();
  EXPECT_EQ(names(), Json::array({{{"name", "Year 8/Ä+"},
                                   {"entries", 15},
                                   {"nouns", 5},
                                   {"adjectives", 4},
                                   {"verbs", 6},
                                   {"macrons", true},
                                   {"chapters", {"4"}}}}));
  EXPECT_EQ(as_admin("GET", "vocabularies/year%208%2F%C3%A4+").json(), report);
  EXPECT_EQ(as_admin("GET", "vocabularies/Year%208%2F%C3%84+/text").body, text);
  EXPECT_EQ(as_admin("DELETE", "vocabularies/Year%208%2F%C3%84+").status, 200);
  crash();
  EXPECT_EQ(as_admin("GET", "vocabularies/Year%208%2F%C3%84+").status, 404);
}

TEST_F(Vocabularies, ABadUploadLeavesTheOldListAsItWas) {
  put("a", own_nouns);
  EXPECT_THAT(to_text(put("a", "xyzzy\n").json().at("problems")), HasSubstr("Give a dictionary entry"));
  for (const char* text : {"", "xyzzy", "PK\3\4"}) EXPECT_EQ(put("a", text).status, 400) << text;
  for (const std::string& name : {std::string("%1B"), std::string("%FF"), std::string("%2"), std::string(41, 'a')}) {
    EXPECT_EQ(put(name, own_verbs).status, 400) << name;
  }
  break_storage();
  EXPECT_EQ(put("a", own_verbs).status, 503);
  mend_storage();
  wait(10s);
  EXPECT_EQ(as_admin("GET", "vocabularies/a/text").body, own_nouns);
  EXPECT_EQ(names().size(), 1U);
}

TEST_F(Vocabularies, BothGamesCanBeClearedWithThemEvenAfterTheyAreRemoved) {
  for (const char* id : {"dracones", "parimpar"}) {
    game_id = id;
    put("Own", whole_list);
    game({&ada}, {{"vocabulary", "own"}});
    EXPECT_EQ(ada.at("/ranked"), false);
    as_admin("DELETE", "vocabularies/own");
    crash();
    ada.reconnect();
    const Json hint = act(ada, {{"type", "hint"}, {"tile", ada.at("/state/tiles").back().at("id")}}).at("tiles").at(0);
    for (const Json& word : hint.at("words")) EXPECT_THAT(whole_list, HasSubstr(word.value("entry", "").substr(0, 4)));
    clear(ada);
    EXPECT_THAT(ada.request("room.again").value("message", ""), HasSubstr("no vocabulary \"own\""));
  }
}

TEST_F(Vocabularies, AListThatIsTooSmallSaysWhatItLacks) {
  const auto lacks = [this](const std::string& text) { return to_text(put("a", text).json().at("lacks")); };
  EXPECT_THAT(lacks(own_nouns),
              testing::AllOf(HasSubstr("Dracones: Adjectives are added: bonus"), HasSubstr("it has no verbs")));
  EXPECT_THAT(lacks(std::string("taeda -ae f\n") + own_adjectives), HasSubstr("the deal has only 18 tiles"));
  EXPECT_THAT(
      lacks("lībō (1)\nsānō (1)"),
      testing::AllOf(HasSubstr("it has no nouns"), HasSubstr("Parimpar, levels 1 and 2: Some spellings are on")));
  EXPECT_THAT(lacks("scalpō, scalpere"), HasSubstr("The verbs give no perfect"));
  game_id = "parimpar";
  EXPECT_THAT(refusal_of({{"vocabulary", "a"}, {"level", 5}}), HasSubstr("no verb has these forms"));
  EXPECT_THAT(lacks(whole_list), HasSubstr("Write [passive] after"));
  game({&ada}, {{"vocabulary", "a"}, {"level", 6}});
  EXPECT_EQ(ada.at("/state/adjustments"), Json::array({"The verbs give no passive, so the level is narrower."}));
  EXPECT_EQ(ada.at("/state/level/value"), 50) << "passives that are not dealt pay nothing";
  EXPECT_EQ(lacks(whole_list + "amō\n"), "[]");
}

TEST_F(Vocabularies, ABeginnersListIsDealtThoughItsPairsRhyme) {
  const Json report = put("a", "puella\nvia\nporta\nservus\nequus\nbellum\nbonus\nlongus\nparvus\n").json();
  EXPECT_THAT(to_text(report.at("lacks")), HasSubstr("more than half of its pairs may rhyme"));
  game_id = "dracones";
  game({&ada}, {{"vocabulary", "a"}});
  EXPECT_EQ(ada.at("/state/macrons"), false);
  clear(ada);
}

TEST_F(Vocabularies, BuiltInReadingsCountBesideTheListsOwn) {
  put("a", "amō, amāre [no passive]\nlībō (1)\n");
  game_id = "parimpar";
  Json tiles;
  for (const char* text : {"amātur", "lībātur", "regitur"}) tiles.push_back({{"text", text}, {"colour", "red"}});
  game({&ada}, {{"vocabulary", "a"}, {"tiles", tiles}});
  EXPECT_EQ(verdict(take(ada, "amātur,lībātur,regitur")), "right 70");
}

}  // namespace
}  // namespace ludus::test
