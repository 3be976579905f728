#include "common/words/word_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "common/words/hunspell.hpp"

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

}  // namespace

Flaw flaw_of(std::string_view text) {
  const auto has_any = [text](std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
  };
  if (text.starts_with('#')) return Flaw::comment;
  if (has_any(" \t,;")) return Flaw::several_words;
  if (has_any("'") || text.find("’") != std::string_view::npos) return Flaw::apostrophe;
  if (has_any("-")) return Flaw::hyphen;
  if (has_any("0123456789")) return Flaw::digit;
  return Flaw::other_character;
}

std::string folded_word(std::string_view text) {
  std::string word = ascii_lower(text);
  return is_lower_letters(word) ? word : fold(text);
}

void read_word_lines(std::string_view text, size_t max_lines, const std::function<void(const WordLine&)>& visit) {
  refuse_hunspell(text);
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (static_cast<size_t>(std::ranges::count(text, '\n')) >= max_lines) {
    throw std::invalid_argument(fmt::format("A word list can have at most {} lines.", max_lines));
  }

  size_t number = 0;
  for (const std::string_view raw : split(text, '\n')) {
    ++number;
    if (raw.empty()) continue;
    if (is_lower_letters(raw)) {
      visit({number, raw, raw});
      continue;
    }
    const std::string content = without_padding(raw);
    if (content.empty()) continue;
    const std::string word = folded_word(content);
    visit(is_lower_letters(word) ? WordLine{number, content, word} : WordLine{number, content, "", flaw_of(word)});
  }
}

}  // namespace ludus
