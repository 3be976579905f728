#pragma once

#include "common/latin/entries/candidate.hpp"
#include "common/latin/entries/known_words.hpp"

namespace ludus::latin {

// Books differ in which parts of a word they give, and in what order. This gives the candidate with the parts that the
// readers take: "amō, amāre, amāvī, amātum" and "ferōx, ferōcis". With `has_lengths`, a vowel without a macron is
// short.
Candidate in_usual_order(Candidate candidate, const KnownWords& known, bool has_lengths);

// The first person of an infinitive that stands without one, if its spelling, its number or a known verb settles it.
std::optional<std::string> first_person_for(const std::string& infinitive, int number, const KnownWords& known,
                                            bool has_lengths);

}  // namespace ludus::latin
