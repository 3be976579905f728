#pragma once

#include "common/latin/entries/candidate.hpp"
#include "common/latin/entries/known_words.hpp"

namespace ludus::latin {

// Fills in from known words what the rules could not tell: the rest of a short entry, macrons that were left out, and
// which forms are fit to deal. What was typed always stands. `remark` is set if it contradicts a known word.
Parse with_known_words(const Candidate& candidate, Parse by_rule, const KnownWords& known, std::string& remark);

// The problem of an entry that could be any of these.
std::string question_among(std::span<const Word* const> words);

}  // namespace ludus::latin
