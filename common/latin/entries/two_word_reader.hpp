#pragma once

#include "common/latin/entries/candidate.hpp"
#include "common/latin/entries/known_words.hpp"
#include "common/latin/entry.hpp"

namespace ludus::latin {

// A noun with an adjective that agrees, or with a genitive. Nothing if the entry does not settle how both decline.
std::optional<ReadEntry> read_two_word_noun(const Candidate& candidate, const KnownWords& known);

}  // namespace ludus::latin
