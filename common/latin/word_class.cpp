#include "common/latin/word_class.hpp"

#include <algorithm>

namespace ludus::latin {
namespace {

constexpr auto word_class_names = std::to_array<std::string_view>(
    {"noun", "adjective", "verb", "pronoun", "adverb", "preposition", "conjunction", "numeral", "other"});

}  // namespace

std::string_view name_of(WordClass word_class) { return word_class_names.at(static_cast<size_t>(word_class)); }

std::optional<WordClass> word_class_named(std::string_view name) {
  const auto* const found = std::ranges::find(word_class_names, name);
  if (found == word_class_names.end()) return std::nullopt;
  return static_cast<WordClass>(found - word_class_names.begin());
}

}  // namespace ludus::latin
