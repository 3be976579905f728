#pragma once

#include <optional>
#include <string>

#include "common/latin/word.hpp"

namespace ludus::latin {

class KnownWords;

inline constexpr size_t longest_line = 1000;
inline constexpr size_t longest_word = 30;
inline constexpr size_t most_words_in_a_line = 3;
inline constexpr size_t longest_meaning = 200;

// The Latin of one row, and what the row's other cells say about it.
struct EntryText {
  std::string text;
  std::string gender;
  std::string part;               // a label such as "Subst." or "Verb: 3rd conjugation"
  std::string meaning;            // if it has a column of its own
  bool may_have_meaning = false;  // after the entry; if not, every word of the text must be explained
  bool has_lengths = false;       // its list shows macrons, so "-ere" is not "-ēre"
};

// How far an entry's own macrons can be trusted.
enum class Macrons : uint8_t {
  not_needed,
  given,
  partial,  // some are missing from the endings, or they are not those of the built-in word
  missing,
};

// One word of an entry.
struct ReadEntry {
  std::optional<Word> word;    // beside a problem, it has only the forms that the line settles
  bool is_other_part = false;  // no noun, adjective or verb, so it is kept as `text`; a phrase has no `word`
  Part part = Part::other;
  std::string text;
  std::string meaning;                  // if it followed the entry
  std::string problem;                  // what to add or mend
  std::string suggestion;               // the entry that is probably meant
  bool suggests_other_part = false;     // that of `part`, so that it is kept as it stands
  std::string remark;                   // on a word that was read, but may be wrong
  const Word* other_lengths = nullptr;  // the known word that is spelt the same, but has other macrons
  Macrons macrons = Macrons::not_needed;
  bool has_capital = false;
  size_t parts_read = 0;  // how many of the text's words were explained

  // Whether it gave a noun, an adjective or a verb.
  bool has_main_word() const { return word && !is_other_part; }

  bool is_complete() const { return has_main_word() && problem.empty(); }

  // Whether the text itself gives the word's forms.
  bool is_full_entry() const { return word && parts_read > 1; }

  // Whether it is Latin by its grammar or as a known word. A phrase only has the letters of Latin.
  bool is_latin() const;
};

// Reads the word or words that the text gives; never none. Known words settle what a short entry leaves open.
std::vector<ReadEntry> read_entries(const EntryText& entry, const KnownWords& known);

// Takes the text as it stands for a word or phrase of a part of speech that is no noun, adjective or verb.
ReadEntry read_minor_entry(std::string_view typed, Part part, const KnownWords& known);

// The first word of one line, which may have columns and a meaning, with the built-in words.
ReadEntry read_entry(std::string_view line);

// Printable, and cut to the longest that is kept.
std::string as_meaning(std::string_view text);

}  // namespace ludus::latin
