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

void require_few_names(size_t names) {
  if (names > max_roster_lines) {
    throw std::invalid_argument(fmt::format("A class list can have at most {} names.", max_roster_lines));
  }
}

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

// The people in an e-mail's "To" line, each of whom ends with an address in angle brackets.
std::vector<std::string> addressees_in(std::string_view line) {
  std::vector<std::string> people;
  for (std::string_view person : split_terminated(line, '>')) {
    if (!is_email_address(person)) return {};
    person.remove_prefix(person.find_first_not_of(",; "));
    std::erase(people.emplace_back(person), '"');
    people.back() += '>';
  }
  return people;
}

std::vector<std::string> pieces_of(const Row& row) {
  std::vector<std::string> pieces = row.cells;
  if (pieces.size() == 1) {
    const auto between_commas = split(std::string_view(row.text).substr(row.text.find(':') + 1), ',');
    pieces.assign(between_commas.begin(), between_commas.end());
  }
  for (std::string& piece : pieces) piece = trim(piece);
  std::erase(pieces, "");
  if (pieces.size() < 2) return pieces;
  if (pieces.back().starts_with("and ")) pieces.back().erase(0, 4);
  if (const size_t place = pieces.back().find(" and "); place != std::string::npos) {
    pieces.push_back(pieces.back().substr(place + 5));
    pieces[pieces.size() - 2].resize(place);
  }
  return pieces;
}

// The names of "Livia, Marcus, Julia". Two single words are rather one pupil's surname and first name.
std::vector<std::string> names_listed_in(const Row& row, bool must_be_whole) {
  if (std::vector<std::string> people = addressees_in(row.text); people.size() > 1) return people;
  const std::vector<std::string> pieces = pieces_of(row);
  const auto can_be_pupil = [&](const std::string& piece) {
    const std::string name = read_name_cell(piece).name;
    return !is_other_data(name) && !is_known_note(name) && !roster_role_headed(name) &&
           has_capital(name) == has_capital(pieces.front().substr(0, max_pupil_name)) &&
           ((pieces.size() > 2 && !must_be_whole) || name.find(' ') != std::string::npos);
  };
  return pieces.size() > 1 && std::ranges::all_of(pieces, can_be_pupil) ? pieces : std::vector<std::string>();
}

bool is_line_of_names(const Row& row) {
  const bool is_title = is_roster_title(row.text) && row.text.find(',') == std::string::npos;
  return !row.is_comment && (row.filled_cells() > 1 || !(is_title || is_name_role(roster_role_headed(row.text))));
}

// Names may share a line if it is the only one, or if they are whole names that run on from line to line.
void stand_up_lines(Table& table) {
  const bool is_one_line = std::ranges::count_if(table.rows, is_line_of_names) == 1;
  const auto runs_on = [](const Row& row) { return names_listed_in(row, true).size() > 2; };
  if (!is_one_line && (table.width > 1 || std::ranges::none_of(table.rows, runs_on))) return;
  std::vector<Row> rows;
  for (const Row& row : table.rows) {
    const auto names = is_line_of_names(row) ? names_listed_in(row, !is_one_line) : std::vector<std::string>();
    if (names.empty() && row.cells.size() > 1) return;
    if (names.empty()) rows.push_back(row);
    for (const std::string& name : names) rows.push_back({row.line, trim(name), {trim(name)}});
  }
  require_few_names(rows.size());
  table = {.rows = std::move(rows), .width = 1};
}

// "Byron, Ada, Red house" has columns after all, if one of them repeats.
bool split_at_spaced_commas(Table& table) {
  if (table.width != 1) return false;
  std::vector<tables::Line> lines;
  lines.reserve(table.rows.size());
  for (const Row& row : table.rows) lines.push_back({row.line, row.cells.front()});
  std::vector<Row> rows = tables::csv_rows(lines, ',', false);
  std::erase_if(rows, [](const Row& row) { return row.filled_cells() == 0; });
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
  stand_up_lines(table);
  if (split_at_spaced_commas(table)) return CellOrder::surname_first;
  return tables::starts_remark(table.separator) ? CellOrder::name_and_remark : CellOrder::as_written;
}

void give_each_name_a_row(tables::SettledTable& table) {
  const std::vector<size_t> columns = table.columns_with(tables::Role::name);
  if (columns.size() < 2) return;
  std::vector<Row> rows;
  for (const Row& row : table.body) {
    const size_t rows_before = rows.size();
    for (const size_t column : columns) {
      if (row.cell(column).empty()) continue;
      rows.push_back({row.line, row.cells[column], std::vector<std::string>(column), row.is_comment});
      rows.back().cells.push_back(row.cells[column]);
    }
    if (rows.size() == rows_before) rows.push_back(row);
    require_few_names(rows.size());
  }
  table.body = std::move(rows);
}

}  // namespace ludus
