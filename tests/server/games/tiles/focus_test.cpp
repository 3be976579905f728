#include <gmock/gmock.h>

#include <iostream>

#include "protocol/refusal.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/tiles/focus.hpp"
#include "tests/server/games/tiles/dealt_tiles.hpp"
#include "tests/server/support/topics.hpp"

namespace ludus::test {
namespace {

Json checked_options(const char* game, const Json& options) {
  return games::game_named(game).checked(games::game_named(game).read(options), games::Library::built_in()).json();
}

Json tiles_dealt(const char* game, const Json& options, uint64_t seed) {
  return deal_of(game, options, seed).at("tiles");
}

// The code and message of the refusal.
std::string refusal_in(const std::function<Json()>& attempt) {
  try {
    return "accepted " + to_text(attempt());
  } catch (const Refusal& refusal) {
    return refusal.code() + ": " + refusal.what();
  }
}

// How many tiles of a deal, on average, can be read as of one of the topics.
double tiles_in_topics(const char* game, const Json& options, const char* ids, uint64_t deals = 5) {
  const games::tiles::Focus topics = topics_called(ids);
  const auto is_in_topics = [&topics](const Json& tile) {
    return std::ranges::any_of(latin::Lexicon::built_in().readings_of(tile.value("text", ""), latin::Match::exact),
                               [&topics](const auto& one) { return games::tiles::place_in(topics, one).has_value(); });
  };
  double total = 0;
  for (uint64_t seed = 0; seed < deals; ++seed) {
    total += static_cast<double>(std::ranges::count_if(tiles_dealt(game, options, seed), is_in_topics));
  }
  return total / static_cast<double>(deals);
}

Json with_focus(Json options, const char* ids) {
  options["focus"] = games::tiles::ids_of(topics_called(ids));
  return options;
}

// A pair has one noun, so with topics of nouns alone, or adjectives alone, tiles count pairs.
void expect_half_in_focus(const char* game, const Json& options, const char* ids, double whole) {
  const double usual = tiles_in_topics(game, options, ids) / whole;
  const double focused = tiles_in_topics(game, with_focus(options, ids), ids) / whole;
  std::cout << ids << ": " << usual << " without the focus, " << focused << " with it\n";
  EXPECT_GE(focused, 0.5) << ids;
  EXPECT_LE(focused, 0.75) << ids;
  EXPECT_GT(focused, usual + 0.25) << ids;
}

TEST(Focus, HalfOfThePairsOfDraconesAreInIt) {
  for (const char* ids : {"gen/3", "abl/adj3", "dat/4 gen/5 acc/2"})
    expect_half_in_focus("dracones", Json::object(), ids, 33);
}

TEST(Focus, HalfOfTheTilesOfParimparAreInIt) {
  expect_half_in_focus("parimpar", {{"level", 1}}, "pres.act/4", 36);
  expect_half_in_focus("parimpar", {{"level", 3}}, "fut.act/3 fut.act/4 impf.act/irregular", 36);
  expect_half_in_focus("parimpar", {{"level", 5}}, "perf.pass/3io", 36);
}

TEST(Focus, ATopicWithFewWordsIsNotCrowdedOut) {
  // The mean of 400 deals is 5.1, and that of 40 strays by some 0.3.
  EXPECT_GE(tiles_in_topics("dracones", with_focus({}, "acc/3 acc/5"), "acc/5", 40), 4.5);
  EXPECT_GE(tiles_in_topics("parimpar", with_focus({}, "pres.act/1 pres.act/irregular"), "pres.act/irregular"), 9);
}

TEST(Focus, TopicsOutsideTheLevelChangeNothing) {
  EXPECT_EQ(tiles_dealt("dracones", with_focus({}, "voc/2"), 1), tiles_dealt("dracones", {}, 1));
  EXPECT_EQ(tiles_dealt("parimpar", with_focus({}, "perf.pass/1"), 1), tiles_dealt("parimpar", {}, 1));
}

TEST(Focus, IsKeptAndUnranksTheGame) {
  for (const auto& [game, id] : {std::pair{"dracones", "gen/3"}, {"parimpar", "pres.act/3"}}) {
    const Json options = checked_options(game, {{"focus", Json::array({id, id})}});
    EXPECT_EQ(options.at("focus"), Json::array({id}));
    EXPECT_EQ(games::game_named(game).read(options).why_unranked(), "The deal is aimed at certain forms.");
  }
}

TEST(Focus, MustBeAShortListOfTheGamesOwnTopics) {
  for (const Json& focus : {Json::array(), Json("gen/3"), Json::array({3}), Json::array({"gen/6"}),
                            Json::array({"pres.act/1"}), Json(std::vector<std::string>(13, "gen/3"))}) {
    EXPECT_THAT(refusal_in([&] { return checked_options("dracones", {{"focus", focus}}); }),
                testing::StartsWith(R"(bad_option: The option "focus")"));
  }
  EXPECT_THAT(refusal_in([] { return checked_options("parimpar", with_focus({}, "gen/3")); }),
              testing::HasSubstr(R"("gen/3", which is not a topic of this game)"));
}

Json aimed(const char* game, const char* options, const char* weak) {
  std::vector<std::string> skills;
  for (const latin::Topic& topic : topics_called(weak)) skills.push_back(topic.skill());
  return games::game_named(game).aimed_at(Json::parse(options), skills, {});
}

TEST(AimedOptions, TakeTheSixWeakestTopicsThatTheLevelHas) {
  EXPECT_EQ(aimed("dracones", R"({"seconds": 60})", "pres.act/1 gen/1 gen/2 gen/3 gen/4 gen/5 abl/adj3 voc/2"),
            with_focus({{"seconds", 60}}, "gen/1 gen/2 gen/3 gen/4 gen/5 abl/adj3"));
  EXPECT_EQ(aimed("dracones", R"({"declensions": [1, 2]})", "gen/3 abl/adj3 abl/adj12 dat/2").at("focus"),
            Json::array({"abl/adj12", "dat/2"}));
  EXPECT_EQ(aimed("parimpar", R"({"level": 2})", "fut.act/3 gen/3 perf.act/2"),
            with_focus({{"level", 2}}, "perf.act/2"));
  EXPECT_EQ(aimed("parimpar", R"({"level": 8, "own_level": {"tenses": ["plup"], "conjugations": ["2"]}})",
                  "plup.act/1 plup.act/2")
                .at("focus"),
            Json::array({"plup.act/2"}));
}

TEST(AimedOptions, AddTheVocativeUnlessTheTeacherChoseTheCases) {
  EXPECT_EQ(aimed("dracones", "{}", "voc/2").at("cases"), Json::array({"nom", "gen", "dat", "acc", "abl", "voc"}));
  EXPECT_EQ(aimed("dracones", R"({"cases": ["gen"]})", "voc/2 gen/2"), with_focus({{"cases", {"gen"}}}, "gen/2"));
}

TEST(AimedOptions, PickTheLowestLevelThatCoversTheMost) {
  EXPECT_EQ(aimed("parimpar", "{}", "pres.act/3").at("level"), 1);
  EXPECT_EQ(aimed("parimpar", "{}", "fut.act/3 perf.act/1").at("level"), 4);
  EXPECT_EQ(aimed("parimpar", "{}", "plup.pass/1 pres.act/3"), with_focus({{"level", 5}}, "plup.pass/1"));
}

TEST(AimedOptions, SayWhyThereIsNothingToAimAt) {
  using testing::MatchesRegex;
  EXPECT_THAT(refusal_in([] { return aimed("parimpar", "{}", "gen/3"); }),
              MatchesRegex("no_weak_forms: .* of verbs yet.*"));
  EXPECT_THAT(refusal_in([] { return aimed("parimpar", R"({"level": 1})", "fut.act/3"); }),
              MatchesRegex("no_weak_forms: .* future active, 3rd conjugation."));
  EXPECT_THAT(refusal_in([] { return aimed("bog", "{}", "gen/3"); }),
              MatchesRegex("bad_option: This game cannot be aimed.*"));
}

}  // namespace
}  // namespace ludus::test
