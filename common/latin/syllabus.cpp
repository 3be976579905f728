#include "common/latin/syllabus.hpp"

#include <algorithm>

#include "common/latin/forms/minor_parts.hpp"
#include "common/latin/topic.hpp"

namespace ludus::latin {
namespace {

template <class Value>
bool is_met(const std::vector<Value>& met, std::type_identity_t<std::optional<Value>> feature) {
  return !feature || std::ranges::binary_search(met, *feature);
}

}  // namespace

bool Syllabus::has(const Word& word) const {
  if (word.part <= Part::verb && numbers.empty()) return false;
  if (word.part <= Part::adjective && cases.empty()) return false;
  if (word.part == Part::verb && (tenses.empty() || moods.empty())) return false;
  if (word.part == Part::pronoun) return pronouns || !has_paradigm(word);
  if (word.part == Part::noun) return is_met(declensions, word.declension);
  if (word.part == Part::adjective) {
    return is_met(declensions, word.declension) || (word.declension == 1 && is_met(declensions, 2));
  }
  return word.part != Part::verb || (is_met(conjugations, conjugation_of(word)) && (deponents || !word.is_deponent()));
}

bool Syllabus::has(const Word& word, const Slot& slot) const {
  if (!is_met(moods, slot.mood) || !is_met(tenses, slot.tense) || !is_met(persons, slot.person) ||
      !is_met(cases, slot.grammatical_case) || !is_met(numbers, slot.number) || !is_met(degrees, slot.degree) ||
      !has(word)) {
    return false;
  }
  if (word.part == Part::verb) {
    // A class that has met deponents knows their passive endings, whether or not it has met the passive.
    const bool is_deponent =
        slot.voice == Voice::passive && (word.is_deponent() || word.parts[perfect].ends_with(" sum"));
    return is_deponent ? deponents : is_met(voices, slot.voice);
  }
  if (slot.is_adverb) return adverbs;
  if (word.part == Part::adjective && word.declension == 1 && !slot.degree) {
    return is_met(declensions, slot.gender == Gender::feminine ? 1 : 2);
  }
  return word.part <= Part::adjective || !slot.grammatical_case || pronouns;
}

}  // namespace ludus::latin
