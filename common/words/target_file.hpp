#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/tables/columns.hpp"

namespace ludus {

struct TargetEntry {
  size_t line = 0;      // counted from 1; shared by words that are listed on one line
  std::string word;     // only the letters a to z
  std::string meaning;  // printable, and may be empty
  std::string chapter;  // empty if it is in none
};

// A line, or one item of it, that adds no word.
struct SkippedLine {
  size_t line = 0;
  std::string text;    // a short, printable excerpt
  std::string reason;  // follows the text, as "has a digit" does
};

struct TargetReading {
  std::vector<tables::Column> columns;
  std::vector<TargetEntry> words;     // in the order read; a word may come once in each chapter
  std::vector<std::string> chapters;  // those that have words, in course order
  std::vector<SkippedLine> problems;  // for the teacher to mend
  std::vector<SkippedLine> skipped;   // headings, comments and repeats
};

// Gives a reason why a word cannot be used, such as "is offensive". That makes its line a problem.
using TargetScreen = std::function<std::optional<std::string>(const std::string& word)>;

// Reads a list of English words as teachers type or save it. `chosen` is as tables::settle takes it. Throws
// std::invalid_argument, with a sentence, for a wrong role, a hunspell dictionary, or more than `max_rows` lines or
// words.
TargetReading read_target_list(std::string_view text, std::span<const tables::Role> chosen, size_t max_rows,
                               const TargetScreen& screen = nullptr);

// The roles that a column of a target list can have.
const std::vector<tables::Role>& target_list_roles();

}  // namespace ludus
