#pragma once

#include <optional>

#include "common/latin/entries/tokens.hpp"
#include "common/latin/word.hpp"

namespace ludus::latin {

// Whether the letters can start a compound verb.
bool is_prefix(std::string_view letters);

// Whether the word is in the list, or is one of its words after a prefix.
bool is_compound_of(std::string_view word, std::string_view bases);

// These give a verb with its present system only. The head is its first or its third person.

// The infinitive may be only an ending.
std::optional<Word> verb_with_infinitive(const std::string& head, const Token& typed);
std::optional<Word> verb_numbered(const std::string& head, int number);

struct FirstPerson {
  std::string text;        // with no macron but those of the infinitive's stem
  int number = 0;          // of its conjugation, if it has one
  bool is_likely = false;  // if not, something else must speak for it
};

// Each first person that could go with a whole infinitive. With `has_lengths`, a vowel without a macron is short.
std::vector<FirstPerson> first_persons_of(const std::string& typed, bool has_lengths);

}  // namespace ludus::latin
