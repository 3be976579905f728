#include "common/latin/lists/column_roles.hpp"

#include <algorithm>
#include <set>

#include "common/latin/entries/known_words.hpp"
#include "common/latin/entries/marks.hpp"
#include "common/latin/entry.hpp"
#include "common/latin/lists/headers.hpp"
#include "common/latin/spelling.hpp"
#include "common/tables/chapters.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

using tables::Role;
using tables::Row;

// Reading a cell as Latin is slow, so it is tried on rows from all over the table, in the first columns of text.
constexpr size_t most_rows_tried = 60;
constexpr size_t most_columns_tried = 8;

// So few agree by chance.
constexpr size_t fewest_known_genders = 3;

ReadEntry tried(std::string text) {
  return read_entries({.text = std::move(text), .may_have_meaning = true}, KnownWords::built_in()).front();
}

bool has_letters(std::string_view cell) { return std::ranges::any_of(to_code_points(cell), is_letter); }

bool is_gender(std::string_view cell) {
  const std::optional<Marks> marks = marks_of_gender_cell(cell);
  return marks && !marks->genders.empty();
}

bool is_label(std::string_view cell) {
  return cell == "n" || cell == "v" || (marks_of_part_cell(cell).part && (!is_gender(cell) || cell.size() > 4));
}

// Settles one role after another, each from the columns that are still open.
class ColumnJudge {
 public:
  ColumnJudge(std::span<const Row> body, tables::OpenRoles& roles) : body_(body), roles_(roles) {
    const bool has_parted_rows = std::ranges::any_of(body, [](const Row& row) { return row.filled_cells() > 1; });
    for (const Row& row : body) {
      if (row.is_comment || (has_parted_rows && row.filled_cells() == 1) || tables::chapter_headed(row)) continue;
      rows_.push_back(&row);
    }
    const size_t count = std::min(rows_.size(), most_rows_tried);
    for (size_t place = 0; place < count; ++place) sample_.push_back(rows_[place * rows_.size() / count]);
  }

  void judge() {
    if (roles_.empty()) return;
    reopen_misleading_headers();
    find_chapters();
    find_entry();
    find_genders();
    find_forms();
    find_meaning_and_labels();
  }

 private:
  double share(size_t column, const std::function<bool(std::string_view)>& test) const {
    return tables::share_of(body_, column, test);
  }

  bool has(Role role) const { return std::ranges::count(roles_, std::optional(role)) > 0; }

  // Those that a header calls Latin or a meaning may turn out otherwise.
  std::vector<size_t> text_columns() const {
    std::vector<size_t> columns;
    for (size_t column = 0; column < roles_.size() && columns.size() < most_columns_tried; ++column) {
      const Role role = roles_[column].value_or(Role::entry);
      const bool may_be_latin = role == Role::entry || role == Role::forms || role == Role::meaning;
      if (may_be_latin && share(column, has_letters) > 0.5) columns.push_back(column);
    }
    return columns;
  }

  // "Lesson vocabulary" heads no chapters, since chapters and labels come again and again.
  void reopen_misleading_headers() {
    constexpr size_t fewest_rows = 10;
    for (size_t column = 0; column < roles_.size() && rows_.size() >= fewest_rows; ++column) {
      const bool should_repeat = roles_[column] == Role::chapter || roles_[column] == Role::part;
      if (should_repeat && variety_of(column) > 0.8 && share(column, tables::is_numbered_chapter) < 0.5)
        roles_[column].reset();
    }
  }

  // Of several that are headed so, such as "Topic" and "Lesson", the numbered one gives the course's order.
  void find_chapters() {
    for (size_t column = 0; column < roles_.size(); ++column) {
      if (roles_[column] != Role::chapter || share(column, tables::is_numbered_chapter) < 0.5) continue;
      std::ranges::replace(roles_, std::optional(Role::chapter), std::optional(Role::ignored));
      roles_[column] = Role::chapter;
    }
    for (size_t column = 0; column < roles_.size() && roles_.size() > 1 && !has(Role::chapter); ++column) {
      if (!roles_[column] && tables::holds_chapters(body_, column)) roles_[column] = Role::chapter;
    }
  }

  // Two points for a cell that starts an entry, alone or with another, and one for a known word.
  size_t latin_points(size_t column, std::span<const size_t> columns) const {
    size_t points = 0;
    for (const Row* row : sample_) {
      const std::string cell(row->cell(column));
      if (cell.empty()) continue;
      const ReadEntry alone = tried(cell);
      const auto is_continued_by = [&](size_t other) {
        return other != column && tried(cell + "\t" + std::string(row->cell(other))).parts_read > 1;
      };
      if (alone.parts_read > 1 || std::ranges::any_of(columns, is_continued_by)) {
        points += 2;
      } else if (alone.meaning.empty() && alone.is_latin()) {
        ++points;
      }
    }
    return points;
  }

  void find_entry() {
    const std::vector<size_t> columns = text_columns();
    std::vector<size_t> points(roles_.size());
    for (const size_t column : columns) points[column] = latin_points(column, columns);
    const size_t most = std::ranges::max(points);
    // A header needs less evidence than the first of the Latin columns does.
    auto found = std::ranges::find_if(
        columns, [&](size_t column) { return roles_[column] == Role::entry && 4 * points[column] >= most; });
    if (found == columns.end()) {
      found = std::ranges::find_if(columns, [&](size_t column) {
        return 3 * points[column] >= 2 * most && (most > 0 || roles_[column] != Role::meaning);
      });
    }
    entry_ = found == columns.end() ? 0 : *found;
    std::ranges::replace(roles_, std::optional(Role::entry), std::optional<Role>());
    roles_[entry_] = Role::entry;
  }

  void find_genders() {
    for (size_t column = 0; column < roles_.size() && !has(Role::gender); ++column) {
      const auto is_marks = [](std::string_view cell) { return marks_of_gender_cell(cell).has_value(); };
      if (roles_[column] || share(column, is_marks) < 0.8 || share(column, is_gender) < 0.3) continue;
      const auto is_surely_gender = [](std::string_view cell) {
        return is_gender(cell) && cell.find_first_of("mMfFo") < 2;
      };
      const auto cell_in = [column](const Row& row) { return std::string(row.cell(column)); };
      if (are_latin_genders(body_, entry_, cell_in).value_or(share(column, is_surely_gender) > 0))
        roles_[column] = Role::gender;
    }
  }

  struct Continuation {
    double share = 0;         // of a column's cells, those that go on with the entry
    double with_meaning = 0;  // and those that then go on with a meaning
  };

  Continuation continuation_in(size_t column, std::span<const std::string> entries) const {
    double filled = 0;
    Continuation counts;
    for (size_t place = 0; place < sample_.size(); ++place) {
      const std::string cell(sample_[place]->cell(column));
      if (!has_letters(cell)) continue;
      ++filled;
      const ReadEntry before = tried(entries[place]);
      const ReadEntry after = tried(entries[place] + "\t" + cell);
      const ReadEntry alone = tried(cell);
      const bool repeats_head =
          alone.parts_read > std::max<size_t>(before.parts_read, 1) && cell.starts_with(entries[place]);
      const bool adds = (after.parts_read > std::max<size_t>(before.parts_read, 1)) ||
                        (after.word && !before.word && after.parts_read > 1);
      const bool is_mark = cell.front() == '+' || (is_gender(cell) && after.word && !before.word);
      if (!adds && !repeats_head && !is_mark) continue;
      ++counts.share;
      if (!(repeats_head ? alone : after).meaning.empty()) ++counts.with_meaning;
    }
    return filled == 0 ? counts : Continuation{counts.share / filled, counts.with_meaning / filled};
  }

  void find_forms() {
    std::vector<std::string> entries;
    entries.reserve(sample_.size());
    for (const Row* row : sample_) entries.emplace_back(row->cell(entry_));
    for (const size_t column : text_columns()) {
      if (column == entry_ || (!roles_[column] && repeats_entry(column))) continue;
      const Continuation continuation = continuation_in(column, entries);
      if (continuation.share < 0.15 || (is_label_column(column) && roles_[column] != Role::forms)) continue;
      const bool is_mixed = roles_[column] != Role::forms && continuation.share < 0.7;
      if (is_mixed && roles_[column] == Role::meaning && continuation.share < 0.3) continue;
      roles_[column] = Role::forms;
      // Each row's meaning then starts wherever its entry ends.
      has_meaning_in_forms_ = has_meaning_in_forms_ || is_mixed || continuation.with_meaning > 0.5;
      if (is_mixed) take_the_rest_as_forms(column);
      for (size_t place = 0; place < sample_.size(); ++place)
        entries[place].append("\t").append(sample_[place]->cell(column));
    }
  }

  void take_the_rest_as_forms(size_t column) {
    if (has(Role::meaning)) return;
    for (size_t later = column + 1; later < roles_.size(); ++later) roles_[later] = roles_[later].value_or(Role::forms);
  }

  // The share of the rows in which the column has a text that no row above has.
  double variety_of(size_t column) const {
    std::set<std::string_view> different;
    for (const Row* row : rows_) {
      if (has_letters(row->cell(column))) different.insert(row->cell(column));
    }
    return rows_.empty() ? 0 : static_cast<double>(different.size()) / static_cast<double>(rows_.size());
  }

  bool is_label_column(size_t column) const { return share(column, is_label) > 0.7; }

  // A key for sorting repeats the headword.
  bool repeats_entry(size_t column) const {
    const auto repeats = [&](const Row* row) {
      const std::string cell = skeleton(standard_spelling(row->cell(column)));
      return !cell.empty() && skeleton(standard_spelling(row->cell(entry_))).starts_with(cell);
    };
    return sample_.size() > 1 && 4 * std::ranges::count_if(sample_, repeats) > 3 * std::ssize(sample_);
  }

  void find_meaning_and_labels() {
    // Meanings differ from row to row, and most often follow the Latin. "Number" or "name" is a label only beside one.
    const auto merit = [this](size_t column) {
      const double variety = variety_of(column);
      const bool may_be_meaning = !roles_[column] && variety > 0.3 && !repeats_entry(column);
      return std::tuple(may_be_meaning, !is_label_column(column), variety > 0.6, column > entry_,
                        -std::abs(static_cast<int>(column) - static_cast<int>(entry_)));
    };
    const std::vector<size_t> columns = text_columns();
    if (!has(Role::meaning) && !has_meaning_in_forms_ && !columns.empty()) {
      const size_t best = std::ranges::max(columns, {}, merit);
      if (std::get<0>(merit(best))) roles_[best] = Role::meaning;
    }
    for (size_t column = 0; column < roles_.size(); ++column) {
      if (!roles_[column] && is_label_column(column)) roles_[column] = Role::part;
    }
  }

  std::span<const Row> body_;
  tables::OpenRoles& roles_;
  std::vector<const Row*> rows_;  // without headings
  std::vector<const Row*> sample_;
  size_t entry_ = 0;
  bool has_meaning_in_forms_ = false;
};

// "verbum, -ī, n.: word" and "genus: gender" are lines of the list, although they have a header's words.
bool is_data(const Row& row) {
  const auto is_entry = [](const std::string& cell) { return tried(cell).is_full_entry(); };
  const bool starts_with_word = tried(row.cells.front()).is_latin();
  return is_entry(row.text) || std::ranges::any_of(row.cells, is_entry) ||
         (starts_with_word && row.filled_cells() <= 2);
}

}  // namespace

const tables::TableKind& vocabulary_table() {
  static const tables::TableKind kind{
      .roles = {Role::entry, Role::forms, Role::gender, Role::meaning, Role::chapter, Role::part, Role::ignored},
      .role_headed = role_headed,
      .judge = [](std::span<const Row> body, tables::OpenRoles& roles) { ColumnJudge(body, roles).judge(); },
      .is_data = is_data};
  return kind;
}

std::optional<bool> are_latin_genders(std::span<const Row> rows, size_t entry_column,
                                      const std::function<std::string(const Row&)>& gender_in) {
  size_t agreeing = 0;
  size_t differing = 0;
  for (const Row& row : rows) {
    if (agreeing + differing == most_rows_tried) break;
    const std::optional<Marks> marks = marks_of_gender_cell(gender_in(row));
    if (!marks || marks->genders.empty()) continue;
    const std::optional<Word> word = tried(std::string(row.cell(entry_column))).word;
    if (word && word->part == Part::noun)
      ++(std::ranges::count(word->genders, marks->genders.front()) > 0 ? agreeing : differing);
  }
  if (differing == 0 && agreeing < fewest_known_genders) return std::nullopt;
  return agreeing > 4 * differing;
}

}  // namespace ludus::latin
