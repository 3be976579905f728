#include "common/names/roster_layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "common/names/letters.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

// Whether a name holds the other and more.
bool has_within(std::string_view whole, std::string_view part) {
  const std::vector<std::string> words = plain_words(whole);
  const std::vector<std::string> wanted = plain_words(part);
  return words.size() > wanted.size() && !std::ranges::search(words, wanted).empty();
}

bool has_space(std::string_view cell) { return cell.find(' ') != std::string_view::npos; }

// Houses, forms and teachers read like names, but they repeat.
bool holds_other_data(std::span<const RosterRow> rows, size_t column) {
  size_t filled = 0;
  size_t other = 0;
  std::set<std::string_view> different;
  for (const RosterRow& row : rows) {
    const std::string_view cell = row.cell(column);
    if (cell.empty() || row.filled().size() == 1) continue;
    ++filled;
    different.insert(cell);
    if (is_other_data(without_other_data(without_list_mark(cell, false)))) ++other;
  }
  return 2 * other > filled || (filled >= 3 && different.size() == 1) ||
         (filled >= 5 && 2 * different.size() <= filled);
}

}  // namespace

HeadedLayout::HeadedLayout(const RosterRow& header) : width_(header.cells.size()) {
  for (size_t place = 0; place < width_; ++place) {
    const RosterColumn column = column_headed(header.cells[place]);
    if (column != RosterColumn::other) columns_.emplace(column, place);
  }
  // Beside a heading that says "name", the column "Student" may as well hold a number.
  if (const auto pupil = columns_.extract(RosterColumn::pupil); pupil && !columns_.contains(RosterColumn::surname)) {
    columns_.emplace(RosterColumn::name, pupil.mapped());
  }
  for (size_t place = 0; place < width_; ++place) {
    const bool is_used = std::ranges::any_of(columns_, [&](const auto& column) { return column.second == place; });
    if (!is_used && !header.cells[place].empty()) left_out_.push_back('"' + excerpt(header.cells[place]) + '"');
  }
}

std::string_view HeadedLayout::cell(const RosterRow& row, RosterColumn column) const {
  const auto found = columns_.find(column);
  const std::string_view text = found == columns_.end() ? "" : row.cell(found->second);
  return text == "-" || ascii_lower(text) == "n/a" ? "" : text;
}

NamePieces HeadedLayout::name_in(const RosterRow& row) const {
  if (row.filled().size() > width_) {
    return {.problem = "This line has more cells than the header row. Put quotes round a name that holds a comma."};
  }
  const std::string first(cell(row, RosterColumn::first));
  const std::string preferred(cell(row, RosterColumn::preferred));
  const std::string particle(cell(row, RosterColumn::particle));
  const std::string surname(cell(row, RosterColumn::surname));
  const std::string name(cell(row, RosterColumn::name));
  const std::string& given = preferred.empty() ? first : preferred;

  if (!surname.empty()) {
    const std::string& start = given.empty() ? name : given;
    if (has_within(start, surname)) return {{start}};
    return {{start, particle, surname}};
  }
  if (given.empty() || name.empty()) return {{given, name}};
  if (!first.empty() && first != name && !has_within(name, first)) return {{given, particle, name}};
  if (preferred.empty()) return {{name}};
  const std::string whole = turned_round(name);
  if (!has_space(whole) || has_within(preferred, whole.substr(whole.rfind(' ')))) return {{preferred}};
  return {{preferred, whole.substr(whole.find(' ') + 1)}};
}

std::vector<std::string> HeadedLayout::notes() const {
  constexpr size_t most_named = 8;
  if (left_out_.empty()) return {};
  std::vector<std::string> named = left_out_;
  if (named.size() > most_named) {
    named.resize(most_named);
    named.push_back(fmt::format("{} more", left_out_.size() - most_named));
  }
  return {fmt::format("Only names are kept. Left out: {}.", list_of(named))};
}

GuessedLayout::GuessedLayout(std::span<const RosterRow> rows, bool has_prose_commas)
    : has_prose_commas_(has_prose_commas) {
  constexpr size_t most_columns = 100;
  size_t width = 0;
  for (const RosterRow& row : rows) width = std::max(width, row.cells.size());
  for (size_t column = 0; column < std::min(width, most_columns); ++column) {
    is_other_.push_back(holds_other_data(rows, column));
  }
  size_t in_two_cells = 0;
  size_t whole_names = 0;
  for (const RosterRow& row : rows) {
    const std::vector<std::string> cells = candidates_in(row);
    if (cells.size() < 2) continue;
    ++(has_space(without_list_mark(cells.front(), false)) ? whole_names : in_two_cells);
  }
  if (in_two_cells > 0 && in_two_cells >= whole_names) pieces_ = 2;
  leaves_out_ = std::ranges::any_of(rows, [&](const RosterRow& row) {
    return row.filled().size() > std::min(candidates_in(row).size(), has_prose_commas_ ? width : pieces_);
  });
}

std::vector<std::string> GuessedLayout::candidates_in(const RosterRow& row) const {
  std::vector<std::string> filled = row.filled();
  if (filled.size() == 1) return filled;
  std::vector<std::string> cells;
  for (size_t column = 0; column < is_other_.size(); ++column) {
    const std::string_view cell = row.cell(column);
    const bool is_number = cell.find_first_of("0123456789") != std::string_view::npos;
    if (!cell.empty() && !is_other_[column] && (cells.empty() || !is_number)) cells.emplace_back(cell);
  }
  return cells;
}

NamePieces GuessedLayout::name_in(const RosterRow& row) const {
  std::vector<std::string> cells = candidates_in(row);
  if (has_prose_commas_ && cells.size() > 2) {
    return {.problem = "This may be one pupil or several. Put each pupil on a line, or add a header row."};
  }
  if (has_prose_commas_) return {{fmt::format("{}", fmt::join(cells, ", "))}};
  cells.resize(std::min(cells.size(), pieces_));
  return {std::move(cells)};
}

std::vector<std::string> GuessedLayout::notes() const {
  std::vector<std::string> notes;
  if (pieces_ == 2 && !has_prose_commas_) {
    notes.emplace_back(
        "Two columns were joined in their order. If the surname comes first, add a header row with \"Surname\" and "
        "\"First name\".");
  }
  if (leaves_out_) notes.emplace_back("Only names are kept. The other columns were left out.");
  return notes;
}

}  // namespace ludus
