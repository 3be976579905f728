#pragma once

#include "common/latin/entries/candidate.hpp"

namespace ludus::latin {

// A pronoun, an adverb, a phrase or the like, which no rule inflects.
struct Uninflected {
  Part part = Part::other;
  std::string text;  // as it was typed, without labels
  std::string meaning;
  size_t end = 0;  // the place of the first token after its Latin
};

// The candidate as such a word, whatever it is.
Uninflected as_uninflected(const Candidate& candidate);

// This reads it so only if it is one, given what the readers make of it.
std::optional<Uninflected> read_uninflected(const Candidate& candidate, const Parse& by_rule);

}  // namespace ludus::latin
