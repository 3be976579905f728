#pragma once

#include "common/latin/entries/candidate.hpp"
#include "common/latin/entries/known_words.hpp"
#include "common/latin/entry.hpp"

namespace ludus::latin {

// The word's skeleton, with an underscore for each long vowel.
std::string long_vowels_marked(std::string_view word);

// This gives only those that an ear can tell. Books differ before two consonants, or before a consonantal i.
std::string audible_lengths(std::string_view word);

// A known word that is spelt the same but has other lengths, unless another has these; or null.
const Word* contradicting_word(const Word& word, const KnownWords& known);

// Whether the first `used` parts have no macron, although the word shows that they need one.
bool lacks_macrons(const Word& word, const Candidate& candidate, size_t used);

// Sets how far the macrons of an entry that has a word can be trusted, and finds the known word that
// contradicts them.
void note_macrons(ReadEntry& entry, const Candidate& candidate, size_t used, const KnownWords& known);

}  // namespace ludus::latin
