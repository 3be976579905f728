#pragma once

#include <boost/describe/class.hpp>

#include "server/games/latin_words.hpp"

namespace ludus::games {

// What a spelling is as a form of one dictionary word.
struct Sense {
  std::string entry;
  std::string meaning;
  std::string reading;  // empty if the word does not inflect

  bool operator==(const Sense&) const = default;
};
BOOST_DESCRIBE_STRUCT(Sense, (), (entry, meaning, reading))

struct Gloss {
  std::string word;  // as a school book spells it, in lower case and without macrons
  std::vector<Sense> senses;
};
BOOST_DESCRIBE_STRUCT(Gloss, (), (word, senses))

// A list's word may be among the built-in ones too, with another meaning or without its macrons.
bool is_same_word(const latin::Word& one, const latin::Word& other, const LatinWords& words);

// It takes the readings of one spelling. What the class has met comes first, and rare forms last. An obscene word is
// left out unless there is no other.
Gloss gloss_of(const LatinWords& words, std::vector<latin::Reading> readings, latin::CaseOrder order);

// "puella, puellae, f.: girl (accusative singular)".
std::string text_of(const Sense& sense);

}  // namespace ludus::games
