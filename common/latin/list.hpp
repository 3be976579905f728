#pragma once

#include <string>
#include <vector>

#include "common/latin/built_in.hpp"

namespace ludus::latin {

inline constexpr size_t max_list_bytes = size_t{1024} * 1024;
inline constexpr size_t max_list_rows = 3000;

struct LineReport {
  size_t line = 0;
  std::string text;
  std::string reason;
};

// A teacher's vocabulary, and how its file was read.
struct EntryList {
  std::string text;  // the file, in UTF-8
  std::vector<Word> words;
  std::vector<size_t> lines;         // of each word
  std::vector<LineReport> problems;  // lines to mend
  std::vector<LineReport> skipped;   // lines that hold nothing for the games
  std::vector<std::string> notes;
};

// Reads text, CSV or TSV in any usual encoding. If any word is left without the macrons that it needs, all are. Throws
// std::invalid_argument with a sentence if the file is not text, or is over a limit.
EntryList read_list(std::string_view text);

}  // namespace ludus::latin
