#include <set>

#include "common/latin/spelling.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/tiles/dracones/dealer.hpp"
#include "server/games/tiles/parimpar/dealer.hpp"
#include "tests/server/support/latin_table.hpp"
#include "tests/server/support/tile_solvers.hpp"

namespace ludus::test {
namespace {

namespace dracones = games::dracones;
namespace parimpar = games::parimpar;
using games::tiles::Scope;
using games::tiles::Words;

constexpr uint64_t seeded_deals = 1000;

// The faces of texts, each looked up once.
class Faces {
 public:
  Faces(Words words, games::tiles::LevelTest is_inside) : words_(std::move(words)), is_inside_(std::move(is_inside)) {}

  std::vector<latin::Slot> readings(const std::string& text, latin::Part part, Scope scope) {
    const auto [face, is_new] = faces_.try_emplace({text, part});
    if (is_new) face->second = words_.face_of(text, part, is_inside_);
    const games::tiles::Readings readings = face->second.in(scope);
    return {readings.begin(), readings.end()};
  }

 private:
  Words words_;
  games::tiles::LevelTest is_inside_;
  std::map<std::pair<std::string, latin::Part>, games::tiles::Face> faces_;
};

// Gives the share of pairs with unlike endings in the solver's solutions.
double expect_clearable(const dracones::Options& options, const Words& words, uint64_t deals) {
  const dracones::Dealer dealer(options, words);
  Faces faces(words, [&options](const latin::Reading& reading) { return options.is_inside_level(reading); });
  double unlike = 0;
  double pairs = 0;
  for (uint64_t seed = 0; seed < deals; ++seed) {
    Random random = Random::seeded(seed);
    const std::vector<dracones::Placed> deal = dealer.deal(random);
    std::vector<StackedTile> tiles;
    for (const dracones::Placed& tile : deal) {
      tiles.push_back({tile.position.x, tile.position.y, tile.position.z, tile.kind == dracones::Kind::noun});
      if (tile.kind != dracones::Kind::praemium)
        tiles.back().readings = faces.readings(tile.text, tile.part(), Scope::level);
    }
    const Solution solution = solve_dracones(tiles);
    EXPECT_EQ(solution.size() * 2, tiles.size()) << "seed " << seed;
    pairs += static_cast<double>(solution.size()) - 1;
    for (const auto& pair : solution)
      unlike += latin::rhyme_of(deal[pair[0]].text) != latin::rhyme_of(deal[pair[1]].text) ? 1 : 0;
  }
  return unlike / pairs;
}

// Gives the number of refills that were groups.
size_t expect_clearable(const parimpar::Level& level, const Words& words, uint64_t deals) {
  const parimpar::Dealer dealer(level, words);
  Faces faces(words, [&level](const latin::Reading& reading) { return level.has(reading.slot); });
  size_t groups_in_refills = 0;
  for (uint64_t seed = 0; seed < deals; ++seed) {
    Random random = Random::seeded(seed);
    std::vector<VerbTile> in_level;
    std::vector<VerbTile> in_full;
    for (const auto& [text, colour] : dealer.deal(random)) {
      in_level.push_back({static_cast<int>(colour), faces.readings(text, latin::Part::verb, Scope::level)});
      in_full.push_back({static_cast<int>(colour), faces.readings(text, latin::Part::verb, Scope::all)});
    }
    EXPECT_EQ(solve_parimpar(in_level).size(), 12U) << "seed " << seed;
    for (size_t top = 12; top < 36; top += 3)
      groups_in_refills += are_a_group(in_full[top], in_full[top + 1], in_full[top + 2]) ? 1 : 0;
  }
  return groups_in_refills;
}

using DraconesDeals = testing::TestWithParam<size_t>;
using ParimparDeals = testing::TestWithParam<size_t>;

TEST_P(DraconesDeals, AThousandCanBeClearedAndMostPairsDoNotRhyme) {
  EXPECT_GT(expect_clearable(dracones::Options{.layout = GetParam()}, Words(nullptr, true), seeded_deals), 0.5);
}

TEST_P(ParimparDeals, AThousandCanBeClearedAndNoRefillIsAGroup) {
  EXPECT_EQ(expect_clearable(parimpar::built_in_levels()[GetParam() - 1], Words(nullptr, true), seeded_deals), 0U);
}

INSTANTIATE_TEST_SUITE_P(EveryLayout, DraconesDeals, testing::Range<size_t>(0, dracones::layout_names.size()));
INSTANTIATE_TEST_SUITE_P(EveryLevel, ParimparDeals, testing::Range<size_t>(1, 8));

TEST(LatinDeals, NarrowOptionsAndOwnLevelsCanBeClearedToo) {
  const Words plain(nullptr, false);
  EXPECT_GT(expect_clearable(dracones::Options::read({{"declensions", {1}}}), plain, 10), 0.5);
  EXPECT_GT(expect_clearable(dracones::Options::read({{"declensions", {1, 2}}, {"cases", {"nom", "acc"}}}), plain, 10),
            0.5);
  EXPECT_GT(expect_clearable(dracones::Options::read({{"declensions", {4, 5}}, {"cases", {"voc", "gen"}}}), plain, 10),
            0.5);
  for (const char* rules : {R"({"tenses": ["pres", "impf", "fut", "perf", "plup", "futp"], "moods": ["ind", "subj"]})",
                            R"({"tenses": ["pres", "perf"], "voices": ["pass"], "deponents": true})",
                            R"({"tenses": ["impf"], "moods": ["subj"], "conjugations": ["irregular"]})"}) {
    EXPECT_EQ(expect_clearable(parimpar::Level::read(Json::parse(rules)), plain, 10), 0U) << rules;
  }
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
  const Words words(nullptr, true);
  const auto is_dealt = [&words](const char* rules, const char* text) {
    const parimpar::Level level = parimpar::Level::read(Json::parse(rules));
    return std::ranges::any_of(words.readings_of(text, latin::Part::verb),
                               [&level](const auto* one) { return level.deals(*one); });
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

class Rhymer : public LatinTable {
 protected:
  // Tries once each free noun and adjective that end alike, without a moment's thought, until none is left.
  static std::pair<int64_t, size_t> points_and_tiles_left(uint64_t seed) {
    const games::GameType& type = games::game_named("dracones");
    const games::Library& library = games::Library::built_in();
    const Json options = type.check_options({{"seed", seed}}, library);
    const auto game = type.start(type.deal(options, 1, library, {}, type.preparation(options, library)()).event);
    std::set<Json> tried;
    for (Json view = game->own_view(0);; view = game->own_view(0)) {
      const Json pair = untried_rhyme(view.at("tiles"), tried);
      if (pair.is_null()) return {view.at("points"), view.at("tiles").size()};
      game->apply(game->decide(0, {{"type", "match"}, {"tiles", pair}}, {}, library).events.front(), {});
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
  RecordProperty("mean_points", static_cast<int>(total / games));
  EXPECT_GT(total, 0) << "it does find some pairs";
  EXPECT_LT(total / games, 2740 / 4);
}

}  // namespace
}  // namespace ludus::test
