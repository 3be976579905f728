#include <cstdlib>
#include <iostream>
#include <set>

#include "common/latin/spelling.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/tiles/dracones/dealer.hpp"
#include "server/games/tiles/parimpar/dealer.hpp"
#include "tests/server/support/latin_table.hpp"
#include "tests/server/support/tile_solvers.hpp"
#include "tests/server/support/topics.hpp"

namespace ludus::test {
namespace {

namespace dracones = games::dracones;
namespace parimpar = games::parimpar;
using games::tiles::Focus;
using games::tiles::Scope;
using games::tiles::Words;

// scripts/check/deals asks for more.
uint64_t seeded_deals() {
  const char* wanted = std::getenv("LUDUS_TEST_DEALS");
  return wanted != nullptr ? std::stoull(wanted) : 100;
}

// The faces of texts, each looked up once.
class Faces {
 public:
  Faces(Words words, games::tiles::LevelTest is_inside) : words_(std::move(words)), is_inside_(std::move(is_inside)) {}

  std::vector<latin::Slot> readings(const std::string& text, latin::Part part, Scope scope) {
    const auto [face, is_new] = faces_.try_emplace({text, part});
    if (is_new) face->second = words_.face_of(text, part, is_inside_);
    std::vector<latin::Slot> slots;
    for (const latin::Slot& slot : face->second.in(scope)) {
      if (part != latin::Part::verb) slots.push_back(slot.agreement());
      if (slot.person) slots.push_back(slot);
    }
    return slots;
  }

 private:
  Words words_;
  games::tiles::LevelTest is_inside_;
  std::map<std::pair<std::string, latin::Part>, games::tiles::Face> faces_;
};

struct Shares {
  double unlike_pairs = 0;
  double refills_that_are_groups = 0;
  double cleared_by_a_simple_player = 0;
};

Shares expect_clearable(const dracones::Options& options, const Words& words, uint64_t deals) {
  const dracones::Dealer dealer(options, words);
  Faces faces(words, [&options](const latin::Reading& reading) { return options.is_inside_level(reading); });
  const double one_deal = 1 / static_cast<double>(deals);
  Shares shares;
  for (uint64_t seed = 0; seed < deals; ++seed) {
    Random random = Random::seeded(seed);
    const std::vector<dracones::Placed> deal = dealer.deal(random);
    const auto tiles_in = [&](Scope scope) {
      std::vector<StackedTile> tiles;
      for (const dracones::Placed& tile : deal) {
        tiles.push_back({tile.position.x, tile.position.y, tile.position.z, tile.kind == dracones::Kind::noun});
        if (tile.kind != dracones::Kind::praemium)
          tiles.back().readings = faces.readings(tile.text, tile.part(), scope);
      }
      return tiles;
    };
    const Solution solution = solve_dracones(tiles_in(Scope::level));
    EXPECT_EQ(solution.size() * 2, deal.size()) << "seed " << seed;
    const auto unlike = std::ranges::count_if(solution, [&deal](const std::vector<size_t>& pair) {
      return latin::rhyme_of(deal[pair[0]].text) != latin::rhyme_of(deal[pair[1]].text);
    });
    shares.unlike_pairs += one_deal * static_cast<double>(unlike) / static_cast<double>(solution.size() - 1);
    if (is_cleared_from_the_top(tiles_in(Scope::all))) shares.cleared_by_a_simple_player += one_deal;
  }
  return shares;
}

Shares expect_clearable(const parimpar::Level& level, const Words& words, uint64_t deals, const Focus& focus = {}) {
  const parimpar::Dealer dealer(level, words, focus);
  Faces faces(words, [&level](const latin::Reading& reading) { return level.has(reading.slot); });
  const double one_deal = 1 / static_cast<double>(deals);
  Shares shares;
  for (uint64_t seed = 0; seed < deals; ++seed) {
    Random random = Random::seeded(seed);
    std::vector<VerbTile> in_level;
    std::vector<VerbTile> in_full;
    for (const auto& [text, colour] : dealer.deal(random)) {
      in_level.push_back({static_cast<int>(colour), faces.readings(text, latin::Part::verb, Scope::level)});
      in_full.push_back({static_cast<int>(colour), faces.readings(text, latin::Part::verb, Scope::all)});
    }
    EXPECT_EQ(solve_parimpar(in_level).size(), 12U) << "seed " << seed;
    for (size_t top = 12; top < 36; top += 3) {
      if (are_a_group(in_full[top], in_full[top + 1], in_full[top + 2])) shares.refills_that_are_groups += one_deal / 8;
    }
    if (is_cleared_without_a_plan(in_level)) shares.cleared_by_a_simple_player += one_deal;
  }
  return shares;
}

using DraconesDeals = testing::TestWithParam<size_t>;
using ParimparDeals = testing::TestWithParam<size_t>;

TEST_P(DraconesDeals, AllCanBeClearedAndMostPairsDoNotRhyme) {
  const Shares shares = expect_clearable(dracones::Options{.layout = GetParam()},
                                         Words(games::LatinWords(nullptr, {}), true), seeded_deals());
  EXPECT_GT(shares.unlike_pairs, 0.6);
  // The share of 100 deals strays by some 0.05 from that of 1,000.
  EXPECT_GT(shares.cleared_by_a_simple_player, seeded_deals() < 1000 ? 0.25 : 0.3);
  std::cout << "Cleared by a simple player: " << shares.cleared_by_a_simple_player << "\n";
}

TEST_P(ParimparDeals, AllCanBeClearedAndNoRefillIsAGroup) {
  const Shares shares = expect_clearable(parimpar::built_in_levels()[GetParam() - 1],
                                         Words(games::LatinWords(nullptr, {}), true), seeded_deals());
  EXPECT_EQ(shares.refills_that_are_groups, 0);
  EXPECT_GT(shares.cleared_by_a_simple_player, 0.25);
  std::cout << "Cleared by a simple player: " << shares.cleared_by_a_simple_player << "\n";
}

INSTANTIATE_TEST_SUITE_P(EveryLayout, DraconesDeals, testing::Range<size_t>(0, dracones::layout_names.size()));
INSTANTIATE_TEST_SUITE_P(EveryLevel, ParimparDeals, testing::Range<size_t>(1, 8));

constexpr std::array narrow_options = {R"({"declensions": [1]})", R"({"declensions": [1, 2], "cases": ["nom", "acc"]})",
                                       R"({"declensions": [4, 5], "cases": ["voc", "gen"]})"};

TEST(LatinDeals, NarrowOptionsAndOwnLevelsCanBeClearedToo) {
  const Words plain(games::LatinWords(nullptr, {}), false);
  for (const char* options : narrow_options)
    expect_clearable(dracones::Options::table().read(Json::parse(options)), plain, 10);
  for (const char* rules : {R"({"tenses": ["pres", "impf", "fut", "perf", "plup", "futp"], "moods": ["ind", "subj"]})",
                            R"({"tenses": ["pres", "perf"], "voices": ["pass"], "deponents": true})",
                            R"({"tenses": ["impf"], "moods": ["subj"], "conjugations": ["irregular"]})"}) {
    EXPECT_EQ(expect_clearable(parimpar::Level::read_new(Json::parse(rules)), plain, 10).refills_that_are_groups, 0)
        << rules;
  }
}

void expect_half_unlike(const char* chosen) {
  const Words words(games::LatinWords(nullptr, {}), true);
  const dracones::Options options = dracones::Options::table().read(Json::parse(chosen));
  const dracones::Stock stock(options, words);
  for (uint64_t seed = 0; seed < 20; ++seed) {
    Random random = Random::seeded(seed);
    const auto pairs = choose_pairs(33, stock, random);
    EXPECT_GE(std::ranges::count_if(pairs, &dracones::Pair::is_unlike), 17) << chosen << ", seed " << seed;
  }
}

TEST(LatinDeals, AtLeastHalfOfThePairsOfEveryDealHaveUnlikeEndings) {
  expect_half_unlike("{}");
  for (const char* options : narrow_options) expect_half_unlike(options);
}

TEST(LatinDeals, TheSolversSeeThatADealCannotBeCleared) {
  const auto slot = [](const char* tags) { return std::vector{latin::slot_of(tags)}; };
  EXPECT_THAT(solve_dracones({{0, 0, 0, true, slot("nom.sg.f")}, {0, 0, 1, false, slot("nom.sg.f")}}),
              testing::IsEmpty());

  std::vector<VerbTile> tiles(14, {0, slot("pres.ind.act.1.sg")});
  tiles.push_back({1, slot("pres.ind.act.1.sg")});
  EXPECT_THAT(solve_parimpar(tiles), testing::IsEmpty());
}

TEST(LatinDeals, OnlyTextbookFormsOfRealWordsAreDealt) {
  const Words words(games::LatinWords(nullptr, {}), true);
  const auto is_dealt = [&words](const char* rules, const char* text) {
    const parimpar::Level level = parimpar::Level::read_new(Json::parse(rules));
    return std::ranges::any_of(words.readings_of(text, latin::Part::verb), [&level](const auto& one) {
      return level.has(one.slot) && level.deals(one.use) && level.deals(*one.word);
    });
  };
  const char* without = R"({"tenses": ["pres", "perf"], "voices": ["act", "pass"]})";
  const char* with = R"({"tenses": ["pres", "perf"], "voices": ["act", "pass"], "deponents": true})";
  for (const char* text : {"amātur", "amāvērunt", "amātus est", "audet"}) EXPECT_TRUE(is_dealt(without, text)) << text;
  for (const char* text : {"amāvēre", "amāre", "amāta est", "amāstī", "ambulor"})
    EXPECT_FALSE(is_dealt(with, text)) << text;
  for (const char* text : {"hortātur", "ausus est"}) {
    EXPECT_FALSE(is_dealt(without, text)) << text;
    EXPECT_TRUE(is_dealt(with, text)) << text;
  }
}

TEST(FocusedDeals, CanBeClearedAndKeepTheirOtherPromises) {
  const Words words(games::LatinWords(nullptr, {}), true);
  for (const char* ids : {"gen/3", "dat/5 abl/adj3", "acc/1"}) {
    EXPECT_GE(expect_clearable(dracones::Options{.common = {.focus = topics_called(ids)}}, words, 10).unlike_pairs, 0.5)
        << ids;
  }
  for (const char* ids : {"perf.pass/3io", "pres.act/irregular impf.pass/2"}) {
    EXPECT_EQ(
        expect_clearable(parimpar::built_in_levels().back(), words, 20, topics_called(ids)).refills_that_are_groups, 0)
        << ids;
  }
}

class Rhymer : public LatinTable {
 protected:
  // Tries once each free noun and adjective that end alike, without a moment's thought, until none is left.
  static std::pair<int64_t, size_t> points_and_tiles_left(uint64_t seed) {
    const games::GameType& type = games::game_named("dracones");
    const games::Library& library = games::Library::built_in();
    const games::Options options = type.checked(type.read({{"seed", seed}}), library);
    const auto game = type.start(type.deal(options, 1, library, {}, type.preparation(options, library)()).event);
    const std::array<games::SeatTime, 1> times;
    std::set<Json> tried;
    for (Json view = game->view({.seat = 0});; view = game->view({.seat = 0})) {
      const Json pair = untried_rhyme(view.at("tiles"), tried);
      if (pair.is_null()) return {view.at("points"), view.at("tiles").size()};
      game->apply(game->decide(0, {{"type", "match"}, {"tiles", pair}}, {}, library).events.front(), {.seats = times},
                  nullptr);
    }
  }

 private:
  static Json untried_rhyme(const Json& tiles, std::set<Json>& tried) {
    std::multimap<std::string, const Json*> by_rhyme;
    for (const Json& tile : tiles) {
      if (tile.at("free") == false) continue;
      const std::string rhyme = tile.at("kind") == "praemium" ? "" : latin::rhyme_of(tile.value("text", ""));
      for (auto [other, end] = by_rhyme.equal_range(rhyme); other != end; ++other) {
        const Json pair = {tile.at("id"), other->second->at("id")};
        if ((rhyme.empty() || other->second->at("kind") != tile.at("kind")) && tried.insert(pair).second) return pair;
      }
      by_rhyme.emplace(rhyme, &tile);
    }
    return nullptr;
  }
};

TEST_F(Rhymer, APlayerWhoMatchesEndingsDoesBadly) {
  constexpr int64_t games = 20;
  int64_t total = 0;
  for (uint64_t seed = 0; seed < games; ++seed) {
    const auto [points, tiles_left] = points_and_tiles_left(seed);
    total += points;
    EXPECT_GT(tiles_left, 68U / 3) << "seed " << seed;
  }
  std::cout << "Mean points: " << total / games << "\n";
  EXPECT_GT(total, 0) << "it does find some pairs";
  EXPECT_LT(total / games, 2740 / 4);
}

}  // namespace
}  // namespace ludus::test
