#include "common/words/target_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "common/tables/chapters.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "common/words/hunspell.hpp"
#include "common/words/target_cells.hpp"
#include "common/words/target_columns.hpp"
#include "common/words/word_lines.hpp"

namespace ludus {
namespace {

using tables::Role;
using tables::Row;

constexpr size_t longest_definition = 200;
constexpr const char* holds_several_words = "holds more than one word; put each on a line of its own";

const char* why_not_letters(std::string_view word) {
  switch (flaw_of(word)) {
    case Flaw::several_words:
      return holds_several_words;
    case Flaw::apostrophe:
      return "has an apostrophe";
    case Flaw::hyphen:
      return "has a hyphen";
    case Flaw::digit:
      return "has a digit";
    default:
      return "has a character that is not a letter from A to Z";
  }
}

// How most rows of a list are written. A row is read as its neighbours are.
struct TargetHabits {
  bool is_one_line = false;
  bool lists_words = false;  // several to a cell
  bool comma_starts_meaning = false;
  bool has_meanings = false;
  bool is_lower_case = false;
};

TargetHabits habits_of(const tables::SettledTable& table) {
  constexpr size_t most_rows_counted = 2000;
  size_t rows = 0;
  size_t lists = 0;
  size_t long_lists = 0;
  size_t with_comma = 0;
  size_t defined = 0;
  size_t lower_case = 0;
  for (const Row& row : std::span(table.body).first(std::min(table.body.size(), most_rows_counted))) {
    const std::string_view cell = table.cell(row, Role::word);
    if (cell.empty() || row.is_comment || cell.ends_with(':') || target_chapter_headed(row)) continue;
    const size_t items = listed_words(cell).size();
    ++rows;
    lists += items > 1 ? 1 : 0;
    long_lists += items > 2 ? 1 : 0;
    with_comma += cell.find(',') != std::string_view::npos ? 1 : 0;
    defined += !table.cell(row, Role::meaning).empty() || !read_target_cell(cell).meaning.empty() ? 1 : 0;
    lower_case += starts_with_capital(cell) ? 0 : 1;
  }
  TargetHabits habits{.is_one_line = rows == 1, .is_lower_case = 2 * lower_case >= rows};
  // Lines such as "big, large" are words and their meanings, but not after "Week 1:".
  habits.lists_words =
      rows == 1 || (2 * lists >= rows && (2 * long_lists >= lists || tables::starts_remark(table.separator)));
  habits.comma_starts_meaning = (!habits.lists_words || lists == 0) && 2 * with_comma > rows;
  const bool is_headed = table.header && !table.columns_with(Role::meaning).empty();
  habits.has_meanings = is_headed || habits.comma_starts_meaning || 2 * defined >= rows;
  return habits;
}

class TargetReader {
 public:
  TargetReader(tables::SettledTable table, size_t max_words, const TargetScreen& screen)
      : table_(std::move(table)),
        habits_(habits_of(table_)),
        word_columns_(table_.columns_with(Role::word)),
        max_words_(max_words),
        screen_(screen) {}

  TargetReading read() && {
    for (const Row& row : table_.preamble) {
      if (row.line < table_.header->line) chapter_ = target_chapter_headed(row).value_or(chapter_);
      skip(row, "is a heading");
    }
    if (table_.header) skip(*table_.header, "is a heading");
    for (const Row& row : table_.body) read_row(row);
    std::ranges::stable_sort(reading_.skipped, {}, &SkippedLine::line);

    std::vector<std::string> chapters;
    for (const TargetEntry& entry : reading_.words) {
      if (chapters.empty() || chapters.back() != entry.chapter) chapters.push_back(entry.chapter);
    }
    reading_.chapters = tables::in_course_order(chapters);
    reading_.columns = std::move(table_.columns);
    return std::move(reading_);
  }

 private:
  void skip(const Row& row, std::string reason) {
    reading_.skipped.push_back({row.line, excerpt(row.text), std::move(reason)});
  }

  void read_row(const Row& row) {
    if (auto chapter = chapter_started_by(row)) {
      chapter_ = std::move(*chapter);
      return skip(row, "is a heading");
    }
    if (row.is_comment) return skip(row, "is a comment");
    // A spreadsheet often names a chapter only in its first row.
    if (const auto cell = table_.cell(row, Role::chapter); !cell.empty()) chapter_ = tables::chapter_named(cell);
    if (table_.cell(row, Role::word).empty()) {
      return reading_.problems.push_back({row.line, excerpt(row.text), "has nothing in the column of words"});
    }
    for (const size_t column : word_columns_) {
      if (!row.cell(column).empty()) read_cell(row, column);
    }
  }

  // "Animals:" is a heading. So is "Animals" alone, among lines in lower case that each have more.
  std::optional<std::string> chapter_started_by(const Row& row) const {
    if (auto chapter = target_chapter_headed(row)) return chapter;
    const std::string_view cell = row.cell(0);
    if (row.is_comment || row.cells.size() > 1 || is_lower_letters(cell)) return std::nullopt;
    const bool is_short = cell.size() <= tables::longest_chapter_name;
    if (row.text.ends_with(':') && is_short && (!habits_.has_meanings || starts_with_capital(cell))) {
      return tables::chapter_named(cell.substr(0, cell.rfind(':')));
    }
    const bool others_have_more = habits_.has_meanings || (habits_.lists_words && !habits_.is_one_line);
    const bool stands_out = table_.columns.front().role == Role::chapter ||
                            (others_have_more && habits_.is_lower_case && starts_with_capital(cell) &&
                             cell.find_first_of(",:(-") == std::string_view::npos);
    return is_short && stands_out ? std::optional(tables::chapter_named(cell)) : std::nullopt;
  }

  // Where words stand in several columns, each has the meaning on its right.
  std::string_view meaning_beside(const Row& row, size_t column) const {
    if (word_columns_.size() == 1) return table_.cell(row, Role::meaning);
    const bool has_meaning = column + 1 < table_.columns.size() && table_.columns[column + 1].role == Role::meaning;
    return has_meaning ? row.cell(column + 1) : "";
  }

  void read_cell(const Row& row, size_t column) {
    const std::string_view cell = row.cell(column);
    const std::string chapter = chapter_above(table_.columns[column].header).value_or(chapter_);
    // Each item gets a copy, and a character takes at most four bytes.
    const std::string_view beside = meaning_beside(row, column).substr(0, 4 * longest_definition);
    const std::vector<std::string> items =
        habits_.lists_words ? listed_words(cell, habits_.is_one_line) : std::vector{std::string(cell)};
    for (const std::string& item : items) {
      TargetCell read = read_target_cell(item, habits_.comma_starts_meaning);
      if (!beside.empty()) read.meaning = beside;
      const bool is_alone = items.size() == 1 && word_columns_.size() == 1;
      const std::string_view shown = is_alone ? row.text : item;
      if (auto reason = why_not_taken(read, is_alone ? shown : "")) {
        reading_.problems.push_back({row.line, excerpt(shown), std::move(*reason)});
      } else {
        add({row.line, std::move(read.word), std::move(read.meaning), chapter}, shown);
      }
      if (++items_ > max_words_) {
        throw std::invalid_argument(fmt::format("The list can have at most {} words.", max_words_));
      }
    }
  }

  // `line` is empty if the word shares its line with others.
  std::optional<std::string> why_not_taken(const TargetCell& read, std::string_view line) const {
    if (!read.has_word()) return why_not_letters(read.word);
    // Among bare words, "fig,pear" may be two of them, and "Note: these are hard" none.
    const bool may_be_other = read.meaning.find(' ') == std::string::npos || line.find(':') != std::string_view::npos;
    const bool is_aside = line.empty() || line.ends_with(')');
    if (!habits_.has_meanings && !read.meaning.empty() && may_be_other && !is_aside) return holds_several_words;
    return screen_ ? screen_(read.word) : std::nullopt;
  }

  void add(TargetEntry entry, std::string_view shown) {
    const auto [first, is_new] = first_lines_.emplace(entry.word + ' ' + entry.chapter, entry.line);
    if (!is_new) {
      return reading_.skipped.push_back({entry.line, excerpt(shown), fmt::format("repeats line {}", first->second)});
    }
    if (!entry.meaning.empty()) {
      entry.meaning = trim(printable(to_utf8(to_code_points(normalise(entry.meaning)).substr(0, longest_definition))));
    }
    reading_.words.push_back(std::move(entry));
  }

  tables::SettledTable table_;
  TargetHabits habits_;
  std::vector<size_t> word_columns_;
  size_t max_words_;
  const TargetScreen& screen_;
  size_t items_ = 0;
  std::string chapter_;
  std::unordered_map<std::string, size_t> first_lines_;  // by word and chapter
  TargetReading reading_;
};

}  // namespace

TargetReading read_target_list(std::string_view text, std::span<const Role> chosen, size_t max_rows,
                               const TargetScreen& screen) {
  refuse_hunspell(text);
  return TargetReader(settle_target_list(text, chosen, max_rows), max_rows, screen).read();
}

}  // namespace ludus
