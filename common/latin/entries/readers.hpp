#pragma once

#include "common/latin/entries/candidate.hpp"

namespace ludus::latin {

// Each reads by rule alone. The word that it gives has its endings' macrons, whether or not they were typed.

Parse read_verb(const Candidate& candidate);

// An adjective that is given by its nominatives.
Parse read_adjective(const Candidate& candidate);

// A noun, or an adjective of one ending, which looks like a noun without a gender.
Parse read_noun(const Candidate& candidate);

// The noun with this nominative, genitive and gender, if they fit each other.
std::optional<Word> noun_with(const std::string& nominative, const Token& genitive, Gender gender);

// Whether it is one of the few nouns that go like corpus or virtūs.
bool is_third_declension_in_us(std::string_view nominative);

// This tells of a word in -er whether the e stays in the stem, as in puerī and miserī.
bool keeps_its_e(std::string_view nominative);

// The stem of a word in -er or -ur whose next part, as typed, has this ending. Nothing if that does not settle it.
std::optional<std::string> stem_of_er_word(const std::string& nominative, const Token* typed, std::string_view ending);

// The full genitive of a word of the third declension, if what was typed settles it.
std::optional<std::string> third_genitive(const std::string& nominative, const Token& typed);

}  // namespace ludus::latin
