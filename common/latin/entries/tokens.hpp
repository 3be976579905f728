#pragma once

#include <span>
#include <string>
#include <vector>

namespace ludus::latin {

inline constexpr const char* gap = "-";

// A word, a number, a plus, or a dash that stands for a missing part.
struct Token {
  std::string text;  // in standard spelling
  size_t column = 0;
  size_t offset = 0;  // in characters

  // A piece is a column, or what a colon, an equals sign or a free-standing dash sets off within one.
  size_t piece = 0;

  bool has_hyphen = false;  // before it
  bool has_capital = false;
  bool is_bracketed = false;
  bool follows_comma = false;
  bool follows_slash = false;  // or "or"

  bool is_gap() const { return text == gap; }
  bool is_number() const { return text[0] >= '0' && text[0] <= '9'; }
};

std::vector<Token> tokens_of(std::span<const std::u32string> columns);

}  // namespace ludus::latin
