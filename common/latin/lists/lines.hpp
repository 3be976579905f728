#pragma once

#include "common/latin/lists/list_table.hpp"
#include "common/latin/lists/vocabulary.hpp"

namespace ludus::latin {

// A row of a vocabulary, in its chapter and with the teacher's corrections.
struct ListLine {
  const tables::Row* row = nullptr;
  std::string chapter;
  std::string skipped;  // why it holds no word; if not, it has a reading
  RowReading reading;
  bool is_corrected = false;
  bool has_own_chapter = false;  // from its correction
};

// The rows that are not comments, in order. They point into the table. A correction may give a row several lines.
std::vector<ListLine> lines_of(const ListTable& list, std::span<const Correction> corrections, bool has_lengths);

// What a correction's entry gives, each with its meaning.
std::vector<ReadEntry> entries_of(const Correction& correction, bool has_lengths);

}  // namespace ludus::latin
