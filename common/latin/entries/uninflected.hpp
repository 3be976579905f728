#pragma once

#include "common/latin/entries/draft.hpp"

namespace ludus::latin {

// A pronoun, an adverb, a phrase or the like, which is kept but not inflected.
struct Uninflected {
  WordClass part = WordClass::other;
  std::string text;  // as it was typed, without labels
  std::string meaning;
};

// The draft as such a word, whatever it is.
Uninflected as_uninflected(const Draft& draft);

// The same if it is one, given what the readers make of it.
std::optional<Uninflected> read_uninflected(const Draft& draft, const Attempt& by_rule);

}  // namespace ludus::latin
