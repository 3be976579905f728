#pragma once

#include <array>
#include <string_view>

#include "common/latin/word.hpp"

namespace ludus::latin {

// Six endings, from the first person singular to the third plural, or none. "|" separates alternatives, and "_" is a
// space.
struct Endings {
  std::string_view active;
  std::string_view passive;
};

// How one tense is made: the verb's stem, then the sign, then an ending. The sign too may have alternatives.
struct TenseRule {
  std::string_view sign;
  Endings endings;
};

// Present, imperfect and future indicative, and present and imperfect subjunctive.
using PresentSystem = std::array<TenseRule, 5>;

const PresentSystem& present_system_of(Conjugation conjugation);

// The other endings that go on the present stem. A conjugation lacks those that are empty.
struct PresentMoods {
  // The present singular and plural, and then the future: singular, second plural if it is active, and third plural.
  Endings imperative;
  Endings infinitive;
  std::string_view participle;       // its nominative
  std::string_view participle_stem;  // with d for its t, it is that of the gerund
};

const PresentMoods& present_moods_of(Conjugation conjugation);

// What the function gives for each conjugation, in their order.
template <class Function>
auto per_conjugation(const Function& make) {
  std::array<decltype(make(Conjugation::first)), static_cast<size_t>(Conjugation::velle) + 1> made;
  for (size_t place = 0; place < made.size(); ++place) made.at(place) = make(static_cast<Conjugation>(place));
  return made;
}

// The verb's stem. The prefix of a compound of sum changes with the letter after it: prōsum but prōdes.
std::string stem_before(const Word& verb, std::string_view ending);

}  // namespace ludus::latin
