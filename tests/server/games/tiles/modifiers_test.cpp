#include <set>

#include "common/latin/topic.hpp"
#include "tests/server/games/tiles/dealt_tiles.hpp"
#include "tests/server/support/latin_table.hpp"

namespace ludus::test {
namespace {

// How many modifiers of some deals are first read as each kind.
std::map<std::string, int> kinds_dealt(const Json& options, uint64_t deals, std::set<std::string>* texts = nullptr) {
  std::map<std::string, int> counts;
  for (uint64_t seed = 0; seed < deals; ++seed) {
    const Json tiles = deal_of("dracones", options, seed).at("tiles");
    EXPECT_TRUE(can_be_cleared(tiles)) << "seed " << seed;
    for (const Json& tile : tiles) {
      if (tile.at("kind") != "adjective") continue;
      const latin::Slot first = latin::slot_of(tile.at("inside").at(0).get<std::string>());
      ++counts[latin::column_of(first, tile.at("words").at(0).at(3).get<std::string>())];
      if (texts) texts->insert(tile.value("text", ""));
    }
  }
  return counts;
}

TEST(Modifiers, AClassThatHasMetThemAllGetsAMix) {
  constexpr int deals = 5;
  std::map<std::string, int> counts = kinds_dealt({{"syllabus", Json::parse(all_latin)}}, deals);
  for (const char* kind : {"ptc", "gdv", "pron", "comp", "superl"}) {
    EXPECT_GE(counts[kind], 2 * deals) << kind;
    EXPECT_LE(counts[kind], 12 * deals) << kind;
  }
  EXPECT_GE(counts["adj12"] + counts["adj3"], 7 * deals);
}

TEST(Modifiers, AreDealtWhenAskedForAndUnrankTheGame) {
  const Json options = {{"modifiers", Json::array({"participles", "pronouns"})}};
  std::map<std::string, int> counts = kinds_dealt(options, 3);
  EXPECT_GT(counts["pron"], 20);
  EXPECT_EQ(counts["ptc"] + counts["pron"], 3 * 33);
  EXPECT_TRUE(games::game_named("dracones").read(options).why_unranked());
}

TEST(Modifiers, APronounThatStandsAloneIsNotDealt) {
  std::set<std::string> texts;
  kinds_dealt(Json::parse(R"({"modifiers": ["pronouns"], "syllabus": {"pronouns": true, "cases": ["nom", "acc"]}})"),
              10, &texts);
  EXPECT_THAT(texts, testing::IsSupersetOf({"hoc", "illud", "quod"}));
  for (const char* text : {"ego", "mē", "sē", "quis", "quid", "aliquid", "quiddam", "quidque", "quicquam", "nēmō"}) {
    EXPECT_FALSE(texts.contains(text)) << text;
  }
}

TEST(Modifiers, ADegreeWithAnEntryOfItsOwnWaitsForItsPlaceInTheSyllabus) {
  std::set<std::string> texts;
  kinds_dealt(Json::parse(R"({"syllabus": {"cases": ["gen"], "numbers": ["sg"]}})"), 10, &texts);
  EXPECT_THAT(texts, testing::Each(testing::Not(testing::ContainsRegex("iōris$|issim|errim"))));
}

TEST(Modifiers, WeakOnesCanBePractised) {
  const std::vector<std::string> weak{"noun:abl/ptc", "noun:gen/pron", "noun:gen/comp"};
  const std::vector<Json> played{{{"modifiers", Json::array({"adjectives", "participles", "pronouns"})}}};
  const Json aimed = games::game_named("dracones").aimed_at(Json::object(), weak, played);
  EXPECT_EQ(aimed.at("focus"), Json::array({"abl/ptc", "gen/pron"}));
  const Json tiles = deal_of("dracones", aimed).at("tiles");
  EXPECT_GE(std::ranges::count_if(tiles,
                                  [](const Json& tile) {
                                    const std::string tags = to_text(tile.at("inside"));
                                    return tags.find("ptc") != std::string::npos &&
                                           tags.find("abl") != std::string::npos;
                                  }),
            8);
}

// The release dealt the finite verbs and the plain cases of its own words, and nothing else.
TEST(RankedDeals, HaveOnlyTheRankedWordsAndTheFormsOfTheRelease) {
  const latin::Lexicon& lexicon = latin::Lexicon::built_in();
  const auto is_ranked = [&lexicon](const latin::Reading& one) {
    const bool is_plain = one.slot == one.slot.agreement() && one.slot.grammatical_case < latin::Case::vocative;
    return std::ranges::count(latin::ranked_places(), lexicon.place_of(*one.word)) > 0 &&
           one.use == latin::Use::dealt && (is_plain || one.slot.is_conjugated());
  };
  for (uint64_t seed = 0; seed < 28; ++seed) {
    for (const Json& deal :
         {deal_of("dracones", Json::object(), seed), deal_of("parimpar", {{"level", 1 + seed % 7}}, seed)}) {
      EXPECT_FALSE(deal.contains("adjustments"));
      for (const Json& tile : deal.at("tiles")) {
        if (tile.value("kind", "") == "praemium") continue;
        EXPECT_TRUE(std::ranges::any_of(lexicon.readings_of(tile.value("text", ""), latin::Match::exact), is_ranked))
            << tile;
      }
    }
  }
}

class NewForms : public LatinTable {
 protected:
  // These give the whole reply.
  Json judged(const std::string& noun, const std::string& modifier) {
    game_id = "dracones";
    game({&ada}, {{"tiles",
                   {{{"text", noun}, {"kind", "noun"}, {"x", 0}, {"y", 0}, {"z", 0}},
                    {{"text", modifier}, {"kind", "adjective"}, {"x", 2}, {"y", 0}, {"z", 0}}}}});
    Json reply = take(ada, noun + "," + modifier);
    ada.ok("room.leave");
    return reply;
  }

  Json grouped(const std::string& texts) {
    game_id = "parimpar";
    Json tiles;
    for (const std::string_view text : split(texts, ',')) tiles.push_back({{"text", text}, {"colour", "red"}});
    game({&ada}, {{"tiles", tiles}});
    hint = act(ada, {{"type", "hint"}, {"tile", 0}}).value("explanation", "");
    Json reply = take(ada, texts);
    ada.ok("room.leave");
    return reply;
  }

  std::string hint;
};

TEST_F(NewForms, WhateverAgreesWithANounIsRightInAnyGame) {
  for (const char* modifier : {"amantis", "amātī", "amātūrī", "amandī", "huius", "fortiōris", "optimī", "ūnīus"}) {
    EXPECT_EQ(judged("rēgis", modifier).at("explanation"), "Both are genitive singular masculine.") << modifier;
  }
  EXPECT_EQ(verdict(judged("reī pūblicae", "huius")), "right 80");
  EXPECT_EQ(verdict(judged("aenēān", "hunc")), "right 80");
  const Json wrong = judged("rēgis", "amātam");
  EXPECT_EQ(wrong.at("fails"), Json::array({"case", "gender"}));
  EXPECT_THAT(wrong.value("explanation", ""), HasSubstr("participle"));
}

TEST_F(NewForms, ALocativeAgreesWithTheCaseThatItLooksLike) {
  EXPECT_EQ(verdict(judged("domī", "meae")), "right 80");
  EXPECT_EQ(verdict(judged("rūrī", "magnō")), "right 80");
  EXPECT_EQ(verdict(judged("rūrī", "magnī")), "wrong -20");
  const Json wrong = judged("rōmae", "magnā");
  EXPECT_EQ(verdict(wrong), "wrong -20");
  EXPECT_THAT(wrong.value("explanation", ""), HasSubstr("locative"));
}

TEST_F(NewForms, AHintShowsEveryReadingOfAVerbAndAGroupUsesTheWholeOnes) {
  EXPECT_EQ(verdict(grouped("amāre,amor,amātur")), "right 70");
  EXPECT_THAT(hint, testing::AllOf(HasSubstr("infinitive"), HasSubstr("imperative"), HasSubstr("indicative")));
  EXPECT_EQ(verdict(grouped("rege,amā,audī")), "right 70");
  EXPECT_EQ(grouped("rege,amās,audīs").at("fails"), Json::array({"mood"}));
  EXPECT_EQ(verdict(grouped("esse,amāre,regere")), "right 70") << "esse can be nothing but an infinitive";
  EXPECT_EQ(verdict(grouped("esse,amem,regit")), "wrong -20");
}

TEST_F(NewForms, TheLargestFixedDealHoldsThemWithAllTheirReadings) {
  Json tiles;
  for (int place = 0; place < 144; ++place) {
    const bool is_noun = place % 2 == 0;
    tiles.push_back({{"text", is_noun ? "res" : "victis"},
                     {"kind", is_noun ? "noun" : "adjective"},
                     {"x", place % 12 * 2},
                     {"y", place / 12},
                     {"z", 0}});
  }
  EXPECT_EQ(deal_of("dracones", {{"tiles", tiles}}).at("tiles").size(), 144U);
}

}  // namespace
}  // namespace ludus::test
