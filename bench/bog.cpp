// Measures the Bog solver beside a pointer trie, on the same rolled boards, and how rich and slow deals are.
// Fails if the two disagree on a board, or if a target is missed.

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <numeric>

#include "bench/pointer_trie.hpp"
#include "bench/timing.hpp"
#include "common/files/files.hpp"
#include "common/words/cubes.hpp"
#include "common/words/dictionary_file.hpp"
#include "common/words/solver.hpp"
#include "server/games/bog/deal.hpp"

namespace ludus::bench {
namespace {

constexpr size_t boards = 50'000;
constexpr size_t turns = 7;
constexpr double least_speed_ratio = 3;
constexpr double most_memory_ratio = 0.1;

constexpr int deals = 100;
constexpr double longest_deal_ms = 50;
constexpr size_t compared_deals = 1000;
constexpr double longest_latin_deal_ms = 10;

double heap_megabytes() {
  const struct mallinfo2 heap = ::mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

class Ours {
 public:
  explicit Ours(std::span<const std::string_view> words) : trie_(words) {}

  BoardScore score(const Grid& grid) {
    BoardScore score;
    for (const WordTrie::NodeId word : solver_.solve(grid, {})) {
      ++score.words;
      score.points += static_cast<size_t>(points_for(trie_.nodes()[word].word_length()));
    }
    return score;
  }

 private:
  WordTrie trie_;
  Solver solver_{trie_};
};

template <class Scorer>
struct Contender {
  // Its memory is what it holds after a first pass over the boards, so working memory counts too.
  Contender(std::span<const std::string_view> words, const std::vector<Grid>& grids) : scores(grids.size()) {
    const double before = heap_megabytes();
    scorer.emplace(words);
    score_all(grids);
    megabytes = heap_megabytes() - before;
  }

  void score_all(const std::vector<Grid>& grids) {
    std::ranges::transform(grids, scores.begin(), [this](const Grid& grid) { return scorer->score(grid); });
  }

  void take_turn(const std::vector<Grid>& grids) {
    rates.push_back(static_cast<double>(grids.size()) / seconds_for([&] { score_all(grids); }));
    std::ranges::sort(rates);
  }

  double median_rate() const { return rates[rates.size() / 2]; }

  void print(std::string_view name) const {
    fmt::print("{:<13} {:>8.0f} ({:.0f} to {:.0f}) {:>7.1f}\n", name, median_rate(), rates.front(), rates.back(),
               megabytes);
  }

  std::optional<Scorer> scorer;
  std::vector<BoardScore> scores;
  std::vector<double> rates;
  double megabytes = 0;
};

bool compare_solvers(std::string_view list) {
  DictionaryFile file(list);
  file.sort();
  Random random = Random::seeded(1);
  std::vector<Grid> grids;
  while (grids.size() < boards) grids.push_back(roll_cubes(4, random));

  Contender<PointerTrie> baseline(file.words(), grids);
  Contender<Ours> ours(file.words(), grids);
  for (size_t turn = 0; turn < turns; ++turn) {
    baseline.take_turn(grids);
    ours.take_turn(grids);
  }

  size_t points = 0;
  for (const BoardScore& score : ours.scores) points += score.points;
  fmt::print("{} rolled boards, {} words, {:.1f} points a board. Median of {} turns, on one thread.\n", boards,
             file.words().size(), static_cast<double>(points) / boards, turns);
  fmt::print("solver        boards a second                   MB\n");
  baseline.print("pointer trie");
  ours.print("Ludus");
  const double speed = ours.median_rate() / baseline.median_rate();
  const double memory = ours.megabytes / baseline.megabytes;
  fmt::print("ratio         {:>8.2f} {:>26.3f}\n", speed, memory);
  if (ours.scores != baseline.scores) fmt::print("The solvers disagree.\n");
  return ours.scores == baseline.scores && speed >= least_speed_ratio && memory <= most_memory_ratio;
}

// Prints the mean words on a board and the longest deal, and returns that time.
double measure_deals(Json options) {
  size_t words = 0;
  double longest = 0;
  for (int seed = 0; seed < deals; ++seed) {
    options["seed"] = seed;
    games::bog::Dealt deal;
    const auto chosen = games::bog::Options::table().read(options);
    longest = std::max(longest, 1000 * seconds_for([&] { deal = deal_board(chosen, games::Library::built_in()); }));
    words += static_cast<size_t>(std::ranges::count(deal.common + deal.rare, ' '));
  }
  fmt::print(" {:>8} ({:>4.1f})", words / deals, longest);
  return longest;
}

bool measure_richness() {
  games::Dictionary::built_in().index();
  fmt::print("\nMean words (and the longest deal, in ms) over {} deals with the built-in dictionary\n", deals);
  fmt::print("size reuse             any            rich       very_rich\n");
  double longest = 0;
  for (const int size : {4, 5}) {
    for (const char* reuse : {"none", "apart", "any"}) {
      fmt::print("{:>4} {:<5}", size, reuse);
      for (const char* richness : {"any", "rich", "very_rich"}) {
        longest = std::max(longest, measure_deals({{"size", size}, {"reuse", reuse}, {"richness", richness}}));
      }
      fmt::print("\n");
    }
  }
  return longest <= longest_deal_ms;
}

// Prints the mean of the common words on a board, their 10th and 90th percentiles and the longest deal, and returns
// that time.
double measure_common_words(Json options) {
  std::vector<size_t> counts;
  counts.reserve(compared_deals);
  double longest = 0;
  for (size_t seed = 0; seed < compared_deals; ++seed) {
    options["seed"] = seed;
    games::bog::Dealt deal;
    const auto chosen = games::bog::Options::table().read(options);
    longest = std::max(longest, 1000 * seconds_for([&] { deal = deal_board(chosen, games::Library::built_in()); }));
    counts.push_back(static_cast<size_t>(std::ranges::count(deal.common, ' ')));
  }
  std::ranges::sort(counts);
  fmt::print(" {:>6} ({:>3} to {:>3}) {:>4.1f}", std::reduce(counts.begin(), counts.end()) / compared_deals,
             counts[compared_deals / 10], counts[compared_deals * 9 / 10], longest);
  return longest;
}

bool compare_languages() {
  latin::Lexicon::built_in();
  fmt::print("\nMean common words (10th to 90th percentile) and the longest deal in ms, over {} deals\n",
             compared_deals);
  fmt::print("size letters                    English                    Latin      Latin, few forms\n");
  const Json few_forms = {
      {"cases", {"nom", "acc"}}, {"numbers", {"sg"}}, {"declensions", {1}}, {"tenses", Json::array()}};
  double longest = 0;
  for (const int size : {4, 5}) {
    for (const char* letters : {"cubes", "dictionary"}) {
      fmt::print("{:>4} {:<10}", size, letters);
      Json options = {{"size", size}, {"letters", letters}};
      measure_common_words(options);
      options["language"] = "latin";
      longest = std::max(longest, measure_common_words(options));
      options["syllabus"] = few_forms;
      longest = std::max(longest, measure_common_words(options));
      fmt::print("\n");
    }
  }
  return longest <= longest_latin_deal_ms;
}

}  // namespace
}  // namespace ludus::bench

int main(int argc, char** argv) {
  const auto list = argc > 1 ? ludus::read_file(argv[1]) : std::nullopt;
  if (!list) fmt::print("Skipped the solvers: give the path of the ENABLE2K word list.\n");
  const bool is_ahead = !list || ludus::bench::compare_solvers(*list);
  const bool is_quick = ludus::bench::measure_richness();
  const bool is_latin_quick = ludus::bench::compare_languages();
  return is_ahead && is_quick && is_latin_quick ? EXIT_SUCCESS : EXIT_FAILURE;
}
