#pragma once

#include <vector>

#include "common/latin/word.hpp"

namespace ludus::latin {

// The grammar that a class has been taught. Its lists are sorted.
struct Syllabus {
  std::vector<Case> cases{Case::nominative, Case::genitive, Case::dative, Case::accusative, Case::ablative};
  std::vector<Number> numbers{Number::singular, Number::plural};
  std::vector<int> declensions{1, 2, 3, 4, 5};
  std::vector<Tense> tenses{Tense::present};
  std::vector<Mood> moods{Mood::indicative};
  std::vector<Voice> voices{Voice::active};
  std::vector<uint8_t> persons{1, 2, 3};
  std::vector<size_t> conjugations{0, 1, 2, 3, 4, 5};  // places in `conjugation_names`
  std::vector<Degree> degrees;
  bool adverbs = false;   // those that are made from adjectives
  bool pronouns = false;  // and the numerals that decline
  bool deponents = false;

  // Whether the class has met the way in which the word inflects.
  bool has(const Word& word) const;

  // Whether it has met that too, and every feature of the slot.
  bool has(const Word& word, const Slot& slot) const;

  bool operator==(const Syllabus&) const = default;
};

}  // namespace ludus::latin
