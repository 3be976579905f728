#pragma once

#include "common/latin/entries/draft.hpp"
#include "common/latin/entries/known_words.hpp"

namespace ludus::latin {

// Fills in from known words what the rules could not tell: the rest of a short entry, macrons that were left out, and
// which forms are fit to deal. What was typed always stands. `remark` is set if it contradicts a known word.
Attempt with_known_words(const Draft& draft, Attempt by_rule, const KnownWords& known, std::string& remark);

}  // namespace ludus::latin
