#include "server/games/bog/deal.hpp"

#include <algorithm>

#include "common/words/cubes.hpp"
#include "common/words/path.hpp"
#include "common/words/solver.hpp"
#include "protocol/refusal.hpp"
#include "server/games/bog/latin_deal.hpp"

namespace ludus::games::bog {
namespace {

// By Richness. Rolling is bounded by counts and not by the clock, so that a seed gives the same board everywhere.
constexpr std::array<size_t, 3> rolls_to_compare = {1, 20, 1000};
constexpr size_t most_rolls = 1000;
constexpr size_t most_solver_steps = 600'000;

// How good a board is to play on. The fields are in order of importance.
struct Merit {
  bool is_within_limits = false;
  size_t common_words = 0;  // no more than are wanted
  size_t words = 0;

  auto operator<=>(const Merit&) const = default;
};

Merit merit_of(std::span<const WordTrie::NodeId> found, const Dictionary::Index& index, size_t min_length) {
  Merit merit;
  size_t letters = 0;
  for (const WordTrie::NodeId word : found) {
    const size_t length = index.trie.nodes()[word].word_length();
    if (length < min_length) continue;
    letters += length;
    ++merit.words;
    if (index.is_common[word] && merit.common_words < wanted_common_words) ++merit.common_words;
  }
  merit.is_within_limits = merit.words <= max_board_words && letters <= max_board_letters;
  return merit;
}

Grid pick_board(const Options& options, const Dictionary::Index& index, Solver& solver) {
  Random random = options.random();
  std::optional<Grid> best;
  Merit best_merit;
  for (size_t rolls = 1; rolls <= most_rolls && solver.steps_taken() < most_solver_steps; ++rolls) {
    Grid grid = options.letters == Letters::cubes ? roll_cubes(options.size, random)
                                                  : draw_letters(options.size, index.letter_counts, random);
    const Merit merit = merit_of(solver.solve(grid, options.rules), index, options.min_length);
    if (!best || merit > best_merit) {
      best = std::move(grid);
      best_merit = merit;
    }
    const bool will_do = best_merit.is_within_limits && best_merit.common_words == wanted_common_words;
    if (will_do && rolls >= rolls_to_compare.at(static_cast<size_t>(options.richness))) break;
  }
  return std::move(best).value();
}

WordList words_on(const Grid& grid, const Options& options, const Library& library, const WordTrie& trie,
                  Solver& solver) {
  std::vector<std::string> words;
  size_t letters = 0;
  const auto add = [&](std::string word) {
    if (word.size() < options.min_length || library.refuses(word)) return;
    letters += word.size();
    words.push_back(std::move(word));
    if (words.size() > max_board_words || letters > max_board_letters) {
      refuse_crowded_board(max_board_words, max_board_letters);
    }
  };
  for (const WordTrie::NodeId word : solver.solve(grid, options.rules)) add(trie.spelling(word));
  for (const std::string_view word : library.approved_words().words()) {
    if (find_path(grid, word, options.rules, guesses_for_typed_text)) add(std::string(word));
  }
  return WordList({words.begin(), words.end()});
}

void deal_english(const Options& options, const Library& library, Dealt& dealt) {
  const Dictionary::Index& index = options.dictionary_in(library).index();
  Solver solver(index.trie);
  if (!options.board) dealt.options.board = pick_board(options, index, solver).letters();
  const WordList words = words_on(Grid(dealt.options.board), options, library, index.trie, solver);
  if (std::ranges::all_of(words.words(), Library::is_unfit)) refuse_barren_board(options);
  for (const std::string_view word : words.words())
    (is_common_word(word) ? dealt.common : dealt.rare).append(word) += ' ';
}

}  // namespace

void refuse_crowded_board(size_t words, size_t letters) {
  throw Refusal("too_many_words",
                "The board holds more than a round can list: {words} words, or {letters} letters in all. Raise the "
                "minimum length, or allow less reuse.",
                {{"words", words}, {"letters", letters}});
}

void refuse_barren_board(const Options& options) {
  throw Refusal("bad_option",
                options.board ? "That board holds no word of {letters} letters or more. Choose other letters."
                              : "No board was found with a word of {letters} letters or more. Lower the minimum "
                                "length, or use a larger dictionary.",
                {{"letters", options.min_length}});
}

Dealt deal_board(const Options& options, const Library& library) {
  Dealt dealt{.options = {.board = options.board.value_or(""),
                          .seconds = options.seconds,
                          .min_length = options.min_length,
                          .reuse = options.rules.reuse,
                          .bare_q = options.rules.bare_q,
                          .cancel_shared = options.cancel_shared}};
  (options.language == Language::latin ? deal_latin : deal_english)(options, library, dealt);
  return dealt;
}

}  // namespace ludus::games::bog
