#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace ludus {

// Why a line of a word list is not one word.
enum class Flaw { comment, several_words, apostrophe, hyphen, digit, other_character };

Flaw flaw_of(std::string_view text);

// The word comes in lower case, and without what a word processor does to plain letters: ligatures, soft hyphens,
// full-width forms.
std::string folded_word(std::string_view text);

// A line that is not blank. Its texts last only while it is being visited.
struct WordLine {
  size_t number = 0;      // counted from 1
  std::string_view text;  // as written, less the padding
  std::string_view word;  // in lower case, if there is no flaw
  std::optional<Flaw> flaw;
};

// Reads a list of one word a line as people save it: with blank lines and stray spaces, or as a spreadsheet's only
// filled column. Throws std::invalid_argument, with a sentence for the user, if it is a hunspell dictionary or has more
// than `max_lines` lines.
void read_word_lines(std::string_view text, size_t max_lines, const std::function<void(const WordLine&)>& visit);

}  // namespace ludus
