#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludus {

struct RosterRow {
  size_t line = 0;
  std::string text;
  std::vector<std::string> cells;  // trimmed and without their quotes; an empty one keeps its place

  std::string_view cell(size_t column) const { return column < cells.size() ? std::string_view(cells[column]) : ""; }
  std::vector<std::string> filled() const;
};

struct RosterTable {
  std::vector<RosterRow> rows;    // none is blank
  bool has_prose_commas = false;  // cells are parted by a comma and a space, as in "Drusilla, Livia"
};

// Splits UTF-8 text into cells, at the separator that Excel's first line "sep=;" names or else at the likeliest.
RosterTable split_roster(std::string_view text);

bool names_separator(std::string_view line);

}  // namespace ludus
