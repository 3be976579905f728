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
