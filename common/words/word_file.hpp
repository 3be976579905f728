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
  bool is_harmless = false;  // a repeat or a comment
};

struct WordFile {
  std::vector<WordOnLine> words;  // lower case, each once, in the order read
  std::vector<SkippedLine> skipped;
};

// Reads a list in which capitals make no difference, and reports each line that adds no word. Takes the files that
// read_word_lines takes, and throws as it does.
WordFile read_word_file(std::string_view text, size_t max_lines);

}  // namespace ludus
