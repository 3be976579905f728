#pragma once

#include "common/latin/grammar.hpp"

namespace ludus::latin {

// The class of a common word that the engine does not inflect. These look like adjectives or unfinished entries.
std::optional<Part> class_of_small_word(std::string_view word);

// This goes by the ending alone, for a word that ends as no noun, adjective or verb of a dictionary does.
std::optional<Part> class_by_ending(std::string_view word);

// Whether the word has only the letters and the endings that Latin has.
bool looks_latin(std::string_view word);

}  // namespace ludus::latin
