#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludus::latin {

// A line of a list, or a spreadsheet's row, which may span lines.
struct Row {
  size_t line = 0;
  std::string text;
  std::vector<std::string> columns;  // without quotes, and none is empty
};

// Splits UTF-8 text. A list need not say what its separator is, and its entries are full of commas. So a column ends at
// any tab or bar, at a comma or semicolon that no space follows, and after a quoted cell.
std::vector<Row> rows_of(std::string_view text);

}  // namespace ludus::latin
