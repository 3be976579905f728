#include "common/latin/lists/tidying.hpp"

#include <algorithm>

#include "common/latin/entries/known_words.hpp"
#include "common/latin/entry.hpp"
#include "common/tables/chapters.hpp"
#include "common/text/html.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

using tables::Row;

constexpr size_t fewest_rows_for_a_pattern = 6;

// This measures "12. " or "12 " at the start of a cell that has more. Unlike without_list_mark, it takes no bullet, and
// lets digits follow, as in the meaning "1. 100".
size_t numbering_in(std::string_view cell) {
  const size_t digits = cell.find_first_not_of("0123456789");
  const size_t end = cell.find_first_not_of(".) ", digits);
  return digits == 0 || end == digits || end == std::string_view::npos ? 0 : end;
}

bool is_numbered(const Row& row) { return numbering_in(row.cells.front()) > 0; }

bool is_heading(const Row& row) { return row.is_comment || tables::chapter_headed(row); }

bool is_latin(const Row& row) {
  return read_entries({.text = row.cells.front()}, KnownWords::built_in()).front().is_latin();
}

// Which rows are meanings of the row above: the numbered ones if only they are no Latin, or else every other one.
std::vector<bool> meaning_rows(const std::vector<Row>& rows) {
  std::vector<bool> numbered;
  std::vector<bool> alternate;
  std::vector<bool> latin;
  for (const Row& row : rows) {
    const bool follows_entry = !alternate.empty() && !alternate.back() && !is_heading(rows[alternate.size() - 1]);
    numbered.push_back(!numbered.empty() && is_numbered(row));
    alternate.push_back(follows_entry && !is_heading(row));
    latin.push_back(is_latin(row));
  }
  for (const std::vector<bool>* pattern : {&numbered, &alternate}) {
    size_t latin_meanings = 0;
    for (size_t place = 0; place < rows.size(); ++place) latin_meanings += (*pattern)[place] && latin[place] ? 1 : 0;
    const auto meanings = static_cast<size_t>(std::ranges::count(*pattern, true));
    const auto latin_rows = static_cast<size_t>(std::ranges::count(latin, true));
    if (3 * meanings > rows.size() && 10 * latin_meanings < meanings && 2 * latin_rows > rows.size() - meanings)
      return *pattern;
  }
  return {};
}

void move_meanings_up(tables::Table& table) {
  const std::vector<bool> is_meaning = meaning_rows(table.rows);
  if (is_meaning.empty()) return;
  std::vector<Row> rows;
  for (size_t place = 0; place < is_meaning.size(); ++place) {
    Row& row = table.rows[place];
    if (!is_meaning[place]) {
      rows.push_back(std::move(row));
      continue;
    }
    std::vector<std::string>& cells = rows.back().cells;
    cells.resize(2);
    cells[1].append(cells[1].empty() ? "" : "; ").append(row.cells.front().substr(numbering_in(row.cells.front())));
  }
  table = {.rows = std::move(rows), .width = 2, .separator = "\n"};
}

}  // namespace

tables::Table tidied(tables::Table table) {
  for (Row& row : table.rows) {
    for (std::string& cell : row.cells) cell = without_markup(cell);
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  }
  std::erase_if(table.rows, [](const Row& row) { return row.cells.empty(); });
  if (table.width == 1 && table.rows.size() >= fewest_rows_for_a_pattern) move_meanings_up(table);
  if (10 * std::ranges::count_if(table.rows, is_numbered) > 9 * std::ssize(table.rows)) {
    for (Row& row : table.rows) {
      if (!tables::is_numbered_chapter(row.cells.front())) row.cells.front().erase(0, numbering_in(row.cells.front()));
    }
  }
  return table;
}

}  // namespace ludus::latin
