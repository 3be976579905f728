#include "common/tables/typed_rows.hpp"

#include <algorithm>
#include <map>

namespace ludus::tables {
namespace {

// A dash after a comma stands for a missing part, or starts an ending.
bool is_part_of_entry(std::string_view before, std::string_view separator) {
  return (before.ends_with(',') || before.ends_with(", ")) &&
         (separator == "- " || separator == " - " || separator == " – " || separator == " — " || separator == "  ");
}

std::vector<std::string> split_at(std::string_view text, std::string_view separator, size_t most_cells) {
  std::vector<std::string> cells;
  size_t start = 0;
  size_t bracket_end = 0;
  for (size_t place = text.find_first_not_of(" \t"); place < text.size() && cells.size() + 1 < most_cells; ++place) {
    if (place >= bracket_end && (text[place] == '(' || text[place] == '[')) {
      constexpr size_t longest_bracket = 100;
      bracket_end = place + text.substr(place, longest_bracket).find_first_of(")]") + 1;
    }
    if (place < std::max(start, bracket_end) || !text.substr(place).starts_with(separator)) continue;
    const bool is_bullet = separator == "- " && place == 0;
    if (is_bullet || is_part_of_entry(text.substr(0, place), separator)) continue;
    cells.emplace_back(text.substr(start, place - start));
    start = separator == "  " ? std::min(text.find_first_not_of(' ', place), text.size()) : place + separator.size();
  }
  cells.emplace_back(text.substr(start));
  return cells;
}

}  // namespace

std::vector<Row> typed_rows(const std::vector<Line>& lines, std::string_view separator) {
  const auto rows_with = [&](size_t most_cells) {
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const Line& line : lines) {
      rows.push_back(row_of(line.number, line.text, split_at(line.text, separator, most_cells)));
    }
    return rows;
  };
  return rows_with(usual_width(rows_with(max_columns)));
}

void split_the_rest(std::vector<Row>& rows) {
  for (Row& row : rows) {
    for (const std::string_view separator : {" : ", " = ", " → ", " – ", " — ", " - ", ": ", "- "}) {
      if (row.cells.size() != 1 || row.is_comment) break;
      row.cells = row_of(row.line, row.text, split_at(row.cells.front(), separator, 2)).cells;
    }
  }
}

size_t usual_width(const std::vector<Row>& rows) {
  std::map<size_t, size_t> counts;
  for (const Row& row : rows) {
    if (row.cells.size() > 1) ++counts[row.cells.size()];
  }
  const auto most = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
  return most == counts.end() ? 0 : most->first;
}

}  // namespace ludus::tables
