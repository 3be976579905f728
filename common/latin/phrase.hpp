#pragma once

#include "common/latin/spelling.hpp"
#include "common/latin/word.hpp"

// A phrase, such as "bellum gerere" or "et ... et", stands among a list's words with its meaning, but has no forms.
namespace ludus::latin {

inline Word phrase(std::string text) { return {.part = Part::other, .parts = {std::move(text)}}; }
inline bool is_a_phrase(const Word& word) { return word.part == Part::other && !is_latin_word(word.headword()); }

}  // namespace ludus::latin
