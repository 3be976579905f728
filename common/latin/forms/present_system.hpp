#pragma once

#include <array>
#include <string_view>

#include "common/latin/word.hpp"

namespace ludus::latin {

// Six endings, from the first person singular to the third plural, or none. "|" separates alternatives, and "_" is a
// space.
struct Endings {
  std::string_view active;
  std::string_view passive;
};

// How one tense is made: the verb's stem, then the sign, then an ending. The sign too may have alternatives.
struct TenseRule {
  std::string_view sign;
  Endings endings;
};

// Present, imperfect and future indicative, and present and imperfect subjunctive.
using PresentSystem = std::array<TenseRule, 5>;

const PresentSystem& present_system_of(Conjugation conjugation);

}  // namespace ludus::latin
