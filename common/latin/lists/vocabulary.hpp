#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/latin/entry.hpp"
#include "common/tables/columns.hpp"

namespace ludus::latin {

inline constexpr size_t max_vocabulary_bytes = size_t{1024} * 1024;
inline constexpr size_t max_vocabulary_rows = 3000;
inline constexpr size_t max_corrections = 2 * max_vocabulary_rows;

// Raise it when the reader improves, and stored lists are read again from their text and corrections.
inline constexpr int reader_version = 4;

// What the teacher says that a line is. It holds for every row with that text, wherever the row moves. Several with one
// source give several words.
struct Correction {
  std::string source;
  std::string entry;  // empty to leave the line out
  std::optional<std::string> meaning;
  std::optional<std::string> chapter;
  std::optional<Part> part;
};

// All that a teacher gives.
struct VocabularySource {
  std::string text;                   // in UTF-8
  std::vector<tables::Role> columns;  // empty to let the reader settle them
  std::vector<Correction> corrections;
  bool may_drop_macrons = false;  // a word that lacks its macrons is not asked about, but hides those of all the others
};

struct ListedWord {
  size_t line = 0;
  std::string source;  // the row's text, by which a correction names it
  Part part = Part::other;
  std::string entry;  // as it is shown, with its marks
  std::string meaning;
  std::string chapter;            // empty if it has none
  std::optional<Word> inflected;  // with all its forms, be it only one; a phrase has none
};

// A line that gave no word, or not all the forms of one.
struct LineNote {
  size_t line = 0;
  std::string source;
  std::string text;  // a short, printable excerpt
  std::string reason;
  std::optional<Correction> suggestion;  // with its meaning and part
};

struct VocabularyReading {
  std::vector<tables::Column> columns;
  std::vector<ListedWord> words;      // a word that is in two chapters is here twice
  std::vector<std::string> chapters;  // in course order
  std::vector<LineNote> problems;     // lines that are put to the teacher
  std::vector<LineNote> skipped;      // titles, repeats and lines that the teacher left out
  std::vector<std::string> notes;
};

// The roles that a vocabulary's column can have.
std::span<const tables::Role> vocabulary_roles();

// Throws std::invalid_argument with a sentence if the source is over a limit, or has a role of another kind of list.
VocabularyReading read_vocabulary(const VocabularySource& source);

// The source with every suggestion of that reading as a correction.
VocabularySource with_suggestions(VocabularySource source, const VocabularyReading& reading);

}  // namespace ludus::latin
