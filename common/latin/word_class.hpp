#pragma once

#include <optional>
#include <string_view>

#include "common/latin/grammar.hpp"

namespace ludus::latin {

// The parts of speech that a list can have. The first three are those of `Part`, which the engine inflects.
enum class WordClass : uint8_t { noun, adjective, verb, pronoun, adverb, preposition, conjunction, numeral, other };

std::string_view name_of(WordClass word_class);
std::optional<WordClass> word_class_named(std::string_view name);

inline WordClass class_of(Part part) { return static_cast<WordClass>(part); }
inline bool is_inflected(WordClass word_class) { return word_class <= WordClass::verb; }

}  // namespace ludus::latin
