#include "common/names/roster_columns.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "common/names/letters.hpp"
#include "common/names/name_cell.hpp"
#include "common/names/roster_cells.hpp"
#include "common/names/roster_file.hpp"
#include "common/names/roster_headers.hpp"
#include "common/names/roster_shapes.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

using tables::OpenRoles;
using tables::Role;
using tables::Row;

// A class is told well enough by its first rows, and a wide table then costs little.
constexpr size_t most_pupils_judged = 60;

bool reads_as_name(std::string_view cell) {
  const std::string name = read_name_cell(cell).name;
  return !name.empty() && !is_other_data(name) && !is_known_note(name);
}

bool reads_as_whole_name(std::string_view cell) { return read_name_cell(cell).name.find(' ') != std::string::npos; }

// Settles the roles of a class list's columns, from its headers if they name any, and from its cells.
class RosterColumns {
 public:
  RosterColumns(std::span<const Row> body, OpenRoles& roles, CellOrder order)
      : rows_(body.first(std::min(body.size(), most_pupils_judged))), roles_(roles), order_(order) {}

  void judge() {
    for (size_t column = 0; column < roles_.size(); ++column) judge_role_column(column);
    drop_names_that_are_none();
    if (std::ranges::any_of(roles_, is_name_role)) {
      settle_plain_name();
    } else {
      find_names();
    }
  }

 private:
  double share(size_t column, const std::function<bool(std::string_view)>& test) const {
    return tables::share_of(rows_, column, test);
  }

  std::optional<size_t> first_with(Role role) const {
    const auto found = std::ranges::find(roles_, std::optional(role));
    return found == roles_.end() ? std::nullopt : std::optional(static_cast<size_t>(found - roles_.begin()));
  }

  void judge_role_column(size_t column) {
    const auto says_who = [](std::string_view cell) {
      const Standing standing = standing_in(cell);
      return (standing == Standing::pupil || standing == Standing::adult) && !has_digit(cell) &&
             !is_email_address(cell);
    };
    const auto says_pupil = [](std::string_view cell) { return standing_in(cell) == Standing::pupil; };
    // "Mother" in a column of contacts says nothing of the row's own person, so some must be pupils.
    if (!roles_[column] && roles_.size() > 1 && share(column, says_who) > 0.8 && share(column, says_pupil) > 0.3) {
      roles_[column] = Role::role;
    }
  }

  // "Student" may head numbers, and "Name" logins. Of two columns with one header, the second is somebody else's.
  void drop_names_that_are_none() {
    const bool has_parts = first_with(Role::surname) || first_with(Role::first_name);
    const bool has_choice = std::ranges::count_if(roles_, is_name_role) > 1;
    std::set<Role> seen;
    for (size_t column = 0; column < roles_.size(); ++column) {
      if (!is_name_role(roles_[column]) || roles_[column] == Role::surname) continue;
      const auto is_number = [](std::string_view cell) { return read_name_cell(cell).name.empty(); };
      const bool is_none =
          roles_[column] == Role::name && roles_.size() > 1 &&
          (share(column, is_number) > 0.5 || (has_choice && share(column, has_parts ? is_login : is_other_data) > 0.7));
      if (is_none || !seen.insert(*roles_[column]).second) roles_[column] = Role::ignored;
    }
  }

  // A plain "Name" is the surname beside "Vorname" and the first name beside "Cognome", unless it holds the other too.
  void settle_plain_name() {
    const auto name = first_with(Role::name);
    const auto surname = first_with(Role::surname);
    const auto first = first_with(Role::first_name);
    const auto preferred = first_with(Role::preferred_name);
    if (!name) return;
    if (surname && first) {
      roles_[*name] = Role::ignored;
    } else if (const auto part = surname ? surname : first) {
      if (holds_within(*name, *part)) {
        roles_[*part] = Role::ignored;
      } else {
        roles_[*name] = surname ? Role::first_name : Role::surname;
      }
    } else if (preferred && share(*name, reads_as_whole_name) < 0.5 && filled_share(*preferred) > 0.9) {
      roles_[*name] = Role::surname;
    }
  }

  bool holds_within(size_t whole, size_t part) const {
    std::ptrdiff_t balance = 0;
    for (const Row& row : rows_) {
      if (row.cell(whole).empty() || row.cell(part).empty()) continue;
      balance += row.cell(whole) == row.cell(part) || has_within(row.cell(whole), row.cell(part)) ? 1 : -1;
    }
    return balance >= 0;
  }

  double filled_share(size_t column) const {
    double rows = 0;
    double filled = 0;
    for (const Row& row : rows_) {
      rows += row.is_comment || is_roster_title(row.cell(0)) ? 0 : 1;
      filled += row.cell(column).empty() ? 0 : 1;
    }
    return rows == 0 ? 0 : filled / rows;
  }

  // Houses, forms and teachers read like names, but they repeat.
  std::vector<size_t> columns_like_names() const {
    std::vector<size_t> columns;
    for (size_t column = 0; column < roles_.size(); ++column) {
      if (roles_[column] || share(column, reads_as_name) < 0.5 || share(column, is_login) > 0.7) continue;
      if (!tables::repeats_itself(rows_, column) || holds_particles(column)) columns.push_back(column);
    }
    // Logins and notes are in lower case, where names are not.
    const auto lacks_capitals = [this](size_t column) {
      return share(column, has_capital) < 0.5 && !holds_particles(column);
    };
    if (!std::ranges::all_of(columns, lacks_capitals)) std::erase_if(columns, lacks_capitals);
    return columns;
  }

  bool holds_particles(size_t column) const {
    const auto are_particles = [](std::string_view cell) { return std::ranges::all_of(split(cell, ' '), is_particle); };
    return share(column, are_particles) > 0.9 && share(column, has_capital) < 0.5;
  }

  void find_names() {
    std::vector<size_t> columns = columns_like_names();
    if (columns.empty()) {
      const auto open = std::ranges::find(roles_, std::optional<Role>());
      if (open != roles_.end()) *open = Role::name;
      return;
    }
    const size_t first = columns.front();
    roles_[first] = Role::name;
    std::optional<size_t> particle;
    if (columns.size() > 2 && holds_particles(columns[1])) particle = columns[1];
    if (columns.size() < 2 || order_ == CellOrder::name_and_remark) return;
    const size_t second = columns[particle ? 2 : 1];
    if (filled_share(second) < 0.7) return;
    const bool is_turned = order_ == CellOrder::surname_first;
    if (!is_turned && share(first, reads_as_whole_name) > 0.5) return;
    roles_[first] = is_turned ? Role::surname : Role::first_name;
    roles_[second] = is_turned ? Role::first_name : Role::surname;
    if (particle) roles_[*particle] = Role::particle;
  }

  std::span<const Row> rows_;
  OpenRoles& roles_;
  CellOrder order_;
};

// "student" heads no column in which it stands on most rows.
bool repeats_down_its_column(const Row& row, const std::vector<Row>& rows) {
  std::vector<const Row*> others;
  for (const Row& other : rows) {
    if (other.text != row.text) others.push_back(&other);
  }
  for (size_t column = 0; column < std::min(row.cells.size(), tables::max_columns); ++column) {
    const auto same =
        std::ranges::count(others, row.cell(column), [column](const Row* other) { return other->cell(column); });
    if (same > 0 && 2 * (same + 1) > std::ssize(rows) && is_name_role(roster_role_headed(row.cell(column))))
      return true;
  }
  return false;
}

// A later column of surnames is a parent's, unless it has the one that the pupil goes by.
void drop_later_surnames(tables::SettledTable& table) {
  bool has_surname = false;
  for (tables::Column& column : table.columns) {
    if (column.role != Role::surname || heads_preferred_surname(column.header)) continue;
    if (std::exchange(has_surname, true)) column.role = Role::ignored;
  }
}

}  // namespace

const std::vector<Role>& roster_roles() {
  static const std::vector roles{Role::name,    Role::first_name, Role::preferred_name, Role::particle,
                                 Role::surname, Role::role,       Role::ignored};
  return roles;
}

tables::SettledTable settle_roster(std::string_view text, std::span<const Role> chosen) {
  tables::Table table = tables::read_table(text, max_roster_lines);
  const CellOrder order = reshape_roster(table);
  const tables::TableKind kind{
      .roles = roster_roles(),
      .role_headed = roster_role_headed,
      .judge = [order](std::span<const Row> body, OpenRoles& roles) { RosterColumns(body, roles, order).judge(); },
      .is_data = [&table](const Row& row) { return repeats_down_its_column(row, table.rows); }};
  tables::SettledTable settled = tables::settle(table, kind, chosen);
  if (chosen.empty()) drop_later_surnames(settled);
  give_each_name_a_row(settled);
  return settled;
}

bool has_within(std::string_view whole, std::string_view part) {
  const std::vector<std::string> words = plain_words(whole);
  const std::vector<std::string> wanted = plain_words(part);
  return words.size() > wanted.size() && !std::ranges::search(words, wanted).empty();
}

}  // namespace ludus
