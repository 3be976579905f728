#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ludus {

struct WordOnLine {
  size_t line = 0;  // counted from 1
  std::string word;
};

struct SkippedLine {
  size_t line = 0;
  std::string text;
  std::string reason;
};

struct WordFile {
  std::vector<WordOnLine> words;  // lower case, each once, in the order read
  std::vector<SkippedLine> skipped;
};

// Reads a list of one word a line as people save it: in any common encoding, in capitals, with blank lines and stray
// spaces, or as a spreadsheet's only filled column. Throws std::invalid_argument, with a sentence for the user, if the
// file is not text or has more than `max_lines` lines.
WordFile read_word_file(std::string_view bytes, size_t max_lines);

}  // namespace ludus
