#include "server/api/school/gradebook_csv.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

#include "common/text/local_time.hpp"
#include "protocol/json_text.hpp"

namespace ludus::api {
namespace {

// The date tells assignments of one title apart, and no spreadsheet takes the whole for a number or a date.
std::vector<CsvWriter::Cell> gradebook_headings(const Gradebook& book) {
  std::vector<CsvWriter::Cell> headings{"Pupil"};
  for (const Gradebook::Column& column : book.columns) {
    for (const char* part : {"status", "% right"}) {
      headings.emplace_back(
          fmt::format("{} (due {:%F}) {}", column.assignment.title, local_time(column.assignment.due), part));
    }
  }
  headings.insert(headings.end(), {"Mean % right", "Days of practice in the last 7"});
  return headings;
}

std::string status_in_words(school::WorkStatus status) {
  std::string words(enumerator_name(status));
  std::ranges::replace(words, '_', ' ');
  return words;
}

}  // namespace

void write_gradebook(CsvWriter& csv, const Gradebook& book, const std::optional<std::string>& only_pupil) {
  csv.add_row(gradebook_headings(book));
  for (const Gradebook::Row& row : book.rows) {
    if (only_pupil && row.pupil->id != *only_pupil) continue;
    std::vector<CsvWriter::Cell> cells{name_cell(row.pupil->name)};
    for (const school::Mark& mark : row.marks) {
      cells.insert(cells.end(), {status_in_words(mark.status), cell_or_blank(mark.percent)});
    }
    cells.insert(cells.end(), {cell_or_blank(row.mean_percent), row.practice_days});
    csv.add_row(cells);
  }
}

}  // namespace ludus::api
