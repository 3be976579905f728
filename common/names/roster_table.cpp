#include "common/names/roster_table.hpp"

#include <algorithm>
#include <optional>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

struct CellSeparator {
  char sign = ',';
  bool unless_spaced = false;  // in "Drusilla, Livia,7B" only the second comma parts cells

  // Whether a cell ends where this text starts.
  bool ends_cell(std::string_view rest) const {
    if (rest.empty() || rest.front() == '\n') return true;
    return rest.front() == sign && !(unless_spaced && rest.substr(1).starts_with(' '));
  }
};

// Takes a cell in quotes from the front. A quote that is not closed as a spreadsheet closes it is a plain character.
std::optional<std::string> take_quoted_cell(std::string_view& rest, CellSeparator separator) {
  constexpr size_t longest_quoted_cell = 2000;
  const size_t opening = rest.find_first_not_of(' ');
  if (opening == std::string_view::npos || rest[opening] != '"') return std::nullopt;
  std::string cell;
  for (size_t place = opening + 1; place < std::min(rest.size(), longest_quoted_cell); ++place) {
    if (rest.substr(place).starts_with("\"\"")) {
      ++place;
    } else if (rest[place] == '"') {
      const std::string_view after = rest.substr(std::min(rest.find_first_not_of(' ', place + 1), rest.size()));
      if (!CellSeparator{separator.sign}.ends_cell(after)) break;
      rest = after;
      return cell;
    }
    cell += rest[place];
  }
  return std::nullopt;
}

std::string take_cell(std::string_view& rest, CellSeparator separator) {
  if (auto quoted = take_quoted_cell(rest, separator)) return std::move(*quoted);
  std::string cell;
  for (; !separator.ends_cell(rest); rest.remove_prefix(1)) cell += rest.front();
  return cell;
}

std::string on_one_line(std::string text) {
  std::ranges::replace_if(text, [](char c) { return c == '\t' || c == '\n'; }, ' ');
  return trim(text);
}

std::vector<RosterRow> split_rows(std::string_view rest, CellSeparator separator) {
  std::vector<RosterRow> rows;
  for (size_t line = 1; !rest.empty();) {
    const std::string_view start = rest;
    RosterRow row{.line = line};
    for (bool has_ended = false; !has_ended;) {
      row.cells.push_back(on_one_line(take_cell(rest, separator)));
      has_ended = rest.empty() || rest.front() == '\n';
      rest.remove_prefix(rest.empty() ? 0 : 1);
    }
    const std::string_view whole = start.substr(0, start.size() - rest.size());
    line += static_cast<size_t>(std::ranges::count(whole, '\n'));
    if (row.filled().empty()) continue;
    row.text = on_one_line(std::string(whole));
    rows.push_back(std::move(row));
  }
  return rows;
}

size_t rows_parted_by(std::string_view text, CellSeparator separator) {
  if (text.find(separator.sign) == std::string_view::npos) return 0;
  return static_cast<size_t>(
      std::ranges::count_if(split_rows(text, separator), [](const RosterRow& row) { return row.cells.size() > 1; }));
}

// Names hold commas, so any other separator wins that parts half as many rows.
CellSeparator likeliest_separator(std::string_view text) {
  const size_t with_commas = rows_parted_by(text, {','});
  const auto is_usual = [&](CellSeparator separator) {
    const size_t parted = rows_parted_by(text, separator);
    return parted > 0 && 2 * parted >= with_commas;
  };
  for (const char sign : {'\t', ';', '|'}) {
    if (is_usual({sign})) return {sign};
  }
  // A space after a quoted cell's comma shows that the writer spaces every comma.
  const size_t spaced = text.find("\", ");
  if (spaced != std::string_view::npos && !text.substr(0, spaced).ends_with('"')) return {','};
  return {.sign = ',', .unless_spaced = is_usual({.sign = ',', .unless_spaced = true})};
}

}  // namespace

std::vector<std::string> RosterRow::filled() const {
  std::vector<std::string> kept = cells;
  std::erase(kept, "");
  return kept;
}

bool names_separator(std::string_view line) { return line.size() <= 5 && ascii_lower(line).starts_with("sep="); }

RosterTable split_roster(std::string_view text) {
  const std::string_view first_line = text.substr(0, text.find('\n'));
  if (first_line.size() == 5 && names_separator(first_line)) return {split_rows(text, {first_line.back()})};
  const CellSeparator separator = likeliest_separator(text);
  return {split_rows(text, separator), separator.sign == ',' && !separator.unless_spaced};
}

}  // namespace ludus
