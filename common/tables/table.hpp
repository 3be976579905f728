#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludus::tables {

inline constexpr size_t max_columns = 200;

// A line of a list, or a spreadsheet's row, which may span lines.
struct Row {
  size_t line = 0;                 // counted from 1
  std::string text;                // as it was written, on one line
  std::vector<std::string> cells;  // trimmed, without quotes, with a space for each line break, up to the last filled
  bool is_comment = false;         // it starts with #, and has its text as its only cell

  // A cell past the last is empty.
  std::string_view cell(size_t column) const { return column < cells.size() ? cells[column] : std::string_view(); }
  size_t filled_cells() const;
};

struct Table {
  std::vector<Row> rows;  // without blank rows, rules, and the lines by which Excel and Anki describe a file
  size_t width = 0;       // up to the last column that any row fills, and at most max_columns
  std::string separator;  // empty if there is only one column
};

// Splits UTF-8 text by the one separator that its lines share: a tab, a semicolon, a bar, a comma, or a colon, dash or
// equals sign that stands free. A comma that a space follows is prose, unless the quotes show that it parts cells.
// Throws std::invalid_argument with a sentence if there are more than `max_rows`.
Table read_table(std::string_view typed, size_t max_rows);

// Whether a table's separator is a dash, a colon or the like, which people type before a remark on what came first.
bool starts_remark(std::string_view separator);

// Whether most rows start with a dash, which is then a bullet even where it touches a word.
bool has_dash_bullets(const std::vector<Row>& rows);

}  // namespace ludus::tables
