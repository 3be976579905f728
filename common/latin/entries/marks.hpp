#pragma once

#include <optional>
#include <span>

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
  bool is_place = false;

  bool is_of(Part wanted) const { return part == wanted; }
  bool is_other_part() const { return part && !is_inflected(*part); }
};

// If the tokens start with a mark, adds it and gives the number of its tokens. Otherwise 0.
size_t read_mark(std::span<const Token> tokens, Marks& marks);

// Dutch has "v." for feminine and "o." for neuter, which elsewhere are a verb and an ending. This gives them the usual
// letters where they follow a noun.
void translate_dutch_genders(std::span<Token> tokens);

// What a cell in a column of genders says, if it has nothing but marks.
std::optional<Marks> marks_of_gender_cell(std::string_view cell);

// What a cell in a column of parts of speech says. Its `part` is empty if the label is not known.
Marks marks_of_part_cell(std::string_view cell);

}  // namespace ludus::latin
