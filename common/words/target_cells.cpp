#include "common/words/target_cells.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/ascii.hpp"
#include "common/text/list_mark.hpp"
#include "common/text/unicode.hpp"
#include "common/words/word_lines.hpp"

namespace ludus {
namespace {

constexpr auto signs_before_meaning =
    std::to_array<std::string_view>({" - ", "- ", " -", "–", "—", "→", ":", "=", " (", " ["});

// A word list may also be counted by letters, or have boxes to tick.
std::string without_item_mark(std::string_view cell) {
  std::string text = without_list_mark(cell);
  if (text.starts_with("[ ] ") || text.starts_with("[x] ")) return text.substr(4);
  const size_t end = text.find_first_of(".)");
  if (end == std::string::npos || text.compare(end + 1, 1, " ") != 0) return text;
  const std::string mark = ascii_lower(text.substr(0, end).substr(text.starts_with('(') ? 1 : 0));
  const bool is_count = mark.size() == 1 || (!mark.empty() && mark.find_first_not_of("ivx") == std::string::npos);
  return is_count && is_lower_letters(mark) ? trim(text.substr(end + 1)) : text;
}

// Quotes, the stars of bold type and the end of a sentence come off.
std::string unadorned(std::string_view text) {
  const std::u32string all = to_code_points(trim(text));
  const size_t first = all.find_first_not_of(U"*_`\"“”„«»‘");
  const size_t last = all.find_last_not_of(all.starts_with(U'‘') ? U"’.,;" : U"*_`\"“”«».,;");
  if (first == std::u32string::npos || last == std::u32string::npos || last < first) return std::string(text);
  return trim(to_utf8(all.substr(first, last + 1 - first)));
}

// "(n.) - flowing water" and "(flowing water)" both mean flowing water.
std::string meaning_in(std::string_view rest) {
  std::string text = trim(rest);
  if (const size_t end = text.find_first_of(")]"); text.find_first_of("([") == 0 && end != std::string::npos) {
    text = end + 1 == text.size() ? text.substr(1, end - 1) : text.substr(end + 1);
  }
  const std::u32string all = to_code_points(text);
  return trim(to_utf8(all.substr(std::min(all.find_first_not_of(U" -–—→:=,*"), all.size()))));
}

// The pieces between commas, semicolons and bullets, outside brackets. A full stop ends only a meaning.
std::vector<std::string> punctuated_items(std::string_view cell) {
  std::vector<std::string> items;
  std::u32string item;
  bool is_in_brackets = false;
  bool has_meaning = false;
  for (const char32_t character : to_code_points(cell) + U"),") {
    has_meaning |= character == U':' || (character == U'-' && item.ends_with(U' '));
    const std::u32string_view signs = has_meaning ? U",;•·|." : U",;•·|/";
    if (!is_in_brackets && signs.find(character) != std::u32string_view::npos) {
      has_meaning = false;
      items.push_back(trim(to_utf8(std::exchange(item, {}))));
    } else {
      item += character;
    }
    is_in_brackets = character == U'(' || (is_in_brackets && character != U')');
  }
  items.back() = trim(items.back().substr(0, items.back().size() - 1));  // the bracket that closed any open one
  std::erase(items, "");
  if (items.size() < 2) return items;

  const std::string last = ' ' + items.back();
  if (const size_t place = last.find(" and "); place != std::string::npos) {
    items.back() = trim(last.substr(0, place));
    items.push_back(last.substr(place + 5));
    std::erase(items, "");
  }
  return items;
}

// The pieces that each start with their number, or every word if `spaces_part` or they all have one length.
std::vector<std::string> spaced_items(std::string_view cell, bool spaces_part) {
  const auto is_number = [](std::string_view word) {
    const size_t end = word.find_first_not_of("0123456789");
    return end > 0 && (end == std::string_view::npos || word[end] == '.' || word[end] == ')');
  };
  std::vector<std::string_view> words = split(cell, ' ');
  std::erase(words, "");
  const bool is_numbered = std::ranges::count_if(words, is_number) > 1 && is_number(words.front());
  if (!is_numbered) {
    const auto is_as_long = [&words](std::string_view word) { return word.size() == words.front().size(); };
    const bool are_words = words.size() > 2 && (spaces_part || std::ranges::all_of(words, is_as_long)) &&
                           !read_target_cell(cell, false).has_word();
    return are_words ? std::vector<std::string>(words.begin(), words.end()) : std::vector<std::string>();
  }
  std::vector<std::string> items;
  for (const std::string_view word : words) {
    (is_number(word) ? items.emplace_back() : items.back().append(" ")).append(word);
  }
  return items;
}

}  // namespace

bool TargetCell::has_word() const { return !word.empty() && is_lower_letters(word); }

TargetCell read_target_cell(std::string_view cell, bool comma_starts_meaning) {
  if (is_lower_letters(cell)) return {.word = std::string(cell)};
  const std::string text = without_item_mark(cell);
  size_t end = std::min(comma_starts_meaning ? text.find(',') : text.size(), text.size());
  for (const std::string_view sign : signs_before_meaning) end = std::min(end, text.find(sign));
  if (end == 0) end = text.size();
  return {folded_word(unadorned(text.substr(0, end))), meaning_in(text.substr(end))};
}

std::vector<std::string> listed_words(std::string_view cell, bool spaces_part) {
  if (is_lower_letters(cell)) return {std::string(cell)};
  std::vector<std::string> items = punctuated_items(cell);
  if (items.size() < 2) items = spaced_items(cell, spaces_part);
  const auto words = std::ranges::count_if(items, [](const auto& item) { return read_target_cell(item).has_word(); });
  // In "big: large, huge" the commas are part of the meaning.
  const auto is_defined = [](const std::string& item) {
    return !read_target_cell(item).meaning.empty() && !item.ends_with(')');
  };
  const bool is_list =
      items.size() > 1 && 3 * words > 2 * std::ssize(items) && (!is_defined(items.front()) || is_defined(items.back()));
  return is_list ? items : std::vector{std::string(cell)};
}

bool starts_with_capital(std::string_view cell) {
  const std::u32string all = to_code_points(cell);
  const auto first = std::ranges::find_if(all, is_letter);
  return first != all.end() && is_capital(*first);
}

}  // namespace ludus
