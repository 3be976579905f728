#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/latin/word.hpp"

namespace ludus::latin {

inline constexpr size_t longest_line = 1000;
inline constexpr size_t longest_word = 30;

// What one line of a list gives.
struct ReadEntry {
  std::optional<Word> word;       // beside a problem, it has only the forms that the line settles
  std::string problem;            // what to add or mend
  std::string remark;             // on a word that was read, but may be wrong
  bool is_other_part = false;     // a word, but of no use to the games
  bool has_macrons = false;       // as typed
  bool looks_like_entry = false;  // if not, it may be a heading
};

// Reads an entry and its meaning from the columns of a row. Known words settle what a short entry leaves open.
ReadEntry read_entry(std::span<const std::string> columns, std::span<const Word> known);

// The same for one line of text, with the built-in words.
ReadEntry read_entry(std::string_view line);

}  // namespace ludus::latin
