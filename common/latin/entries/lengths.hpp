#pragma once

#include "common/latin/entries/draft.hpp"
#include "common/latin/entries/known_words.hpp"
#include "common/latin/entry.hpp"

namespace ludus::latin {

// Sets how far the macrons of an entry that has a word can be trusted, and remarks on any that a known word
// contradicts.
void note_macrons(ReadEntry& entry, const Draft& draft, const KnownWords& known);

}  // namespace ludus::latin
