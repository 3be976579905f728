#include "common/latin/lists/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "common/latin/entries/known_words.hpp"
#include "common/latin/entries/small_words.hpp"
#include "common/latin/lists/headers.hpp"
#include "common/latin/spelling.hpp"
#include "common/tables/chapters.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

using tables::Role;
using tables::Row;

constexpr const char* title_reason = "A title or heading.";

// Follows the chapter down the rows.
class ChapterTracker {
 public:
  explicit ChapterTracker(const tables::SettledTable& table)
      : table_(table), headings_(tables::chapters_headed(table.body)) {
    has_numbered_headings_ = std::ranges::any_of(headings_, [](const auto& name) { return name && has_digit(*name); });
    const auto with_chapter =
        std::ranges::count_if(table.body, [&table](const Row& row) { return !table.cell(row, Role::chapter).empty(); });
    is_named_once_ = 2 * with_chapter <= std::ssize(table.body);
    for (const Row& row : table.preamble) {
      if (table.header && row.line < table.header->line) current_ = tables::chapter_headed(row).value_or(current_);
    }
  }

  // Whether a row of the body is a heading. Under numbered ones, "## Verbs" starts no chapter.
  bool take_heading(const Row& row) {
    const std::optional<std::string>& name = headings_.at(static_cast<size_t>(&row - table_.body.data()));
    if (name && (!has_numbered_headings_ || has_digit(*name))) current_ = *name;
    return name.has_value();
  }

  std::string chapter_of(const Row& row) {
    const std::string_view cell = table_.cell(row, Role::chapter);
    if (cell.empty()) return current_;
    std::string name = tables::chapter_named(cell);
    if (is_named_once_) current_ = name;
    return name;
  }

 private:
  const tables::SettledTable& table_;
  std::vector<std::optional<std::string>> headings_;
  std::string current_;
  bool has_numbered_headings_ = false;
  bool is_named_once_ = false;  // in its first row, as merged cells are saved
};

bool is_title(const ListTable& list, const Row& row, const ReadEntry& entry) {
  const bool is_first = &row == list.table().body.data() && !list.table().header;
  if (entry.is_latin() || (row.filled_cells() > 1 && !is_first) ||
      has_macron(standard_spelling(row.text).substr(0, row.text.find(' '))))
    return false;
  if (row.filled_cells() > 1) return entry.suggestion.empty() && !entry.is_other_part && has_title_word(row.text);
  const std::u32string letters = to_code_points(row.text);
  const bool is_one_latin_word =
      looks_latin(standard_spelling(row.text)) && !(entry.suggests_other_part && list.stands_alone(row));
  const bool stands_out = is_capital(letters.front()) || !is_letter(letters.front());
  return has_title_word(row.text) || (stands_out && !is_one_latin_word && (is_first || list.stands_alone(row)));
}

// In a list that has no other chapters, titles such as "Animals" are its chapters, if there are several.
void take_titles_as_chapters(std::vector<ListLine>& lines) {
  const auto has_chapter = [](const ListLine& line) { return !line.chapter.empty() && !line.has_own_chapter; };
  if (std::ranges::any_of(lines, has_chapter)) return;
  std::vector<std::string> names;
  std::string current;
  for (const ListLine& line : lines) {
    const std::string& text = line.row->text;
    const bool is_name = line.skipped == title_reason && line.row->filled_cells() == 1 &&
                         text.size() <= tables::longest_chapter_name && is_capital(to_code_points(text).front()) &&
                         !text.ends_with('.');
    if (is_name) current = tables::chapter_named(text.substr(0, text.find_last_not_of(": ") + 1));
    names.push_back(line.skipped.empty() ? current : "");
  }
  if (tables::in_course_order(names).size() < 2) return;
  for (size_t place = 0; place < lines.size(); ++place) {
    if (!lines[place].has_own_chapter) lines[place].chapter = names[place];
  }
}

// Where hardly any line can be read, the few that can are more likely English that happens to be Latin.
void doubt_all_if_few_are_read(std::vector<ListLine>& lines) {
  constexpr std::ptrdiff_t fewest_lines = 20;
  const auto is_open = [](const ListLine& line) { return line.skipped.empty() && !line.is_corrected; };
  const auto is_understood = [&is_open](const ListLine& line) {
    if (!is_open(line)) return false;
    const ReadEntry& entry = line.reading.entries.front();
    return entry.is_latin() || entry.is_other_part || (!entry.suggestion.empty() && !entry.suggests_other_part);
  };
  const auto open = std::ranges::count_if(lines, is_open);
  if (open < fewest_lines || 4 * std::ranges::count_if(lines, is_understood) >= open) return;
  for (ListLine& line : lines) {
    if (!is_understood(line) || line.reading.entries.front().is_full_entry()) continue;
    line.reading.doubt = "Most lines do not start with Latin, so this one may not either. Check the columns.";
  }
}

using CorrectionsBySource = std::multimap<std::string_view, const Correction*>;

CorrectionsBySource by_their_sources(std::span<const Correction> corrections) {
  CorrectionsBySource by_source;
  for (const Correction& correction : corrections) {
    by_source.emplace(correction.source, &correction);
    if (by_source.count(correction.source) > most_words_in_a_line) {
      throw std::invalid_argument(fmt::format("A line can have at most {} corrections.", most_words_in_a_line));
    }
  }
  return by_source;
}

ListLine corrected(const ListLine& line, Correction correction, bool has_lengths) {
  if (!correction.meaning) correction.meaning = line.reading.entries.front().meaning;
  return {.row = line.row,
          .chapter = correction.chapter ? tables::chapter_named(*correction.chapter) : line.chapter,
          .skipped = trim(correction.entry).empty() ? "Left out by a correction." : "",
          .reading = {entries_of(correction, has_lengths)},
          .is_corrected = true,
          .has_own_chapter = correction.chapter.has_value()};
}

}  // namespace

std::vector<ReadEntry> entries_of(const Correction& correction, bool has_lengths) {
  std::vector<ReadEntry> entries;
  if (correction.part && !is_inflected(*correction.part)) {
    entries.push_back(read_minor_entry(correction.entry, *correction.part, KnownWords::built_in()));
  } else {
    const std::string part(correction.part ? name_of(*correction.part) : "");
    entries =
        read_entries({.text = correction.entry, .part = part, .has_lengths = has_lengths}, KnownWords::built_in());
  }
  for (ReadEntry& entry : entries) entry.meaning = as_meaning(correction.meaning.value_or(""));
  return entries;
}

std::vector<ListLine> lines_of(const ListTable& list, std::span<const Correction> corrections, bool has_lengths) {
  const CorrectionsBySource by_source = by_their_sources(corrections);
  const tables::SettledTable& table = list.table();
  std::vector<ListLine> lines;
  for (const Row& row : table.preamble) {
    if (!row.is_comment) lines.push_back({.row = &row, .skipped = title_reason});
  }
  if (table.header) lines.push_back({.row = &*table.header, .skipped = "The header."});

  ChapterTracker chapters(table);
  for (const Row& row : table.body) {
    if (row.is_comment) {
      chapters.take_heading(row);
      continue;
    }
    ListLine line{.row = &row, .reading = list.read(row, has_lengths)};
    const ReadEntry& first = line.reading.entries.front();
    if ((!first.is_full_entry() && chapters.take_heading(row)) || is_title(list, row, first))
      line.skipped = title_reason;
    line.chapter = chapters.chapter_of(row);
    const auto [start, end] = by_source.equal_range(row.text);
    if (start == end) lines.push_back(line);
    for (auto one = start; one != end; ++one) lines.push_back(corrected(line, *one->second, has_lengths));
  }
  doubt_all_if_few_are_read(lines);
  std::ranges::stable_sort(lines, {}, [](const ListLine& line) { return line.row->line; });
  take_titles_as_chapters(lines);
  return lines;
}

}  // namespace ludus::latin
