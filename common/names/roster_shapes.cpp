#include "common/names/roster_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "common/names/name_cell.hpp"
#include "common/names/roster_cells.hpp"
#include "common/names/roster_file.hpp"
#include "common/names/roster_headers.hpp"
#include "common/tables/typed_rows.hpp"
#include "common/text/ascii.hpp"
#include "common/text/list_mark.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

using tables::Row;
using tables::Table;

bool is_mostly_parted(const std::vector<Row>& rows) {
  const auto parted = std::ranges::count_if(rows, [](const Row& row) { return row.filled_cells() > 1; });
  return 10 * parted >= 7 * std::ssize(rows);
}

// A dash or a double space on a few lines makes no column.
void join_stray_cells(Table& table) {
  const bool is_typed = tables::starts_remark(table.separator) || table.separator == "  ";
  if (!is_typed || (table.rows.size() > 1 && is_mostly_parted(table.rows))) return;
  for (Row& row : table.rows) row.cells = {row.text};
  table = {.rows = std::move(table.rows), .width = 1};
}

// The names of "Livia, Marcus, Julia". Two single words are rather one pupil's surname and first name.
std::vector<std::string> names_listed_in(const Row& row) {
  std::vector<std::string> cells = row.cells;
  if (cells.size() == 1) {
    const std::string_view list = std::string_view(row.text).substr(row.text.find(':') + 1);
    const std::vector<std::string_view> pieces = split(list, ',');
    cells.assign(pieces.begin(), pieces.end());
  }
  for (std::string& cell : cells) cell = trim(cell);
  std::erase(cells, "");
  if (cells.size() < 2) return {};
  if (cells.back().starts_with("and ")) cells.back().erase(0, 4);
  if (const size_t place = cells.back().find(" and "); place != std::string::npos) {
    cells.push_back(cells.back().substr(place + 5));
    cells[cells.size() - 2].resize(place);
  }
  const auto can_be_pupil = [&cells](const std::string& cell) {
    const std::string name = read_name_cell(cell).name;
    return !is_other_data(name) && !is_known_note(name) && !roster_role_headed(name) &&
           has_capital(name) == has_capital(cells.front()) && (cells.size() > 2 || name.find(' ') != std::string::npos);
  };
  return std::ranges::all_of(cells, can_be_pupil) ? cells : std::vector<std::string>();
}

void stand_up_only_line(Table& table) {
  const auto is_list = [](const Row& row) {
    const bool is_title = is_roster_title(row.text) && row.text.find(',') == std::string::npos;
    return !row.is_comment && (row.filled_cells() > 1 || !(is_title || is_name_role(roster_role_headed(row.text))));
  };
  if (std::ranges::count_if(table.rows, is_list) != 1) return;
  const auto list = std::ranges::find_if(table.rows, is_list);
  const std::vector<std::string> names = names_listed_in(*list);
  if (names.empty()) return;
  if (names.size() > max_roster_lines) {
    throw std::invalid_argument(fmt::format("A class list can have at most {} names.", max_roster_lines));
  }
  std::vector<Row> rows(table.rows.begin(), list);
  for (const std::string& name : names) rows.push_back({list->line, name, {name}});
  rows.insert(rows.end(), list + 1, table.rows.end());
  table = {.rows = std::move(rows), .width = 1};
}

// "Byron, Ada, Red house" has columns after all, if one of them repeats.
bool split_at_spaced_commas(Table& table) {
  if (table.width != 1) return false;
  std::vector<tables::Line> lines;
  lines.reserve(table.rows.size());
  for (const Row& row : table.rows) lines.push_back({row.line, row.cells.front()});
  std::vector<Row> rows = tables::csv_rows(lines, ',', false);
  const size_t width = std::min(tables::usual_width(rows), tables::max_columns);
  if (!is_mostly_parted(rows) ||
      std::ranges::any_of(rows, [width](const Row& row) { return row.cells.size() > width; }))
    return false;
  for (size_t column = 0; column < width; ++column) {
    if (!tables::repeats_itself(rows, column) || (column == 0 && width == 2)) continue;
    table = {.rows = std::move(rows), .width = width, .separator = ","};
    return true;
  }
  return false;
}

}  // namespace

CellOrder reshape_roster(Table& table) {
  join_stray_cells(table);
  const bool has_dashes = tables::has_dash_bullets(table.rows);
  for (Row& row : table.rows) {
    if (has_dashes) row.cells.front() = without_list_mark(row.cells.front(), true);
    row.is_comment = row.is_comment && (table.width > 1 || without_list_mark(row.text) == row.text);  // "#1 Ada"
  }
  stand_up_only_line(table);
  if (split_at_spaced_commas(table)) return CellOrder::surname_first;
  return tables::starts_remark(table.separator) ? CellOrder::name_and_remark : CellOrder::as_written;
}

}  // namespace ludus
