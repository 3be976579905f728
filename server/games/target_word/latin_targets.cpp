#include "server/games/target_word/latin_targets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_set>

#include "common/latin/spelling.hpp"
#include "common/latin/unfit.hpp"
#include "common/text/ascii.hpp"
#include "server/games/latin_gloss.hpp"
#include "server/games/target_word/latin_forms.hpp"

namespace ludus::games::target_word {
namespace {

bool may_be_offered(const latin::Word& word) { return !word.is_name && !latin::is_unfit(word); }

// It sorts them too. Of two spellings with the same letters, one stays.
void keep_fit_and_distinct(std::vector<std::string>& spellings) {
  sort_without_repeats(spellings);
  std::unordered_set<std::string> seen;
  std::erase_if(spellings, [&seen](const std::string& spelling) {
    std::string letters = latin::skeleton(spelling);
    return latin::is_unfit_spelling(letters) || !seen.insert(std::move(letters)).second;
  });
}

std::vector<std::string> spread_sample(std::vector<std::string> words, size_t most) {
  if (words.size() <= most) return words;
  std::vector<std::string> sample;
  sample.reserve(most);
  for (size_t place = 0; place < most; ++place) sample.push_back(std::move(words[place * words.size() / most]));
  return sample;
}

std::string spaced(const std::vector<std::string>& words) { return fmt::format("{}", fmt::join(words, " ")); }

template <class Test>
void keep_if_any(std::vector<latin::Reading>& readings, const Test& test) {
  if (std::ranges::any_of(readings, test)) std::erase_if(readings, std::not_fn(test));
}

}  // namespace

LatinTargets::LatinTargets(const LatinOptions& options, const Library& library)
    : words_(options, library, LatinWords::Unchosen::all_words) {
  for (const latin::Word* word : words_.dealt()) {
    std::string spelling = latin::without_macrons(word->headword());
    const bool fits = spelling.size() >= shortest_target && spelling.size() <= longest_target;
    if (fits && is_lower_letters(spelling) && may_be_offered(*word) && is_dictionary_form_met(*word)) {
      by_length_.at(spelling.size()).push_back(std::move(spelling));
    }
  }
  for (std::vector<std::string>& targets : by_length_) keep_fit_and_distinct(targets);
  if (count(best_length()) > 0) return;
  are_dictionary_forms_ = false;
  for (size_t length = shortest_target; length <= longest_target; ++length) by_length_.at(length) = known_forms(length);
}

bool LatinTargets::is_dictionary_form_met(const latin::Word& word) const {
  if (!words_.syllabus()) return true;
  const std::string& headword = word.headword();
  bool is_met = false;
  words_.listed().for_each_form(word, [&](const latin::Reading& reading) {
    is_met = is_met || (reading.stem.size() + reading.ending.size() == headword.size() && reading.text() == headword &&
                        words_.is_known(reading));
  });
  return is_met;
}

size_t LatinTargets::best_length() const {
  size_t best = shortest_target;
  for (size_t length = shortest_target; length <= longest_target && count(best) < pupils_in_a_class; ++length) {
    if (count(length) > count(best)) best = length;
  }
  return best;
}

void LatinTargets::require_some(size_t length) const {
  if (count(length) > 0) return;
  std::vector<std::string> others;
  for (size_t other = shortest_target; other <= longest_target; ++other) {
    if (count(other) > 0) others.push_back(std::to_string(other));
  }
  if (others.empty()) {
    throw words_.too_small_for("Target Word, which needs a word of {shortest} to {longest} letters. Add more words.",
                               {{"shortest", shortest_target}, {"longest", longest_target}});
  }
  throw Refusal("bad_option", "These Latin words have no target of {letters} letters. Choose {lengths} letters.",
                {{"option", "length"}, {"letters", length}, {"lengths", list_of(others, "or")}});
}

std::vector<std::string> LatinTargets::known_forms(size_t length) const {
  std::vector<std::string> forms;
  for (const latin::Word* word : words_.dealt()) {
    if (!may_be_offered(*word)) continue;
    for_each_form_of_length(words_.listed(), *word, length, [&](const latin::Reading& reading, std::string form) {
      if (reading.use < latin::Use::rare && words_.is_known(reading)) forms.push_back(std::move(form));
    });
  }
  forms = spread_sample(std::move(forms), most_suggestions);
  keep_fit_and_distinct(forms);
  return forms;
}

std::vector<std::string> LatinTargets::unfit_forms(size_t length) const {
  std::vector<std::string> forms;
  const auto add_if_unfit = [&](const latin::Reading&, std::string form) {
    if (latin::is_unfit(words_.readings_of(latin::skeleton(form), latin::Match::skeleton))) {
      forms.push_back(std::move(form));
    }
  };
  for (const latin::Lexicon* lexicon : words_.lexicons()) {
    for (const latin::Word& word : lexicon->words()) {
      if (latin::is_unfit(word)) for_each_form_of_length(*lexicon, word, length, add_if_unfit);
    }
  }
  sort_without_repeats(forms);
  return forms;
}

bool LatinTargets::has_too_few_probes(size_t length) const {
  return words_.syllabus() && count(length) < fewest_forms_to_probe_with &&
         known_forms(length).size() < fewest_forms_to_probe_with;
}

LatinStock LatinTargets::stock(size_t length) const {
  const bool has_own_list = words_.lexicons().size() > 1;
  return {.targets = spaced(by_length_.at(length)),
          .suggestions = spaced(known_forms(length)),
          .own_forms = has_own_list ? spaced(all_forms(words_.listed(), length)) : "",
          .unfit = spaced(unfit_forms(length)),
          .has_syllabus = words_.syllabus().has_value()};
}

Meanings LatinTargets::meanings_of(std::string_view target) const {
  std::vector<latin::Reading> readings = words_.readings_of(latin::skeleton(target), latin::Match::skeleton);
  keep_if_any(readings, [this](const latin::Reading& reading) { return words_.is_known(reading); });
  keep_if_any(readings, [](const latin::Reading& reading) { return reading.text() == reading.word->headword(); });
  Gloss gloss = gloss_of(words_, std::move(readings), {});
  Meanings meanings;
  meanings.reserve(gloss.senses.size());
  for (Sense& sense : gloss.senses) meanings.push_back({std::move(sense.entry), std::move(sense.meaning)});
  return meanings;
}

}  // namespace ludus::games::target_word
