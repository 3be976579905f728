#pragma once

#include "common/tables/table.hpp"

namespace ludus::tables {

struct Line {
  size_t number = 0;
  std::string_view text;
};

// A line that starts with #, unless that is a column's header or a spreadsheet's error.
bool is_comment(std::string_view line);

// The row of these cells. Its cells are tidied, but empty ones stay.
Row row_of(size_t line, std::string_view text, std::vector<std::string> cells);

// Lines as CSV with this separator. A quote that is never closed is an ordinary character. With `has_prose`, so is a
// separator that a space follows.
std::vector<Row> csv_rows(const std::vector<Line>& lines, char separator, bool has_prose);

}  // namespace ludus::tables
