#pragma once

#include <optional>

#include "common/latin/entries/tokens.hpp"
#include "common/latin/word.hpp"

namespace ludus::latin {

// What the abbreviations and labels around an entry's parts say.
struct Marks {
  std::vector<Gender> genders;
  std::optional<Numbers> numbers;
  std::optional<Passive> passive;
  std::optional<Part> part;
  int number = 0;       // of the conjugation or declension
  std::string governs;  // the tag of a case other than the accusative
  bool takes_accusative = false;
  bool has_genitive_label = false;
  bool is_other_part = false;  // an adverb, a pronoun or the like
};

// If the tokens start with a mark, adds it and gives the number of its tokens. Otherwise 0.
size_t read_mark(std::span<const Token> tokens, Marks& marks);

}  // namespace ludus::latin
