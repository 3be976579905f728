#pragma once

// The forms of words that are no noun, adjective or verb.

#include "common/latin/forms/pronouns.hpp"

namespace ludus::latin {

std::span<const TabledWord> tabled_words();

// The one with this headword, macrons aside; or null.
const TabledWord* tabled_word_called(std::string_view headword);

// Whether the word has a paradigm, and not only its spellings.
bool has_paradigm(const Word& word);

// A word that has no table has each of its parts as a form.
std::vector<Form> minor_part_forms(const Word& word);

}  // namespace ludus::latin
