#include "common/latin/entries/rows.hpp"

#include <algorithm>
#include <optional>

#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

constexpr std::string_view column_separators = "\t|,;";
constexpr std::ptrdiff_t most_lines_in_a_cell = 6;

class RowSplitter {
 public:
  RowSplitter(std::string_view text, char row_end) : rest_(text), row_end_(row_end) {}

  std::optional<Row> next() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view start = rest_;
    Row row{.line = line_};
    for (bool has_ended = false; !has_ended;) {
      const std::optional<std::string> quoted = take_quoted();
      if (std::string cell = trim(quoted ? *quoted : take_plain()); !cell.empty())
        row.columns.push_back(std::move(cell));
      has_ended = rest_.empty() || rest_.front() == row_end_;
      rest_.remove_prefix(rest_.empty() ? 0 : 1);
    }
    const std::string_view whole = start.substr(0, start.size() - rest_.size());
    line_ += static_cast<size_t>(std::ranges::count(whole, row_end_));
    row.text = trim(whole.substr(0, whole.find_last_not_of("\t\n,;") + 1));
    std::ranges::replace_if(row.text, [](char c) { return c == '\t' || c == '\n'; }, ' ');
    return row;
  }

 private:
  bool ends_cell(size_t place) const {
    return place >= rest_.size() || rest_[place] == row_end_ ||
           column_separators.find(rest_[place]) != std::string_view::npos;
  }

  // A quote that is never closed as a spreadsheet would close it is an ordinary character.
  std::optional<std::string> take_quoted() {
    const size_t opening = rest_.find_first_not_of(' ');
    if (opening == std::string_view::npos || rest_[opening] != '"') return std::nullopt;
    std::string cell;
    size_t place = opening + 1;
    for (; place < rest_.size() && (rest_[place] != '"' || rest_.substr(place).starts_with("\"\"")); ++place) {
      cell += rest_[place];
      if (rest_[place] == '"') ++place;
    }
    const size_t after = std::min(rest_.find_first_not_of(' ', place + 1), rest_.size());
    if (place >= rest_.size() || !ends_cell(after) || std::ranges::count(cell, '\n') >= most_lines_in_a_cell) {
      return std::nullopt;
    }
    rest_.remove_prefix(after);
    std::ranges::replace(cell, '\n', '\t');
    return cell;
  }

  std::string take_plain() {
    const auto is_prose = [this](size_t place) {
      return rest_[place] != row_end_ &&
             (rest_.substr(place).starts_with(", ") || rest_.substr(place).starts_with("; ")) &&
             !rest_.substr(place + 2).starts_with('"');
    };
    size_t end = 0;
    while (!ends_cell(end) || (end < rest_.size() && is_prose(end))) ++end;
    const std::string cell(rest_.substr(0, end));
    rest_.remove_prefix(end);
    return cell;
  }

  std::string_view rest_;
  char row_end_;
  size_t line_ = 1;
};

// Flashcards can be exported on one line, with a semicolon after each. Then each card has its own separator too.
bool is_one_line_of_cards(std::string_view text) {
  const auto cards = std::ranges::count(text, ';');
  const auto separators = std::ranges::count_if(text, [](char c) { return c == '\t' || c == ','; });
  return text.find('\n') >= text.size() - 1 && cards >= 2 && separators > cards;
}

}  // namespace

std::vector<Row> rows_of(std::string_view text) {
  std::vector<Row> rows;
  RowSplitter splitter(text, is_one_line_of_cards(text) ? ';' : '\n');
  while (std::optional<Row> row = splitter.next()) {
    if (!row->columns.empty()) rows.push_back(std::move(*row));
  }
  return rows;
}

}  // namespace ludus::latin
