#pragma once

#include <string>
#include <vector>

namespace ludus::latin {

inline constexpr const char* gap = "-";

// A word, a number, a plus, or a dash that stands for a missing part.
struct Token {
  std::string text;   // in standard spelling
  size_t offset = 0;  // in characters

  // A piece is what a tab, a colon, an equals sign or a free-standing dash sets off.
  size_t piece = 0;

  size_t bracket = 0;  // which pair of brackets it is in, counted from 1; 0 if none

  bool is_in_square_brackets = false;
  bool has_hyphen = false;   // before it
  bool is_stem = false;      // a hyphen stands for its ending
  bool is_supplied = false;  // nobody typed it, so it says nothing about macrons
  bool has_capital = false;
  bool follows_comma = false;
  bool follows_slash = false;  // or "or"

  bool is_bracketed() const { return bracket != 0; }
  bool is_gap() const { return text == gap; }
  bool is_number() const { return text[0] >= '0' && text[0] <= '9'; }
};

std::vector<Token> tokens_of(std::u32string_view text);

}  // namespace ludus::latin
