#include "common/names/roster_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/names/roster_cells.hpp"
#include "common/names/roster_columns.hpp"
#include "common/names/roster_headers.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

using tables::Role;
using tables::Row;

struct NameParts {
  std::map<Role, std::string> by_role;
  std::string preferred_surname;

  std::string joined() {
    const std::string& whole = by_role[Role::name];
    const std::string& preferred = by_role[Role::preferred_name];
    const std::string& given = preferred.empty() ? by_role[Role::first_name] : preferred;
    std::string surname = preferred_surname.empty() ? by_role[Role::surname] : preferred_surname;
    if (given.empty() && surname.empty()) return whole;
    if (surname.empty() && !whole.empty()) {
      // A preferred name takes the place of the whole name's first word.
      const size_t space = whole.find(' ');
      if (space == std::string::npos || has_within(given, whole.substr(whole.rfind(' ')))) return given;
      surname = whole.substr(space + 1);
    }
    const std::string& start = given.empty() ? whole : given;
    if (has_within(start, surname)) return start;
    return trim(trim(start + ' ' + by_role[Role::particle]) + ' ' + surname);
  }
};

// Marks such as "17" and "85.5%" identify nobody.
bool can_identify(std::string_view cell) {
  const bool is_mark = cell.size() < 7 && cell.find_first_of(".,/%") != std::string_view::npos;
  return is_email_address(cell) || (cell.size() > 2 && has_digit(cell) && !is_mark);
}

std::string_view without_last_number(std::string_view name) {
  const size_t space = name.rfind(' ');
  return name.find(' ') < space && parse_integer(name.substr(space + 1)) ? name.substr(0, space) : name;
}

bool calls_pupil(const tables::SettledTable& table, const Row& row) {
  return std::ranges::any_of(table.columns_with(Role::role),
                             [&row](size_t column) { return standing_in(row.cell(column)) == Standing::pupil; });
}

}  // namespace

NamedRow name_in(const tables::SettledTable& table, const Row& row) {
  NamedRow named{.row = &row};
  NameParts parts;
  size_t filled = 0;
  size_t headers = 0;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const Role role = table.columns[column].role;
    if (!is_name_role(role) || row.cell(column).empty()) continue;
    ++filled;
    headers += is_name_role(roster_role_headed(row.cell(column))) ? 1 : 0;
    const NameCell cell = read_name_cell(row.cell(column));
    const bool is_preferred = role == Role::surname && heads_preferred_surname(table.columns[column].header);
    std::string& part = is_preferred ? parts.preferred_surname : parts.by_role[role];
    part = trim(fmt::format("{} {}", part, cell.name));
    named.cell.has_several_commas |= cell.has_several_commas;
    named.cell.was_turned |= cell.was_turned;
    named.cell.lost_data |= cell.lost_data;
    named.cell.notes.insert(named.cell.notes.end(), cell.notes.begin(), cell.notes.end());
  }
  named.cell.name = parts.joined();
  named.is_heading = filled > 0 && headers == filled;
  named.has_both_parts = !(parts.by_role[Role::first_name] + parts.by_role[Role::preferred_name]).empty() &&
                         !(parts.by_role[Role::surname] + parts.preferred_surname).empty();
  return named;
}

void drop_needless_numbers(std::span<NamedRow> rows) {
  std::map<std::string, size_t> counts;
  for (const NamedRow& named : rows) ++counts[fold(without_last_number(named.cell.name))];
  for (NamedRow& named : rows) {
    const std::string_view bare = without_last_number(named.cell.name);
    if (counts[fold(bare)] > 1 || bare == named.cell.name) continue;
    named.cell.name.resize(bare.size());
    named.cell.lost_data = true;
  }
}

Neighbours::Neighbours(const tables::SettledTable& table, std::span<const NamedRow> rows) : table_(table) {
  const auto most = [rows](const auto& test) { return 2 * std::ranges::count_if(rows, test) > std::ssize(rows); };
  const auto many = [rows](const auto& test) {
    const auto count = std::ranges::count_if(rows, test);
    return 2 * count >= std::ssize(rows) && (count > 1 || rows.size() == 1);
  };
  have_whole_names_ = most([](const NamedRow& named) { return !named.is_one_word(); });
  nearly_all_have_whole_names_ = 5 * std::ranges::count_if(rows, &NamedRow::is_one_word) <= std::ssize(rows);
  have_both_parts_ = most([](const NamedRow& named) { return named.has_both_parts; });
  have_more_cells_ = !table.header || most([&table](const NamedRow& named) {
    return named.row->cells.size() > table.header->cells.size();
  });
  have_words_in_capitals_ = many([](const NamedRow& named) { return has_word_in_capitals(named.cell.name); });
  have_adults_titles_ = many([](const NamedRow& named) { return has_adults_title(named.cell.name); });
  are_turned_ = many([](const NamedRow& named) { return named.cell.was_turned; });
  are_called_pupils_ = most([&table](const NamedRow& named) { return calls_pupil(table, *named.row); });
  for (const size_t column : table.columns_with(Role::ignored)) {
    const auto filled =
        std::ranges::count_if(rows, [column](const NamedRow& named) { return can_identify(named.row->cell(column)); });
    if (filled > 1 && 3 * filled >= 2 * std::ssize(rows)) identifying_columns_.push_back(column);
  }
}

bool Neighbours::is_identified(const Row& row) const {
  return std::ranges::any_of(identifying_columns_, [&row](size_t column) { return can_identify(row.cell(column)); });
}

std::string Neighbours::doubt_about(const NamedRow& named) const {
  if (named.cell.has_several_commas) {
    return "This may be one pupil or several. Put each pupil on a line, or add a header row.";
  }
  if (has_lost_letters(named.cell.name)) {
    return "A letter of this name was lost or garbled in the file. Save it as UTF-8, or type the name again.";
  }
  const auto is_of_no_pupil = [](const std::string& note) {
    const Standing standing = standing_in(note);
    return (standing == Standing::adult || standing == Standing::gone) && note.find(' ') == std::string::npos;
  };
  if ((has_adults_title(named.cell.name) && !have_adults_titles_) ||
      std::ranges::any_of(named.cell.notes, is_of_no_pupil)) {
    return "This may be a teacher, or somebody who has left. If it is a pupil, give only the name.";
  }
  const std::string doubt = doubt_about_cells(named);
  return doubt.empty() ? doubt_about_words(named) : doubt;
}

std::string Neighbours::doubt_about_cells(const NamedRow& named) const {
  const Row& row = *named.row;
  if (are_called_pupils_ && !table_.cell(row, Role::role).empty() && !calls_pupil(table_, row)) {
    return "The others are marked as pupils, and this person is not. If it is a pupil, add the name by itself.";
  }
  if (may_be_unknown_header(row)) return "This may be a header row. If it is a pupil, add the name by itself.";
  if (named.has_both_parts) return "";
  if (!have_more_cells_ && row.cells.size() > table_.header->cells.size() && table_.separator == "," &&
      named.is_one_word()) {
    return "This line has more cells than the header row. Put quotes round a name that holds a comma.";
  }
  const bool has_figures = !identifying_columns_.empty() || std::ranges::count_if(row.cells, has_digit) > 1;
  const bool is_short =
      have_both_parts_ || (named.is_one_word() && (nearly_all_have_whole_names_ || (have_whole_names_ && has_figures)));
  if ((is_short || identifying_columns_.size() > 1) && !is_identified(row)) {
    return "This line lacks what the other pupils' lines have. If it is a pupil, add the name by itself.";
  }
  return "";
}

// The first row has words where all the others have numbers or addresses.
bool Neighbours::may_be_unknown_header(const Row& row) const {
  if (table_.header || &row != table_.body.data() || table_.body.size() < 3) return false;
  return std::ranges::any_of(table_.columns_with(Role::ignored), [&](size_t column) {
    const auto has_data = [column](const Row& other) {
      return has_digit(other.cell(column)) || is_email_address(other.cell(column));
    };
    return row.cell(column).size() > 1 && has_capital(row.cell(column)) && !has_data(row) &&
           std::all_of(table_.body.begin() + 1, table_.body.end(), has_data);
  });
}

std::string Neighbours::doubt_about_words(const NamedRow& named) const {
  const std::string& name = named.cell.name;
  const auto words = std::ranges::count(name, ' ') + 1;
  const bool ends_in_note = words > 1 && !have_whole_names_ && is_known_note(name.substr(name.rfind(' ') + 1));
  const bool has_odd_capitals = !have_words_in_capitals_ && (words > 2 || ends_in_note) && has_word_in_capitals(name) &&
                                ascii_upper(name) != name;
  // "Ada byron" among whole names is a slip of the shift key, but "Grade boundary" beside marks is none.
  const bool may_be_slip = words == 2 && have_whole_names_ &&
                           (is_identified(*named.row) || named.has_both_parts || !has_digit(named.row->text));
  const bool has_odd_comma =
      named.cell.was_turned && !are_turned_ && words > 2 && named.row->text.find(' ') < named.row->text.find(',');
  if ((stray_words_in(name) > 0 && !may_be_slip) || has_odd_capitals || has_odd_comma) {
    return "There may be a note beside this name. Take it out, or write the name as the others are written.";
  }
  const bool is_cut_short = have_whole_names_ && named.is_one_word() && !named.cell.notes.empty() &&
                            has_capital(named.cell.notes.back()) && !is_known_note(named.cell.notes.back());
  return is_cut_short ? "It is not clear which part of this line is the name. Give only the name." : "";
}

}  // namespace ludus
