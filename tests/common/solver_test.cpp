#include "common/words/solver.hpp"

#include <gmock/gmock.h>

#include <set>

#include "common/files/files.hpp"
#include "common/words/cubes.hpp"
#include "common/words/dictionary_file.hpp"
#include "common/words/path.hpp"
#include "tests/common/property.hpp"
#include "tests/support/public_data.hpp"

namespace ludus::test {
namespace {

using WordSet = std::set<std::string>;

WordTrie trie_of(const WordSet& words) { return WordTrie(std::vector<std::string_view>(words.begin(), words.end())); }

std::multiset<std::string> solve(const WordTrie& trie, Solver& solver, const Grid& grid, PathRules rules) {
  std::multiset<std::string> found;
  for (const WordTrie::NodeId word : solver.solve(grid, rules)) found.insert(trie.spelling(word));
  return found;
}

std::multiset<std::string> solve(const WordSet& words, const std::string& letters, PathRules rules = {}) {
  const WordTrie trie = trie_of(words);
  Solver solver(trie);
  return solve(trie, solver, Grid(letters), rules);
}

// The rules as the manual has them, with none of the solver's code.
struct BruteForce {
  std::string letters;
  PathRules rules;

  bool may_follow(const Path& path, int cell) const {
    if (path.empty()) return true;
    const int side = letters.size() == 16 ? 4 : 5;
    const bool touches =
        std::abs(cell / side - path.back() / side) <= 1 && std::abs(cell % side - path.back() % side) <= 1;
    if (rules.reuse == Reuse::none) return touches && std::ranges::count(path, cell) == 0;
    return touches && (cell != path.back() || rules.reuse == Reuse::any);
  }

  // With `only`, no other path is tried.
  bool can_spell(std::string_view rest, const Path* only = nullptr, const Path& path = {}) const {
    if (rest.empty()) return !only || path == *only;
    for (int cell = 0; cell < std::ssize(letters); ++cell) {
      if (letters[cell] != rest[0] || !may_follow(path, cell)) continue;
      if (only && (path.size() == only->size() || (*only)[path.size()] != cell)) continue;
      Path longer = path;
      longer.push_back(static_cast<uint8_t>(cell));
      if (rest.starts_with("qu") && can_spell(rest.substr(2), only, longer)) return true;
      if ((rest[0] != 'q' || rules.bare_q) && can_spell(rest.substr(1), only, longer)) return true;
    }
    return false;
  }
};

TEST(Solver, AgreesWithBruteForce) {
  size_t on_board = 0;
  size_t off_board = 0;
  expect_property([&](uint64_t seed) {
    Random random = Random::seeded(seed);
    const std::string alphabet = std::string("quaezbcd").substr(0, 3 + random.below(6));
    const auto text_of = [&](size_t length) {
      std::string text;
      while (text.size() < length) text += alphabet[random.below(alphabet.size())];
      return text;
    };
    WordSet words;
    while (words.size() < 60)
      words.insert(text_of(1 + random.below(4)) + (random.below(3) == 0 ? "qu" : "") + text_of(random.below(4)));
    const WordTrie trie = trie_of(words);
    Solver solver(trie);

    const Grid grid(text_of(random.below(2) == 0 ? 16 : 25));
    for (const Reuse reuse : {Reuse::none, Reuse::apart, Reuse::any}) {
      const BruteForce brute{grid.letters(), {reuse, random.below(2) == 0}};
      std::multiset<std::string> expected;
      for (const std::string& word : words) {
        const auto path = find_path(grid, word, brute.rules);
        RC_ASSERT(path.has_value() == brute.can_spell(word));
        ++(path ? on_board : off_board);
        if (!path) continue;
        RC_ASSERT(brute.can_spell(word, &*path));
        expected.insert(word);
      }
      RC_ASSERT(solve(trie, solver, grid, brute.rules) == expected);
    }
  });
  EXPECT_GT(std::min(on_board, off_board), 2000U) << "the cases are too one-sided to show much";
}

TEST(Path, AgreesWithBruteForceOnTextsThatNearlyFillTheGrid) {
  size_t on_board = 0;
  expect_property([&](uint64_t seed) {
    Random random = Random::seeded(seed);
    std::string letters;
    while (letters.size() < 16) letters += "aabqu"[random.below(5)];
    const BruteForce brute{letters, {Reuse::none, true}};
    std::string word = letters;
    for (size_t i = 1; i < word.size(); ++i) std::swap(word[i], word[random.below(i + 1)]);
    word.resize(8 + random.below(9));
    const auto path = find_path(Grid(letters), word, brute.rules);
    RC_ASSERT(path.has_value() == brute.can_spell(word));
    if (path) RC_ASSERT(brute.can_spell(word, &*path));
    on_board += path ? 1 : 0;
  });
  EXPECT_GT(on_board, 10U);
}

TEST(Solver, GivesTheReferenceFigures) {
  const auto list = read_file(enable2k());
  if (!list) GTEST_SKIP() << "ENABLE2K is absent";
  DictionaryFile file(*list);
  file.sort();
  const WordTrie trie(file.words());
  Solver solver(trie);
  const auto figures = [&](const Grid& grid, Reuse reuse) {
    std::pair<int, int> words_and_points;
    for (const WordTrie::NodeId word : solver.solve(grid, {reuse})) {
      ++words_and_points.first;
      words_and_points.second += points_for(trie.nodes()[word].word_length());
    }
    return words_and_points;
  };
  const auto by_variant = [&](const char* letters) {
    const Grid grid(letters);
    return std::vector{figures(grid, Reuse::none), figures(grid, Reuse::apart), figures(grid, Reuse::any)};
  };
  using Figures = std::vector<std::pair<int, int>>;
  EXPECT_EQ(by_variant("perslatgsineters"), (Figures{{1045, 3625}, {2116, 11115}, {3092, 18023}}));
  EXPECT_EQ(by_variant("acdtcreovbioatwl"), (Figures{{119, 163}, {217, 431}, {362, 973}}));
  EXPECT_EQ(by_variant("nolezeebnqieegei"), (Figures{{32, 39}, {41, 52}, {59, 88}}));

  constexpr int rolls = 3000;
  Random random = Random::seeded(1);
  double points = 0;
  for (int roll = 0; roll < rolls; ++roll) points += figures(roll_cubes(4, random), Reuse::none).second;
  EXPECT_NEAR(points / rolls, 141, 6);
}

TEST(Solver, TakesFewStepsOnAGridOfOneLetter) {
  WordSet words;
  for (size_t length = 3; length <= 200; ++length)
    words.insert({std::string(length, 'a'), std::string(length, 'a') + 'b'});
  const WordTrie trie = trie_of(words);
  for (const size_t cells : {16, 25}) {
    for (const Reuse reuse : {Reuse::none, Reuse::apart, Reuse::any}) {
      Solver solver(trie);
      EXPECT_EQ(solver.solve(Grid(std::string(cells, 'a')), {reuse}).size(), reuse == Reuse::none ? cells - 2 : 198);
      EXPECT_LT(solver.steps_taken(), reuse == Reuse::none ? 200'000U : 201U);
    }
  }
}

TEST(Solver, TakesFewStepsWhereEveryQuCanBeReadTwoWays) {
  std::string word;
  while (word.size() < 200) word += "qu";
  const WordTrie trie = trie_of({word});
  Solver solver(trie);
  EXPECT_EQ(solver.solve(Grid("ququuquqququuquq"), {Reuse::any, true}).size(), 1U);
  EXPECT_LE(solver.steps_taken(), word.size());
}

// Blind backtracking would try billions of paths for each of the words that are not there.
TEST(Solver, RulesOutLongWordsOnGridsThatRepeatALetter) {
  const std::string run(22, 'a');
  EXPECT_THAT(solve({run + "bb", run + "ab", 'b' + run + "ab"}, "baaaaaaaaaaaaaaaaaaaaaaab"),
              testing::ElementsAre(run + "ab", 'b' + run + "ab"));
  // Three corners are dead ends, and a path has only two ends.
  EXPECT_THAT(solve({std::string(18, 'a'), std::string(19, 'a')}, "axaxaxaaaxaaaaaxaaaaaxaaa"),
              testing::ElementsAre(std::string(18, 'a')));
}

TEST(Path, GivesUpAfterTheGuessesAllowed) {
  const Grid grid(std::string(25, 'a'));
  EXPECT_TRUE(find_path(grid, grid.letters(), {}, 30));
  EXPECT_FALSE(find_path(grid, grid.letters(), {}, 5));
}

TEST(Path, NeedsFewGuessesOnACheckerboard) {
  const Grid grid("ababababababababababababa");
  Random random = Random::seeded(1);
  int hard_words = 0;
  for (int count = 0; count < 40; ++count) {
    std::string word;
    while (word.size() < 21) word += "ab"[random.below(2)];
    hard_words += find_path(grid, word, {}, 100) != find_path(grid, word, {}) ? 1 : 0;
  }
  EXPECT_LE(hard_words, 4);
}

TEST(Path, ListsCubesInOrderWithThoseUsedTwice) {
  const Grid grid("ACDTCREOVBIOATWQ");
  EXPECT_EQ(find_path(grid, "vat", {}), (Path{8, 12, 13}));
  EXPECT_EQ(find_path(grid, "deed", {Reuse::apart}), std::nullopt);
  EXPECT_EQ(find_path(grid, "deed", {Reuse::any}), (Path{2, 6, 6, 2}));
  EXPECT_EQ(find_path(grid, "too", {Reuse::any}), (Path{3, 7, 11})) << "a fresh cube is preferred";
  EXPECT_EQ(find_path(grid, "quire", {}), (Path{15, 10, 5, 6}));
  for (const char* text : {"", "VAT", "v t", "vät"}) EXPECT_EQ(find_path(grid, text, {}), std::nullopt) << text;
}

TEST(Grid, NamesWhatIsWrongWithItsLetters) {
  const auto fails_with = [](const char* cause) {
    return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(cause));
  };
  EXPECT_THAT([] { Grid(""); }, fails_with("this one has 0"));
  EXPECT_THAT([] { Grid("nolezeebnquieegei"); }, fails_with("as Q alone"));
  EXPECT_THAT([] { Grid("abcdefghijklmno1"); }, fails_with("letters A to Z"));
}

}  // namespace
}  // namespace ludus::test
