#pragma once

#include "common/latin/entries/draft.hpp"
#include "common/latin/entries/known_words.hpp"

namespace ludus::latin {

// The entry that most words like this one have, for a draft that the attempt did not settle; or an empty text. It is
// only ever offered to the teacher.
std::string likeliest_entry(const Draft& draft, const Attempt& attempt, const KnownWords& known, bool has_lengths);

}  // namespace ludus::latin
