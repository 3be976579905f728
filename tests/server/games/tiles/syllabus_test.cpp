#include <iostream>
#include <set>

#include "common/latin/built_in.hpp"
#include "common/latin/lexicon.hpp"
#include "common/latin/spelling.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/latin_options.hpp"
#include "tests/server/games/tiles/dealt_tiles.hpp"
#include "tests/server/support/latin_table.hpp"

namespace ludus::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Not;

constexpr const char* week_three = R"({"cases": ["nom", "acc"], "numbers": ["sg"], "declensions": [1, 2]})";
constexpr const char* six_nouns = "puella via nauta servus equus bellum";
constexpr const char* five_verbs = "amō portō videō habeō regō";

Json under(const char* syllabus, const char* options = "{}") {
  Json all = Json::parse(options);
  all["syllabus"] = Json::parse(syllabus);
  return all;
}

// Whether a class has met some reading of a text, by the lexicon alone.
bool is_met(const Json& tile, const latin::Syllabus& syllabus) {
  return std::ranges::any_of(latin::Lexicon::built_in().readings_of(tile.value("text", ""), latin::Match::exact),
                             [&](const latin::Reading& one) { return syllabus.has(*one.word, one.slot); });
}

TEST(TileSyllabus, NothingElseIsDealtAndEveryDealCanBeCleared) {
  for (const char* grammar :
       {week_three, R"({"cases": ["gen", "voc"], "declensions": [1], "persons": [3], "conjugations": ["2"]})",
        R"({"numbers": ["pl"], "declensions": [3], "tenses": ["impf", "plup"], "moods": ["subj"], "voices": ["pass"]})",
        R"({"persons": [1, 2], "deponents": true})", all_latin}) {
    const latin::Syllabus syllabus = games::syllabus_table().read(Json::parse(grammar));
    for (const char* game : {"dracones", "parimpar"}) {
      for (uint64_t seed = 0; seed < 3; ++seed) {
        const Json tiles = deal_of(game, under(grammar), seed).at("tiles");
        for (const Json& tile : tiles) {
          EXPECT_TRUE(tile.value("kind", "") == "praemium" || is_met(tile, syllabus)) << tile << " under " << grammar;
        }
        EXPECT_TRUE(can_be_cleared(tiles)) << game << " under " << grammar;
      }
    }
  }
}

TEST(TileSyllabus, OptionsThatAreLeftOutMeanAllOfItAndGivenOnesNarrowIt) {
  const games::GameType& dracones = games::game_named("dracones");
  const games::Options all = dracones.read(under(R"({"cases": ["nom", "voc", "loc"], "declensions": [1, 2]})"));
  EXPECT_EQ(all.json().at("cases"), Json::array({"nom", "voc"}));
  EXPECT_THAT(dracones.phrases(all), Not(Contains(HasSubstr("cases"))));
  EXPECT_EQ(dracones.read(all.json()), all);
  EXPECT_EQ(dracones.read(under(week_three, R"({"cases": ["acc", "gen"]})")).json().at("cases"), Json::array({"acc"}));

  const char* verbs = R"({"tenses": ["pres", "impf", "perf"], "moods": ["ind", "inf"], "numbers": ["sg"]})";
  EXPECT_EQ(deal_of("parimpar", under(verbs)).at("level"), Json::parse(R"({
      "name": "Syllabus", "value": 50, "tenses": ["pres", "impf", "perf"], "moods": ["ind"], "voices": ["act"],
      "conjugations": ["1", "2", "3", "3io", "4", "irregular"], "deponents": false, "numbers": ["sg"]})"));
  const Json narrowed = deal_of("parimpar", under(verbs, R"({"level": 6})")).at("level");
  EXPECT_EQ(narrowed.at("tenses"), Json::array({"pres", "impf"}));
  EXPECT_EQ(narrowed.at("value"), 30);
}

TEST(TileSyllabus, WhatCannotBeAGameIsRefusedWithItsCause) {
  const auto refusal = [](const char* game, const Json& options, const char* headwords = "") -> std::string {
    try {
      deal_of(game, options, 0, headwords);
      return "dealt";
    } catch (const Refusal& refused) {
      return refused.what();
    }
  };
  EXPECT_THAT(refusal("dracones", under(R"({"cases": []})")), HasSubstr("has met no nouns yet"));
  EXPECT_THAT(refusal("parimpar", under(R"({"moods": ["inf"]})")), HasSubstr("needs the indicative or"));
  EXPECT_THAT(refusal("dracones", under(week_three, R"({"cases": ["gen"]})")), HasSubstr("none of the cases"));
  EXPECT_THAT(refusal("parimpar", under(week_three, R"({"level": 5})")), HasSubstr("none of the tenses"));
  EXPECT_THAT(refusal("parimpar", under(R"({"persons": [3], "numbers": ["sg"]})")), HasSubstr("only the colours"));
  EXPECT_THAT(refusal("dracones", under(week_three), five_verbs), HasSubstr("it has no nouns"));
  EXPECT_THAT(refusal("parimpar", under(week_three), six_nouns), HasSubstr("it has no verbs"));
  EXPECT_THAT(refusal("dracones", under(week_three), "puella"), HasSubstr("needs 4 different noun forms. It has 2"));
  EXPECT_THAT(refusal("dracones", under(week_three), "bellum dōnum templum verbum"),
              HasSubstr("every noun would go with every adjective"));
}

TEST(TileSyllabus, WeakFormsArePractisedOnlyInsideIt) {
  const std::vector<std::string> weak{"noun:gen/1", "noun:voc/2", "noun:acc/2", "verb:fut.act/1", "verb:pres.act/1"};
  const std::vector<Json> played{{{"cases", {"gen"}}, {"vocabulary", "old"}}};
  const Json nouns = games::game_named("dracones").aimed_at(under(week_three), weak, played);
  EXPECT_EQ(nouns, under(week_three, R"({"focus": ["acc/2"]})"));
  const Json verbs = games::game_named("parimpar").aimed_at(under(week_three), weak, {});
  EXPECT_EQ(verbs, under(week_three, R"({"focus": ["pres.act/1"]})"));
  EXPECT_TRUE(can_be_cleared(deal_of("dracones", nouns, 0, six_nouns).at("tiles")));
  EXPECT_TRUE(can_be_cleared(deal_of("parimpar", verbs, 0, five_verbs).at("tiles")));
}

struct Worth {
  double blind_picks_that_fail = 0;
  double pairs_that_rhyme = 0;
  double deals_that_rhymes_could_clear = 0;
};

// Of all the nouns and adjectives of a deal.
Worth worth_of(const Json& tiles) {
  const std::vector<StackedTile> stacked = stacked_tiles(tiles);
  double picks = 0;
  double right = 0;
  double rhyming = 0;
  for (size_t noun = 0; noun < tiles.size(); ++noun) {
    for (size_t other = 0; other < tiles.size() && stacked[noun].is_noun; ++other) {
      if (tiles[other].at("kind") != "adjective") continue;
      ++picks;
      const auto& readings = stacked[noun].readings;
      if (std::ranges::find_first_of(readings, stacked[other].readings) == readings.end()) continue;
      ++right;
      if (latin::rhyme_of(tiles[noun].value("text", "")) == latin::rhyme_of(tiles[other].value("text", ""))) ++rhyming;
    }
  }
  return {1 - right / picks, rhyming / right};
}

// To be cleared by rhymes, a deal needs as many nouns as adjectives with each of them.
bool could_be_cleared_by_rhymes(const Json& tiles) {
  std::map<Json, std::multiset<std::string>> rhymes;
  for (const Json& tile : tiles) rhymes[tile.at("kind")].insert(latin::rhyme_of(tile.value("text", "")));
  return rhymes["noun"] == rhymes["adjective"];
}

Worth expect_playable(const char* headwords, size_t tile_count) {
  constexpr int deals = 20;
  Worth mean;
  double cleared = 0;
  for (uint64_t seed = 0; seed < deals; ++seed) {
    const Json tiles = deal_of("dracones", under(week_three), seed, headwords).at("tiles");
    EXPECT_EQ(tiles.size(), tile_count);
    EXPECT_TRUE(can_be_cleared(tiles)) << headwords << ", seed " << seed;
    const Worth worth = worth_of(tiles);
    mean.blind_picks_that_fail += worth.blind_picks_that_fail / deals;
    mean.pairs_that_rhyme += worth.pairs_that_rhyme / deals;
    if (could_be_cleared_by_rhymes(tiles)) mean.deals_that_rhymes_could_clear += 1.0 / deals;
    if (is_cleared_from_the_top(stacked_tiles(tiles))) cleared += 1.0 / deals;
  }
  std::cout << headwords << ": " << mean.blind_picks_that_fail << " of blind picks fail, " << mean.pairs_that_rhyme
            << " of right pairs rhyme, and a simple player clears " << cleared << "\n";
  EXPECT_GT(cleared, 0.25);
  return mean;
}

TEST(FewWords, SixNounsInTwoCasesMakeDraconesWorthPlaying) {
  const Worth mixed = expect_playable(six_nouns, 36);
  EXPECT_GT(mixed.blind_picks_that_fail, 0.65);
  EXPECT_LT(mixed.pairs_that_rhyme, 0.65);
  EXPECT_EQ(mixed.deals_that_rhymes_could_clear, 0);
  EXPECT_GT(expect_playable("puella via porta aqua silva terra", 36).blind_picks_that_fail, 0.45);
  const Worth twelve =
      expect_playable("puella via porta aqua silva terra servus equus dominus amīcus bellum dōnum", 68);
  EXPECT_EQ(twelve.deals_that_rhymes_could_clear, 0) << "servus miser does not rhyme";
}

TEST(FewWords, FiveVerbsInThePresentSingularMakeParimparWorthPlaying) {
  constexpr int deals = 20;
  double picks = 0;
  double groups = 0;
  int refills_that_are_groups = 0;
  for (uint64_t seed = 0; seed < deals; ++seed) {
    const Json tiles = deal_of("parimpar", under(week_three), seed, five_verbs).at("tiles");
    ASSERT_EQ(tiles.size(), 36U);
    EXPECT_TRUE(can_be_cleared(tiles)) << "seed " << seed;
    const std::vector<VerbTile> verbs = verb_tiles(tiles);
    for (size_t top = 12; top < 36; top += 3)
      refills_that_are_groups += are_a_group(verbs[top], verbs[top + 1], verbs[top + 2]);
    for (size_t one = 0; one < 12; ++one) {
      for (size_t two = 0; two < one; ++two) {
        for (size_t three = 0; three < two; ++three, ++picks)
          groups += are_a_group(verbs[one], verbs[two], verbs[three]);
      }
    }
  }
  std::cout << 1 - groups / picks << " of blind picks fail\n";
  EXPECT_LT(groups / picks, 0.2);
  EXPECT_EQ(refills_that_are_groups, 0);
}

TEST(FewWords, AGameSaysWhatItDid) {
  const auto said = [](const char* game, const Json& options, const char* headwords) {
    return deal_of(game, options, 0, headwords).value("adjustments", Json());
  };
  EXPECT_EQ(said("dracones", under(week_three), six_nouns),
            Json::array({"Adjectives are added: bonus, magnus, parvus, laetus, miser and pulcher.",
                         "The words are few, so the deal has only 36 tiles.", "Some spellings are on several tiles."}));
  EXPECT_THAT(to_text(said("dracones", Json::object(), "rēx urbs corpus")), HasSubstr("fortis and trīstis"));
  EXPECT_THAT(to_text(said("dracones", under(week_three), "puella servus bellum longus novus")),
              Not(HasSubstr("added")));
  EXPECT_EQ(said("parimpar", Json::object(), "amō").at(0), "The words are few, so the deal has only 18 tiles.");
  EXPECT_TRUE(can_be_cleared(deal_of("parimpar", Json::object(), 0, "amō").at("tiles")));
  for (const char* game : {"dracones", "parimpar"}) EXPECT_EQ(said(game, Json::object(), ""), Json());
}

class SyllabusTable : public LatinTable {
 protected:
  void lay(Json options, const char* noun, const char* adjective) {
    game_id = "dracones";
    options["tiles"] = {{{"text", noun}, {"kind", "noun"}, {"x", 0}, {"y", 0}, {"z", 0}},
                        {{"text", adjective}, {"kind", "adjective"}, {"x", 2}, {"y", 0}, {"z", 0}}};
    game({&ada}, options);
  }

  Json summary_of(int tile) {
    return act(ada, {{"type", "hint"}, {"tile", tile}}).at("tiles").at(0).at("words").at(0).at("summary");
  }
};

TEST_F(SyllabusTable, AnyCorrectReadingCountsButNobodyMustFindOneFromOutside) {
  lay(under(week_three), "puellae", "bonae");
  EXPECT_EQ(verdict(take(ada, "puellae,bonae")), "right 80");
  ada.ok("room.leave");
  lay(under(week_three), "puellae", "bonae");
  EXPECT_EQ(verdict(claim(ada)), "right 0");
}

TEST_F(SyllabusTable, KnownReadingsComeFirst) {
  lay(under(R"({"cases": ["nom", "acc"]})"), "puellae", "bonum");
  crash();
  ada.reconnect();
  EXPECT_EQ(summary_of(0),
            "nominative plural feminine; also genitive or dative singular feminine; vocative plural feminine");
}

TEST_F(SyllabusTable, CasesComeInTheChosenOrder) {
  lay({{"case_order", "british"}}, "bellum", "bonī");
  crash();
  ada.reconnect();
  EXPECT_EQ(summary_of(0), "nominative, vocative or accusative singular neuter");
  EXPECT_THAT(take(ada, "bellum,bonī").value("explanation", ""), HasSubstr("nominative, vocative or accusative"));
  const games::GameType& type = games::game_named("dracones");
  EXPECT_THAT(to_text(to_json(type.rules(type.read({{"case_order", "british"}})))),
              AllOf(HasSubstr("nominative, accusative, genitive, dative and ablative."), Not(HasSubstr("count as"))));
}

}  // namespace
}  // namespace ludus::test
