#include "server/games/bog/known_forms.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/latin/unfit.hpp"
#include "common/random/draw.hpp"
#include "common/text/ascii.hpp"

namespace ludus::games::bog {
namespace {

constexpr size_t fewest_known_forms = 3;
constexpr size_t sampled_words = 40;
constexpr size_t sampled_forms_of_a_word = 6;

}  // namespace

bool is_usual(const latin::Reading& reading) {
  return reading.use < latin::Use::rare &&
         !(reading.slot.mood && reading.slot.grammatical_case == latin::Case::vocative);
}

KnownForms::KnownForms(const Options& options, const Library& library)
    : words_(options.latin, library, LatinWords::Unchosen::all_words),
      are_narrowed_(!options.latin.vocabulary.empty() || !options.latin.chapters.empty() || options.latin.syllabus),
      min_length_(options.min_length),
      cells_(options.size * options.size) {}

bool KnownForms::has(const latin::Reading& reading) const { return is_usual(reading) && words_.is_known(reading); }

std::vector<std::string> KnownForms::forms_of(const latin::Word& word) const {
  std::vector<std::string> forms;
  if (latin::is_unfit(word)) return forms;
  words_.listed().for_each_form(word, [&](const latin::Reading& reading) {
    if (reading.stem.size() + reading.ending.size() < min_length_ || !has(reading)) return;
    std::string letters = latin::skeleton(reading.text());
    const bool fits = letters.size() >= min_length_ && letters.size() <= cells_ && is_lower_letters(letters);
    if (fits && !latin::is_unfit_spelling(letters)) forms.push_back(std::move(letters));
  });
  std::ranges::sort(forms);
  forms.erase(std::unique(forms.begin(), forms.end()), forms.end());
  return forms;
}

std::set<std::string> KnownForms::up_to(size_t enough) const {
  std::set<std::string> all;
  for (const latin::Word* word : words_.dealt()) {
    if (all.size() >= enough) break;
    std::ranges::move(forms_of(*word), std::inserter(all, all.end()));
  }
  return all;
}

std::vector<std::string> KnownForms::sample(Random& random) const {
  std::vector<const latin::Word*> words = words_.dealt();
  std::vector<std::string> drawn;
  size_t taken = 0;
  draw_if(words, random, [&](const latin::Word* word) {
    std::vector<std::string> forms = forms_of(*word);
    const size_t enough = drawn.size() + sampled_forms_of_a_word;
    draw_if(forms, random, [&](const std::string& form) {
      drawn.push_back(form);
      return drawn.size() == enough;
    });
    return !forms.empty() && ++taken == sampled_words;
  });
  return drawn;
}

void KnownForms::require_enough() const {
  if (!are_narrowed_ || up_to(fewest_known_forms).size() >= fewest_known_forms) return;
  const std::string lack = words_.syllabus() ? "Bog, which needs {needed} forms of {letters} letters or more that the "
                                               "class has met. Add words, or tick more of the syllabus."
                                             : "Bog, which needs {needed} forms of {letters} letters or more. Add "
                                               "words, or lower the minimum length.";
  throw words_.too_small_for(lack, {{"needed", fewest_known_forms}, {"letters", min_length_}});
}

}  // namespace ludus::games::bog
