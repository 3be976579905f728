#include "common/latin/board_search.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/words/path.hpp"

namespace ludus::latin {
namespace {

// A real word needs a few. The bound is for a list of made-up words on a grid of two or three letters.
constexpr size_t guesses_for_a_form = 100;

}  // namespace

BoardSearch::BoardSearch(Grid grid, PathRules rules, size_t min_length)
    : grid_(std::move(grid)), rules_(rules), min_length_(min_length) {}

BoardSearch::Reach BoardSearch::follow(Reach reach, std::string_view text) const {
  while (!text.empty() && !reach.is_lost()) {
    const char letter = take_letter(text);
    const Cells within_reach = reach.letters == 0 ? ~Cells{0} : grid_.step_from(reach.ends, rules_.reuse);
    const Cells same_cube = reach.is_on_q && letter == 'u' ? reach.ends : 0;
    // A form of two words has a space, which no cube has.
    reach.ends = letter >= 'a' && letter <= 'z' ? same_cube | (within_reach & grid_.cells_with(letter)) : 0;
    reach.is_on_q = letter == 'q';
    ++reach.letters;
  }
  return reach;
}

void BoardSearch::try_word(const Lexicon& lexicon, const Word& word) {
  const std::span<const std::string> stems = lexicon.stems_of(word);
  stems_.clear();
  for (const std::string& stem : stems) stems_.push_back(stem.empty() ? Reach{.letters = 1} : follow({}, stem));
  if (std::ranges::all_of(stems_, &Reach::is_lost)) return;
  for (const Lexicon::Ending& ending : lexicon.endings_of(word)) {
    if (stems_[ending.stem].is_lost()) continue;
    const Reach reach = follow(stems_[ending.stem], ending.text);
    if (reach.is_lost() || reach.letters < min_length_) continue;
    likely_.push_back({&word, ending.slot, ending.use, stems[ending.stem], ending.text});
  }
}

std::vector<Spelling> BoardSearch::found() const {
  std::vector<std::pair<std::string, size_t>> sorted;  // the letters, and the place among the likely forms
  sorted.reserve(likely_.size());
  for (const Reading& reading : likely_) sorted.emplace_back(skeleton(reading.text()), sorted.size());
  std::ranges::sort(sorted);

  std::vector<Spelling> spellings;
  std::string_view previous;
  bool has_path = false;
  for (const auto& [letters, place] : sorted) {
    if (letters != previous) {
      previous = letters;
      has_path = find_path(grid_, letters, rules_, guesses_for_a_form).has_value();
      if (has_path) spellings.push_back({.letters = letters});
    }
    if (has_path) spellings.back().readings.push_back(likely_[place]);
  }
  return spellings;
}

}  // namespace ludus::latin
