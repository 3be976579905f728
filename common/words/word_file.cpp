#include "common/words/word_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "common/text/ascii.hpp"
#include "common/text/decode.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

// A spreadsheet writes empty cells as bare separators, and may quote the one that is filled.
std::string without_padding(std::string_view line) {
  const std::u32string all = to_code_points(line);
  const auto is_padding = [](char32_t c) { return is_blank(c) || c == U',' || c == U';' || c == U'"'; };
  const auto first = std::ranges::find_if_not(all, is_padding);
  const auto last = std::find_if_not(all.rbegin(), std::make_reverse_iterator(first), is_padding).base();
  return to_utf8({first, last});
}

std::string_view why_not_a_word(std::string_view text) {
  const auto has_any = [text](std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
  };
  if (text.starts_with('#')) return "is a comment";
  if (has_any(" \t,;")) return "holds more than one word; put each on a line of its own";
  if (has_any("'") || text.find("’") != std::string_view::npos) return "has an apostrophe";
  if (has_any("-")) return "has a hyphen";
  if (has_any("0123456789")) return "has a digit";
  return "has a character that is not a letter from A to Z";
}

void require_plain_text(std::string_view bytes, std::string_view text) {
  const bool is_document = bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0") ||
                           bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf");
  if (is_document || static_cast<size_t>(std::ranges::count(text, '\0')) > text.size() / 20 + 1) {
    throw std::invalid_argument("This is not a plain-text file. Save the list as text or CSV, one word a line.");
  }
}

}  // namespace

WordFile read_word_file(std::string_view bytes, size_t max_lines) {
  std::string text = decode_text_file(bytes);
  require_plain_text(bytes, text);
  if (text.ends_with('\n')) text.pop_back();
  if (static_cast<size_t>(std::ranges::count(text, '\n')) >= max_lines) {
    throw std::invalid_argument(fmt::format("A word list can have at most {} lines.", max_lines));
  }

  WordFile file;
  std::unordered_map<std::string, size_t> first_lines;
  size_t line = 0;
  for (const std::string_view raw : split(text, '\n')) {
    ++line;
    const std::string content = without_padding(raw);
    if (content.empty()) continue;
    std::string word = ascii_lower(content);
    // Folding undoes what a word processor does to plain letters: ligatures, soft hyphens, full-width forms.
    if (!is_lower_letters(word)) word = fold(content);
    if (!is_lower_letters(word)) {
      file.skipped.push_back({line, excerpt(content), std::string(why_not_a_word(word))});
    } else if (const auto [first, is_new] = first_lines.emplace(word, line); !is_new) {
      file.skipped.push_back({line, excerpt(content), fmt::format("repeats line {}", first->second)});
    } else {
      file.words.push_back({line, std::move(word)});
    }
  }
  return file;
}

}  // namespace ludus
