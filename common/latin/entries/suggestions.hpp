#pragma once

#include "common/latin/entries/candidate.hpp"
#include "common/latin/entries/known_words.hpp"

namespace ludus::latin {

// The entry that most words like this one have, for a candidate that the parse did not settle; or an empty text. It is
// only ever offered to the teacher.
std::string likeliest_entry(const Candidate& candidate, const Parse& parse, const KnownWords& known, bool has_lengths);

}  // namespace ludus::latin
