#include "common/latin/lists/list_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "common/latin/entries/known_words.hpp"
#include "common/latin/entries/marks.hpp"
#include "common/latin/lists/column_roles.hpp"
#include "common/latin/lists/tidying.hpp"
#include "common/latin/lists/vocabulary.hpp"
#include "common/tables/chapters.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

using tables::Role;
using tables::Row;

// Flashcards may have "(m.)" at either end of the meaning. This gives it and the rest, or nothing and the whole.
std::pair<std::string, std::string> split_off_gender(const std::string& meaning) {
  const size_t open = meaning.starts_with('(') ? 0 : meaning.rfind('(');
  const size_t close = meaning.find(')', open);
  if (close == std::string::npos || (open != 0 && close + 1 != meaning.size())) return {"", meaning};
  const std::string mark = meaning.substr(open, close - open + 1);
  const std::optional<Marks> marks = marks_of_gender_cell(mark);
  if (!marks || marks->genders.empty()) return {"", meaning};
  return {mark, trim(meaning.substr(0, open) + meaning.substr(close + 1))};
}

std::vector<ReadEntry> with_built_in_words(const EntryText& entry) {
  return read_entries(entry, KnownWords::built_in());
}

// "Familia" or a phrase alone may be a title. A number is the meaning only of a numeral.
bool needs_a_meaning(const ReadEntry& entry, std::string_view meaning) {
  if (!entry.word && !entry.is_other_part) return false;
  if (meaning.empty()) return !entry.is_full_entry() && (entry.has_capital || !entry.is_latin());
  return std::ranges::none_of(to_code_points(meaning), is_letter) && entry.part != Part::numeral &&
         entry.part != Part::adjective;
}

}  // namespace

ListTable::ListTable(std::string_view text, std::span<const Role> chosen) {
  if (text.size() > max_vocabulary_bytes) throw std::invalid_argument("A vocabulary can have at most 1 MiB of text.");
  table_ = tables::settle(tidied(tables::read_table(text, max_vocabulary_rows)), vocabulary_table(), chosen);
  const std::vector<size_t> entry_columns = table_.columns_with(Role::entry);
  if (!chosen.empty() && entry_columns.empty() && !table_.columns.empty()) {
    throw std::invalid_argument("One of the columns must have the role \"entry\".");
  }
  if (!entry_columns.empty()) entry_column_ = entry_columns.front();
  has_meaning_column_ = !table_.columns_with(Role::meaning).empty();

  std::vector<size_t> widths;
  size_t with_meaning = 0;
  for (const Row& row : table_.body) {
    if (row.is_comment || tables::chapter_headed(row)) continue;
    widths.push_back(row.cells.size());
    if (!table_.cell(row, Role::meaning).empty()) ++with_meaning;
  }
  std::ranges::sort(widths);
  if (!widths.empty()) usual_cells_ = widths[widths.size() * 3 / 4];
  is_parted_ = !widths.empty() && widths[(widths.size() - 1) / 2] > 1;
  if (table_.header) usual_cells_ = std::max(usual_cells_, table_.header->cells.size());
  are_meanings_usual_ = 2 * with_meaning > widths.size();
  const std::vector<size_t> chapters = table_.columns_with(Role::chapter);
  are_chapters_numbered_ = !chapters.empty() && tables::share_of(table_.body, chapters.front(), has_digit) > 0.9;
  have_meanings_genders_ = are_latin_genders(table_.body, entry_column_, [this](const Row& row) {
                             return split_off_gender(joined(row, Role::meaning, "; ")).first;
                           }).value_or(false);
}

std::string ListTable::joined(const Row& row, Role role, std::string_view separator) const {
  std::string text;
  for (size_t column = 0; column < std::min(row.cells.size(), table_.columns.size()); ++column) {
    if (table_.columns[column].role != role || row.cells[column].empty()) continue;
    text.append(text.empty() ? "" : separator).append(row.cells[column]);
  }
  return text;
}

std::vector<ReadEntry> ListTable::by_roles(const Row& row, bool has_lengths) const {
  const std::string_view separator = has_meaning_column_ ? ", " : "\t";
  const std::string head = joined(row, Role::entry, separator);
  const std::string forms = joined(row, Role::forms, separator);
  std::string meaning = joined(row, Role::meaning, "; ");
  EntryText text{.text = forms.empty() ? head : head + std::string(forms.starts_with('+') ? " " : separator) + forms,
                 .gender = joined(row, Role::gender, " "),
                 .part = joined(row, Role::part, " "),
                 .meaning = meaning,
                 .may_have_meaning = !has_meaning_column_,
                 .has_lengths = has_lengths};
  if (have_meanings_genders_ && text.gender.empty()) std::tie(text.gender, meaning) = split_off_gender(meaning);
  std::vector<ReadEntry> entries = with_built_in_words(text);
  // The forms may start with the headword again, or a column of them may hold a dash for none.
  const bool has_no_forms = forms.find_first_not_of("-–—/, \t") == std::string::npos;
  if (!forms.empty() && (has_no_forms || (!entries.front().is_complete() && forms.starts_with(head)))) {
    text.text = has_no_forms ? head : forms;
    std::vector<ReadEntry> alone = with_built_in_words(text);
    if (has_no_forms || alone.front().parts_read > 1) entries = std::move(alone);
  }
  // "parvus / minor" may stand beside "small / smaller".
  const std::vector<std::string_view> senses = split(meaning, '/');
  const bool has_one_each = senses.size() == entries.size() && meaning.find(" / ") != std::string::npos;
  for (size_t place = 0; place < entries.size() && !meaning.empty(); ++place) {
    entries[place].meaning = as_meaning(has_one_each ? senses[place] : meaning);
  }
  return entries;
}

// A separator within a cell leaves the row's last cell past the columns that are used.
bool ListTable::is_wider(const Row& row) const {
  const std::vector<tables::Column>& columns = table_.columns;
  const auto is_used = [&columns](size_t column) {
    return column < columns.size() && columns[column].role != Role::ignored;
  };
  return row.cells.size() > usual_cells_ && is_used(usual_cells_ - 1) && !is_used(row.cells.size() - 1);
}

// The row is read as if it had no columns: an entry, and then its meaning.
std::vector<ReadEntry> ListTable::unparted(const Row& row, bool has_lengths) const {
  std::string text;
  const bool is_shifted = is_wider(row);
  for (size_t column = std::min(entry_column_, row.cells.size() - 1); column < row.cells.size(); ++column) {
    const std::string& cell = row.cells[column];
    const Role role = column < table_.columns.size() ? table_.columns[column].role : Role::ignored;
    const bool is_wanted = is_shifted ? column + 1 < row.cells.size() || !tables::is_numbered_chapter(cell)
                                      : role == Role::entry || role == Role::forms || role == Role::meaning;
    if (!cell.empty() && is_wanted) text.append(text.empty() ? "" : "\t").append(cell);
  }
  return with_built_in_words({.text = text, .may_have_meaning = true, .has_lengths = has_lengths});
}

RowReading ListTable::with_doubts(const Row& row, std::vector<ReadEntry> entries, bool has_lengths) const {
  const ReadEntry& first = entries.front();
  const std::string meaning = joined(row, Role::meaning, "; ");
  if (is_wider(row)) return {unparted(row, has_lengths), "This line has more cells than the others."};
  if (!first.is_full_entry() || meaning.empty()) {
    std::vector<ReadEntry> others = unparted(row, has_lengths);
    const ReadEntry& other = others.front();
    // A meaning may be spelt as the word is, and then looks like its genitive.
    const bool reads_more = other.word && other.parts_read > std::max<size_t>(first.parts_read, 1) &&
                            !other.meaning.empty() && !has_digit(row.cell(entry_column_)) &&
                            !row.cell(entry_column_).starts_with(meaning.substr(0, meaning.find_first_of(" ,")));
    const bool has_meaning_within = meaning.empty() && !other.meaning.empty() && (other.word || other.is_other_part);
    if (reads_more || has_meaning_within)
      return {std::move(others), "This line's columns are not those of the others."};
  }
  if (!first.is_full_entry() && !meaning.empty()) {
    std::vector<ReadEntry> swapped = with_built_in_words({.text = meaning, .has_lengths = has_lengths});
    if (swapped.front().is_full_entry() && !first.is_latin()) {
      for (ReadEntry& entry : swapped) entry.meaning = as_meaning(row.cell(entry_column_));
      return {std::move(swapped), "The Latin and the meaning seem to have changed places."};
    }
  }
  const std::string_view chapter = table_.cell(row, Role::chapter);
  if (are_chapters_numbered_ && !chapter.empty() && !has_digit(chapter) &&
      chapter.find_first_of(" ,") != std::string::npos) {
    return {std::move(entries), fmt::format("\"{}\" is not like the other chapters.", excerpt(chapter))};
  }
  if (are_meanings_usual_ && needs_a_meaning(first, meaning))
    return {std::move(entries), "This line has no meaning, as the others have."};
  return {std::move(entries)};
}

RowReading ListTable::read(const Row& row, bool has_lengths) const {
  std::vector<ReadEntry> entries = by_roles(row, has_lengths);
  if (!has_meaning_column_) return {std::move(entries)};
  return with_doubts(row, std::move(entries), has_lengths);
}

ReadEntry read_entry(std::string_view line) {
  if (line.size() > 4 * longest_line) return with_built_in_words({.text = std::string(line)}).front();
  if (trim(line).find('\n') != std::string::npos) return {.problem = "Give one entry at a time."};
  const ListTable list(line, {});
  const std::vector<Row>& rows = list.table().body;
  if (rows.size() > 1) return {.problem = "Give one entry at a time."};
  ReadEntry entry = rows.empty() ? with_built_in_words({}).front() : list.read(rows.front(), false).entries.front();
  if (entry.word && !entry.meaning.empty()) entry.word->meaning = entry.meaning;
  return entry;
}

}  // namespace ludus::latin
