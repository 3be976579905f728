#pragma once

#include "common/latin/entries/draft.hpp"

namespace ludus::latin {

// Fills in from known words what the rules could not tell: the rest of a short entry, macrons that were left out, and
// which forms are fit to deal. What was typed always stands. `remark` is set if it contradicts a known word.
Attempt with_known_words(const Draft& draft, Attempt by_rule, std::span<const Word> known, std::string& remark);

// Pronouns, which look like adjectives; and common words that do not change, which look like unfinished entries.
bool is_pronoun(std::string_view word);
bool is_unchanging(std::string_view word);

}  // namespace ludus::latin
