#include "server/games/bog/latin_deal.hpp"

#include <algorithm>
#include <unordered_map>

#include "common/latin/board_search.hpp"
#include "common/latin/unfit.hpp"
#include "common/words/cubes.hpp"
#include "common/words/planting.hpp"
#include "server/games/bog/deal.hpp"
#include "server/games/bog/known_forms.hpp"

namespace ludus::games::bog {
namespace {

using latin::Spelling;

// By Richness. The work of a search is counted in the words that it tries and the spellings that it finds.
constexpr std::array<size_t, 3> latin_boards_to_compare = {1, 8, 60};
constexpr std::array<size_t, 3> most_latin_work = {16'000, 24'000, 100'000};
constexpr size_t work_of_a_spelling = 10;
constexpr size_t work_of_planting = 600;

std::vector<Spelling> spellings_on(const Grid& grid, const Options& options, const LatinWords& words) {
  latin::BoardSearch search(grid, options.rules, options.min_length);
  for (const latin::Lexicon* lexicon : words.lexicons()) {
    for (const latin::Word& word : lexicon->words()) search.try_word(*lexicon, word);
  }
  return search.found();
}

// Counts the known forms on boards, and the work that it has taken.
class KnownFormCounter {
 public:
  KnownFormCounter(const Options& options, const KnownForms& known) : options_(options), known_(known) {}

  size_t work() const { return work_; }

  size_t count_on(const Grid& grid) {
    const LatinWords& words = known_.words();
    latin::BoardSearch search(grid, options_.rules, options_.min_length);
    for (const latin::Word* word : words.dealt()) search.try_word(words.listed(), *word);
    const std::vector<Spelling> found = search.found();
    work_ += words.dealt().size() + (work_of_a_spelling * found.size());
    // The rest of the Latin must find room on the list too.
    if (found.size() > max_latin_words / 2) return 0;
    return static_cast<size_t>(std::ranges::count_if(found, [this](const Spelling& spelling) {
      return std::ranges::any_of(spelling.readings, [this](const auto& reading) { return known_.has(reading); }) &&
             !latin::is_unfit(spelling.readings);
    }));
  }

 private:
  const Options& options_;
  const KnownForms& known_;
  size_t work_ = 0;
};

// The first board is rolled. If the players know only some Latin and it holds too little of that, the others are built
// around forms that they know.
Grid pick_latin_board(const Options& options, const KnownForms& known) {
  Random random = options.random();
  const auto richness = static_cast<size_t>(options.richness);
  KnownFormCounter counter(options, known);
  std::vector<std::string> to_plant;
  std::optional<Grid> best;
  size_t best_count = 0;
  for (size_t boards = 1, planted = 0;; ++boards) {
    Grid grid = options.letters == Letters::cubes ? roll_latin_cubes(options.size, random)
                                                  : draw_letters(options.size, latin_letter_counts(), random);
    if (!to_plant.empty()) {
      grid = plant(to_plant, grid, random);
      ++planted;
    }
    if (const size_t count = counter.count_on(grid); !best || count > best_count) {
      best = std::move(grid);
      best_count = count;
    }
    const bool will_do = best_count >= wanted_common_words;
    const bool is_tired = counter.work() + planted * work_of_planting >= most_latin_work.at(richness);
    if (!will_do && known.are_narrowed() && boards == 1) {
      to_plant = known.sample(random);
    } else if (is_tired || (will_do && boards >= latin_boards_to_compare.at(richness))) {
      return std::move(best).value();
    }
  }
}

// Adds words to a deal, with each text of their senses stored once.
class GlossWriter {
 public:
  explicit GlossWriter(LatinDealt& dealt) : dealt_(dealt) {}

  void add(const Gloss& gloss) {
    GlossedWord glossed{.word = gloss.word};
    for (const Sense& sense : gloss.senses) {
      for (const std::string* text : {&sense.entry, &sense.meaning, &sense.reading}) {
        const auto [place, is_new] = places_.try_emplace(*text, dealt_.texts.size());
        if (is_new) dealt_.texts.push_back(*text);
        glossed.senses.push_back(place->second);
        bytes_ += text->size();
      }
    }
    dealt_.glosses.push_back(std::move(glossed));
    if (bytes_ > max_gloss_bytes) refuse_crowded_board(max_latin_words, max_gloss_bytes);
  }

 private:
  LatinDealt& dealt_;
  std::unordered_map<std::string, size_t> places_;
  size_t bytes_ = 0;
};

std::string& kind_of(const Spelling& spelling, const KnownForms& known, Dealt& dealt, LatinDealt& latin_words) {
  if (latin::is_unfit(spelling.readings)) return latin_words.unfit;
  if (std::ranges::any_of(spelling.readings, [&](const auto& reading) { return known.has(reading); })) {
    return dealt.common;
  }
  const bool is_offered = !known.words().syllabus() && std::ranges::any_of(spelling.readings, is_usual);
  return is_offered ? dealt.rare : latin_words.unoffered;
}

}  // namespace

void deal_latin(const Options& options, const Library& library, Dealt& dealt) {
  const KnownForms known(options, library);
  if (!options.board) {
    known.require_enough();
    dealt.options.board = pick_latin_board(options, known).letters();
  }
  std::vector<Spelling> spellings = spellings_on(Grid(dealt.options.board), options, known.words());
  if (spellings.size() > max_latin_words) refuse_crowded_board(max_latin_words, max_gloss_bytes);
  if (std::ranges::all_of(spellings, [](const Spelling& one) { return latin::is_unfit(one.readings); })) {
    refuse_barren_board(options);
  }

  LatinDealt latin_words{.keeps_to_syllabus = options.latin.syllabus.has_value()};
  GlossWriter glosses(latin_words);
  for (Spelling& spelling : spellings) {
    std::string& kind = kind_of(spelling, known, dealt, latin_words);
    // A class is told of no reading that it has not met.
    if (latin_words.keeps_to_syllabus && &kind == &dealt.common) {
      std::erase_if(spelling.readings, [&known](const latin::Reading& reading) { return !known.has(reading); });
    }
    const Gloss gloss = gloss_of(known.words(), std::move(spelling.readings), options.latin.case_order);
    kind.append(gloss.word) += ' ';
    glosses.add(gloss);
  }
  dealt.latin = std::move(latin_words);
}

}  // namespace ludus::games::bog
