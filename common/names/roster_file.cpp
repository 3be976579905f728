#include "common/names/roster_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "common/names/roster_cells.hpp"
#include "common/names/roster_columns.hpp"
#include "common/names/roster_headers.hpp"
#include "common/names/roster_rows.hpp"
#include "common/text/ascii.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

using tables::Role;
using tables::Row;

constexpr const char* is_a_heading = "This is a heading.";
constexpr const char* is_a_title = "This is a title or a total.";
constexpr const char* has_no_name = "There is no name on this line.";

// Without a header row, the rows above a lone heading, or the unparted rows above a table, are titles.
size_t titles_above(std::span<const NamedRow> rows) {
  constexpr size_t most_titles = 3;
  const auto is_in_table = [](const NamedRow& named) { return named.row->filled_cells() > 1; };
  for (size_t titles = 0; titles <= most_titles && titles < rows.size(); ++titles) {
    if (rows[titles].is_heading) return titles;
    if (!is_in_table(rows[titles])) continue;
    const std::span<const NamedRow> below = rows.subspan(titles);
    if (below.size() > 1 && below[1].is_heading) continue;
    return below.size() > 2 && std::ranges::all_of(below, is_in_table) ? titles : 0;
  }
  return 0;
}

// An attendance log names its people again and again, whereas a class seldom has even one pair of namesakes.
bool is_log(std::span<const NamedRow> people) {
  std::set<std::string_view> names;
  const auto is_repeat = [&names](const NamedRow& named) {
    return named.row->cells.size() > 1 && !named.is_one_word() && !names.insert(named.cell.name).second;
  };
  return std::ranges::count_if(people, is_repeat) > 2;
}

std::string email_address_in(const Row& row) {
  const auto found = std::ranges::find_if(row.cells, is_email_address);
  return found == row.cells.end() ? "" : fold(*found);
}

std::string sentence_on_left_out(const tables::SettledTable& table) {
  constexpr size_t most_named = 8;
  std::vector<std::string> headers;
  bool leaves_out = false;
  for (const tables::Column& column : table.columns) {
    if (is_name_role(column.role)) continue;
    leaves_out |= !column.samples.empty();
    if (!column.header.empty()) headers.push_back('"' + column.header + '"');
  }
  if (headers.empty()) return leaves_out ? "Only names are kept. The other columns were left out." : "";
  if (const size_t count = headers.size(); count > most_named) {
    headers.resize(most_named);
    headers.push_back(fmt::format("{} more", count - most_named));
  }
  return fmt::format("Only names are kept. Left out: {}.", list_of(headers));
}

class RosterReader {
 public:
  RosterReader(std::string_view text, std::span<const Role> chosen) : table_(settle_roster(text, chosen)) {
    if (std::ranges::none_of(table_.columns, is_name_role, &tables::Column::role) && !table_.body.empty()) {
      note("No column holds names. Say which does.");
    } else if (chosen.empty() && !table_.header && !table_.columns_with(Role::surname).empty()) {
      note("Two columns were joined as first name and surname. If that is wrong, change their roles.");
    }
    note(sentence_on_left_out(table_));
  }

  RosterFile read() && {
    for (const Row& row : table_.preamble) {
      skip(row, row.line < table_.header->line ? "This is a title above the list." : is_a_heading);
    }
    if (table_.header) skip(*table_.header, is_a_heading);

    std::vector<NamedRow> people = rows_of_people();
    drop_needless_numbers(people);
    const auto later = std::ranges::find_if(people, [this](const NamedRow& named) { return is_in_later_table(named); });
    const Neighbours neighbours(table_, {people.begin(), later});
    is_log_ = is_log({people.begin(), later});
    for (const NamedRow& named : people) add(named, neighbours);

    if (people.empty()) note("The list has no pupils.");
    std::ranges::stable_sort(file_.lines, {}, &RosterLine::line);
    file_.columns = std::move(table_.columns);
    return std::move(file_);
  }

 private:
  struct Seen {
    size_t line;
    std::string email_address;
  };

  void skip(const Row& row, std::string reason) {
    file_.lines.push_back({.line = row.line, .text = excerpt(row.text), .skipped = std::move(reason)});
  }

  void ask(const Row& row, std::string problem) {
    file_.lines.push_back({.line = row.line, .text = excerpt(row.text), .problem = std::move(problem)});
  }

  void note(std::string_view sentence) {
    if (!sentence.empty() && std::ranges::count(file_.notes, sentence) == 0) file_.notes.emplace_back(sentence);
  }

  // Skips the rows that are surely no pupils, and gives the others.
  std::vector<NamedRow> rows_of_people() {
    std::vector<NamedRow> rows;
    rows.reserve(table_.body.size());
    for (const Row& row : table_.body) rows.push_back(name_in(table_, row));
    const size_t titles = table_.header ? 0 : titles_above(rows);
    const bool is_table =
        2 * std::ranges::count_if(table_.body, [](const Row& row) { return row.filled_cells() > 1; }) >
        std::ssize(rows);

    std::vector<NamedRow> people;
    for (size_t place = 0; place < rows.size(); ++place) {
      const NamedRow& named = rows[place];
      const bool is_above_heading = is_table && named.row->filled_cells() == 1 && is_followed_by_header(rows, place);
      const char* reason = place < titles || is_above_heading ? "This is a title above the list." : why_no_pupil(named);
      if (named.is_heading && starts_other_table(*named.row) && !people.empty())
        later_table_ = std::min(later_table_, named.row->line);
      if (reason == nullptr) {
        people.push_back(named);
        continue;
      }
      skip(*named.row, reason);
      others_.insert(fold(named.cell.name));
    }
    return people;
  }

  bool is_followed_by_header(std::span<const NamedRow> rows, size_t place) const {
    if (place + 1 == rows.size()) return false;
    const auto repeat = std::ranges::upper_bound(table_.preamble, rows[place].row->line, {}, &Row::line);
    return rows[place + 1].is_heading || (repeat != table_.preamble.end() && repeat->line < rows[place + 1].row->line);
  }

  // A report may go on with a second table, whose columns are not those that have been settled.
  bool starts_other_table(const Row& heading) const { return table_.header && heading.filled_cells() > 1; }
  bool is_in_later_table(const NamedRow& named) const { return named.row->line > later_table_; }

  const char* why_no_pupil(const NamedRow& named) const {
    const Row& row = *named.row;
    if (row.is_comment) return "This is a comment.";
    if (named.is_heading) return is_a_heading;
    const std::string& first_cell = *std::ranges::find_if_not(row.cells, &std::string::empty);
    const bool is_total = fold(first_cell).starts_with("total") && is_roster_title(row.text);
    if (is_total || (row.filled_cells() == 1 && is_roster_title(first_cell))) return is_a_title;
    if (!named.has_both_parts && is_roster_title(named.cell.name)) return is_a_title;
    if (is_mark_book_label(named.cell.name)) return "This is a label or a test student, and no pupil.";
    for (const size_t column : table_.columns_with(Role::role)) {
      const Standing standing = standing_in(row.cell(column));
      if (standing == Standing::adult) return "This person's role is not a pupil's.";
      if (standing == Standing::gone) return "This person is marked as having left.";
    }
    return nullptr;
  }

  void add(const NamedRow& named, const Neighbours& neighbours) {
    const Row& row = *named.row;
    if (named.cell.name.empty()) {
      const auto is_name_filled = [&](Role role) { return is_name_role(role) && !table_.cell(row, role).empty(); };
      const bool may_be_pupil =
          row.filled_cells() == 1 ? row.cells.size() <= 2 && !seen_.empty() : neighbours.is_identified(row);
      return may_be_pupil || std::ranges::any_of(roster_roles(), is_name_filled) ? ask(row, has_no_name)
                                                                                 : skip(row, has_no_name);
    }
    CheckedName checked = check_name(named.cell.name, max_pupil_name);
    if (!checked.problem.empty()) return ask(row, std::move(checked.problem));
    if (report_if_repeated(named, checked.name)) return;
    if (std::string doubt = neighbours.doubt_about(named); !doubt.empty()) return ask(row, std::move(doubt));

    if (named.cell.lost_data) note("E-mail addresses, dates and numbers beside the names were left out.");
    if (!named.cell.notes.empty()) note("Notes beside the names were left out.");
    if (named.cell.was_turned) note("Names written as \"Surname, First name\" were turned round.");
    seen_.emplace(fold(checked.name), Seen{row.line, email_address_in(row)});
    file_.lines.push_back({.line = row.line, .text = excerpt(row.text), .name = std::move(checked.name)});
  }

  bool report_if_repeated(const NamedRow& named, const std::string& name) {
    const Row& row = *named.row;
    const auto first = seen_.find(fold(name));
    if (first == seen_.end()) {
      if (!is_in_later_table(named)) return false;
      if (others_.contains(fold(named.cell.name))) {
        skip(row, "This person is in the first table, and is no pupil.");
      } else {
        ask(row, "This line is in a later table, which has other columns. If it has pupils, add that table by itself.");
      }
      return true;
    }
    const auto& [line, email_address] = first->second;
    const bool is_same_person = email_address == email_address_in(row) && (is_log_ || !email_address.empty());
    if (is_same_person || is_in_later_table(named)) {
      skip(row, fmt::format("{} is on line {} already.", name, line));
    } else {
      ask(row, fmt::format("{} is on line {} already. If these are two pupils, add an initial or a middle name to one.",
                           name, line));
    }
    return true;
  }

  tables::SettledTable table_;
  size_t later_table_ = SIZE_MAX;     // the line of its header
  std::map<std::string, Seen> seen_;  // by folded name
  std::set<std::string> others_;      // the folded names on rows that were skipped
  bool is_log_ = false;
  RosterFile file_;
};

}  // namespace

RosterFile read_roster(std::string_view text, std::span<const Role> chosen) {
  if (text.size() > max_roster_bytes) {
    throw std::invalid_argument(
        fmt::format("A class list can have at most {} KiB. Copy only the names.", max_roster_bytes / 1024));
  }
  return RosterReader(text, chosen).read();
}

}  // namespace ludus
