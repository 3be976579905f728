#include "client-cli/text/layout.hpp"

#include <algorithm>
#include <utility>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

// The longest start of the text that fits the columns.
std::string fitting_start(std::string_view text, size_t columns) {
  std::string start;
  size_t used = 0;
  for (const char32_t code_point : to_code_points(text)) {
    const std::string character = to_utf8({&code_point, 1});
    used += display_width(character);
    if (used > columns) break;
    start += character;
  }
  return start;
}

}  // namespace

void append(Texts& texts, const Texts& more) { texts.insert(texts.end(), more.begin(), more.end()); }

Texts words_of(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == '\t'; }, ' ');
  Texts words;
  for (const std::string_view word : split(spaced, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

Texts lines_of(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  const auto lines = split(text, '\n');
  return {lines.begin(), lines.end()};
}

std::string shorten(std::string_view text, size_t columns) {
  if (display_width(text) <= columns) return std::string(text);
  return columns == 0 ? "" : fitting_start(text, columns - 1) + "…";
}

std::string shorten_among(std::string_view name, const Texts& names, size_t columns) {
  constexpr size_t fewest_columns = 4;
  std::string cut = shorten(name, columns);
  if (cut == name || columns < fewest_columns) return cut;
  const std::u32string whole = to_code_points(name);
  size_t shared = 0;
  for (const std::string& other : names) {
    if (other == name || shorten(other, columns) != cut) continue;
    const std::u32string letters = to_code_points(other);
    shared = std::max<size_t>(shared, std::ranges::mismatch(whole, letters).in1 - whole.begin());
  }
  if (shared == 0) return cut;
  // The tail ends with the first character that no namesake shares, or soon after it.
  const size_t tail_columns = columns / 2;
  std::u32string tail = whole.substr(0, shared + std::max<size_t>(1, tail_columns / 2));
  while (display_width(to_utf8(tail)) > tail_columns) tail.erase(0, 1);
  return fitting_start(name, columns - tail_columns - 1) + "…" + to_utf8(tail);
}

Texts wrap(std::string_view paragraph, size_t columns) {
  constexpr size_t widest_character = 2;
  columns = std::max(columns, widest_character);
  std::string rest = printable(paragraph);
  Texts lines;
  while (display_width(rest) > columns) {
    size_t end = fitting_start(rest, columns).size();
    if (const size_t space = rest.rfind(' ', end); space != std::string::npos && space > 0) end = space;
    lines.push_back(rest.substr(0, end));
    rest.erase(0, rest.find_first_not_of(' ', end));
  }
  lines.push_back(std::move(rest));
  return lines;
}

Texts tabulate(const std::vector<Texts>& rows, std::string_view alignment) {
  std::vector<size_t> widths(alignment.size());
  for (const Texts& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(printable(row[i])));
  }
  Texts lines;
  for (const Texts& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string cell = printable(row[i]);
      const std::string padding(widths[i] - display_width(cell), ' ');
      line += alignment[i] == 'r' ? padding + cell : cell + padding;
      line += "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace ludus::client
