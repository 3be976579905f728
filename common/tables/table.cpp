#include "common/tables/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "common/tables/typed_rows.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::tables {
namespace {

struct Lines {
  std::vector<Line> all;
  std::optional<char> named_separator;
};

size_t occurrences(std::string_view text, std::string_view wanted) {
  size_t count = 0;
  for (size_t place = text.find(wanted); place != std::string_view::npos; place = text.find(wanted, place + 1)) ++count;
  return count;
}

// Flashcards can be exported on one line, with a semicolon after each. Then each card has its own separator too.
bool is_one_line_of_cards(std::string_view text) {
  const size_t cards = occurrences(text, ";");
  return text.find('\n') >= text.find_last_not_of('\n') && cards >= 2 &&
         occurrences(text, "\t") + occurrences(text, ",") > cards;
}

// Blank, an empty row of a spreadsheet, a rule, or the fence around text that was copied from a chat.
bool holds_nothing(std::string_view line) {
  return line.find_first_not_of("-=_*|:,; \t") == std::string_view::npos || line.starts_with("```");
}

// Excel's "sep=;", and Anki's "#separator:tab" with its other settings.
bool take_description(std::string_view line, Lines& lines) {
  if (line.size() >= 5 && ascii_lower(line.substr(0, 4)) == "sep=" && holds_nothing(line.substr(5))) {
    if (line.find_first_of("\t,;|") == 4) lines.named_separator = line[4];
    return true;
  }
  if (!line.starts_with('#') || line.find(':') == std::string_view::npos) return false;
  const std::string key = ascii_lower(line.substr(1, line.find(':') - 1));
  if (key == "separator") {
    const std::string value = ascii_lower(line.substr(key.size() + 2));
    for (const auto& [name, sign] : {std::pair("tab", '\t'), {"comma", ','}, {"semicolon", ';'}, {"pipe", '|'}}) {
      if (value.starts_with(name) || value.starts_with(sign)) lines.named_separator = sign;
    }
  }
  return key == "separator" || key == "html" || key == "tags" || key == "deck" || key == "notetype" ||
         key == "columns" || key.ends_with(" column");
}

Lines lines_of(std::string_view text, size_t max_rows) {
  const bool has_cards = is_one_line_of_cards(text);
  Lines lines;
  size_t number = 0;
  for (const std::string_view line :
       split(has_cards ? text.substr(0, text.find('\n')) : text, has_cards ? ';' : '\n')) {
    number = has_cards ? 1 : number + 1;
    if (holds_nothing(line) || take_description(line, lines)) continue;
    if (lines.all.size() == max_rows) {
      throw std::invalid_argument(fmt::format("The list can have at most {} lines that are not empty.", max_rows));
    }
    lines.all.push_back({number, line});
  }
  return lines;
}

// Whether the writer puts a space after the commas that part cells, as those after quoted cells show.
bool spaces_every_comma(std::string_view text) {
  const size_t spaced = occurrences(text, "\", ") - occurrences(text, "\"\", ");
  return spaced > 0 && 2 * spaced >= occurrences(text, "\",");
}

// Some books run the meaning on after the entry, and part its senses with semicolons. Then each of those has a space
// after it, and many long lines have none.
bool has_semicolons_in_prose(std::string_view text, const std::vector<Line>& lines) {
  const auto runs_on = [](const Line& line) {
    return occurrences(line.text, ", ") >= 3 && occurrences(line.text, ";") == 0;
  };
  return occurrences(text, ";") == occurrences(text, "; ") &&
         4 * std::ranges::count_if(lines, runs_on) >= std::ssize(lines);
}

// Each row counts for being parted, for having two cells filled, and for having as many cells as most.
size_t merit_of(const std::vector<Row>& rows) {
  const size_t width = usual_width(rows);
  size_t merit = 0;
  for (const Row& row : rows) {
    if (row.cells.size() < 2) continue;
    merit += size_t{1} + (row.filled_cells() > 1 ? 1 : 0) + (row.cells.size() == width ? 1 : 0);
  }
  return merit;
}

// Keeps the table of the most merit, and of equals the first.
struct BestTable {
  Table table;
  size_t merit = 0;

  void consider(Table other, size_t least) {
    const size_t its_merit = merit_of(other.rows);
    if (its_merit <= merit || its_merit < least) return;
    table = std::move(other);
    merit = its_merit;
  }
};

Table with_best_separator(std::string_view text, const std::vector<Line>& lines) {
  constexpr char no_separator = '\n';
  BestTable best{{.rows = csv_rows(lines, no_separator, false)}};
  // A sign that prose has too must part a third of the rows, each of which has a merit of up to three.
  const auto count = static_cast<size_t>(std::ranges::count(best.table.rows, false, &Row::is_comment));
  for (const char sign : {'\t', ';', '|', ','}) {
    if (text.find(sign) == std::string_view::npos || (sign == ';' && has_semicolons_in_prose(text, lines))) continue;
    best.consider({.rows = csv_rows(lines, sign, sign == ',' && !spaces_every_comma(text)), .separator = {sign}},
                  sign == '\t' ? 0 : count);
  }
  BestTable typed;
  for (const std::string_view sign : typed_separators) {
    if (text.find(sign) == std::string_view::npos) continue;
    typed.consider({.rows = typed_rows(lines, sign), .separator = std::string(sign)}, 0);
  }
  // Entries hold slashes too, so those part columns only if nearly every one of many rows has one.
  if (count >= 10) typed.consider({.rows = typed_rows(lines, "/"), .separator = "/"}, count * 29 / 10);
  split_the_rest(typed.table.rows);
  best.consider(std::move(typed.table), count);
  return std::move(best.table);
}

// The table is empty if that separator parts no row, as when a spreadsheet has saved Anki's file again with another.
Table with_named_separator(const Lines& lines) {
  if (!lines.named_separator) return {};
  std::vector<Row> rows = csv_rows(lines.all, *lines.named_separator, false);
  return merit_of(rows) == 0 ? Table() : Table{.rows = std::move(rows), .separator = {*lines.named_separator}};
}

// In a table of several columns, a row that is just so many cells short has spaces after commas that part cells.
void part_at_spaced_commas(std::vector<Row>& rows) {
  const size_t width = usual_width(rows);
  for (Row& row : rows) {
    if (width < 3 || row.cells.size() < 2 || row.cells.size() >= width) continue;
    Row parted = csv_rows({{row.line, row.text}}, ',', false).front();
    if (parted.cells.size() == width) row = std::move(parted);
  }
}

// In a typed list, tabs are repeated until the columns line up. A spreadsheet gives each row as many as the others.
void close_up_tabs(std::vector<Row>& rows) {
  std::vector<Row> closed = rows;
  for (Row& row : closed) std::erase(row.cells, "");
  if (merit_of(closed) > merit_of(rows) && usual_width(closed) == 2) rows = std::move(closed);
}

}  // namespace

size_t Row::filled_cells() const { return cells.size() - static_cast<size_t>(std::ranges::count(cells, "")); }

Table read_table(std::string_view typed, size_t max_rows) {
  const std::string text = with_plain_spaces(typed);
  const Lines lines = lines_of(text, max_rows);
  Table table = with_named_separator(lines);
  if (table.separator.empty()) table = with_best_separator(text, lines.all);
  if (table.separator == "\t") close_up_tabs(table.rows);
  if (table.separator == ",") part_at_spaced_commas(table.rows);
  for (Row& row : table.rows) {
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    table.width = std::clamp(row.cells.size(), table.width, max_columns);
  }
  std::erase_if(table.rows, [](const Row& row) { return row.cells.empty() || row.text.empty(); });
  return table;
}

bool starts_remark(std::string_view separator) {
  return separator.find_first_not_of("\t;|, ") != std::string_view::npos;
}

bool has_dash_bullets(const std::vector<Row>& rows) {
  const auto dashed = std::ranges::count_if(rows, [](const Row& row) { return row.text.starts_with('-'); });
  return dashed > 1 && 2 * dashed > std::ssize(rows);
}

}  // namespace ludus::tables
