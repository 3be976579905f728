#include "common/words/word_file.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "common/text/unicode.hpp"
#include "common/words/word_lines.hpp"

namespace ludus {
namespace {

const char* why_not_a_word(Flaw flaw) {
  switch (flaw) {
    case Flaw::comment:
      return "is a comment";
    case Flaw::several_words:
      return "holds more than one word; put each on a line of its own";
    case Flaw::apostrophe:
      return "has an apostrophe";
    case Flaw::hyphen:
      return "has a hyphen";
    case Flaw::digit:
      return "has a digit";
    default:
      return "has a character that is not a letter from A to Z";
  }
}

}  // namespace

WordFile read_word_file(std::string_view text, size_t max_lines) {
  WordFile file;
  std::unordered_map<std::string, size_t> first_lines;
  read_word_lines(text, max_lines, [&](const WordLine& line) {
    if (line.flaw) {
      file.skipped.push_back({line.number, excerpt(line.text), why_not_a_word(*line.flaw), line.flaw == Flaw::comment});
    } else if (const auto [first, is_new] = first_lines.emplace(line.word, line.number); !is_new) {
      file.skipped.push_back({line.number, excerpt(line.text), fmt::format("repeats line {}", first->second), true});
    } else {
      file.words.push_back({line.number, std::string(line.word)});
    }
  });
  return file;
}

}  // namespace ludus
