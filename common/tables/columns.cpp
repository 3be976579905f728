#include "common/tables/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

#include "common/tables/typed_rows.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::tables {
namespace {

constexpr size_t most_rows_above_header = 30;
constexpr size_t longest_header = 80;
constexpr size_t most_samples = 3;

// The names follow the order of the enumeration.
constexpr auto role_names =
    std::to_array<std::string_view>({"ignored", "entry", "forms", "gender", "meaning", "chapter", "part", "word",
                                     "name", "first_name", "preferred_name", "particle", "surname", "role"});

OpenRoles roles_headed(const Row& row, const TableKind& kind) {
  OpenRoles roles;
  for (size_t column = 0; column < std::min(row.cells.size(), max_columns); ++column) {
    const std::string& cell = row.cells[column];
    const bool may_head = !cell.empty() && cell.size() <= longest_header && !row.is_comment;
    roles.push_back(may_head ? kind.role_headed(plain_header(cell)) : std::nullopt);
  }
  return roles;
}

// How many of its cells are known headers, if any is of use.
size_t known_headers(const Row& row, const TableKind& kind) {
  const OpenRoles roles = roles_headed(row, kind);
  const auto known = roles.size() - static_cast<size_t>(std::ranges::count(roles, std::optional<Role>()));
  const bool is_of_use = std::ranges::any_of(roles, [](auto role) { return role && role != Role::ignored; });
  return is_of_use && !(kind.is_data && kind.is_data(row)) ? known : 0;
}

// Titles and summaries may stand above the header, but they are narrower than it.
std::optional<size_t> find_header(const std::vector<Row>& rows, const TableKind& kind) {
  const auto parted = std::ranges::count_if(rows, [](const Row& row) { return row.filled_cells() > 1; });
  const size_t least_cells = 2 * parted > std::ssize(rows) ? 2 : 1;
  std::optional<size_t> best;
  size_t most_known = 0;
  for (size_t place = 0; place < std::min(rows.size(), most_rows_above_header); ++place) {
    const size_t filled = rows[place].filled_cells();
    const size_t known = filled < least_cells ? 0 : known_headers(rows[place], kind);
    const auto as_wide = std::ranges::count_if(std::span(rows).first(place), [filled](const Row& row) {
      return !row.is_comment && row.filled_cells() >= filled;
    });
    if (known > most_known && as_wide <= (known > 1 ? 2 : 0)) {
      best = place;
      most_known = known;
    }
  }
  return best;
}

// Commas that spaces follow part cells after all if a header has them, and most rows have as many.
void split_under_spaced_header(Table& table, const TableKind& kind) {
  const auto has_spaced_comma = [](const Row& row) { return row.text.find(", ") != std::string::npos; };
  if ((table.width != 1 && table.separator != ",") || std::ranges::none_of(table.rows, has_spaced_comma)) return;
  std::vector<Line> lines;
  lines.reserve(table.rows.size());
  for (const Row& row : table.rows) lines.push_back({row.line, row.text});
  std::vector<Row> rows = csv_rows(lines, ',', false);
  const std::optional<size_t> header = find_header(rows, kind);
  const size_t width = usual_width(rows);
  if (!header || rows[*header].cells.size() > width || (table.width == 1 && rows[*header].cells.size() < width)) return;
  const std::optional<size_t> present = table.width == 1 ? std::nullopt : find_header(table.rows, kind);
  if (present && known_headers(table.rows[*present], kind) >= known_headers(rows[*header], kind)) return;
  const auto alike = std::ranges::count(rows, width, [](const Row& row) { return row.cells.size(); });
  if (3 * alike < 2 * (std::ssize(rows) - static_cast<std::ptrdiff_t>(*header))) return;
  table = {.rows = std::move(rows), .width = std::min(width, max_columns), .separator = ","};
}

void require_roles_of(const TableKind& kind, std::span<const Role> chosen) {
  for (const Role role : chosen) {
    if (std::ranges::count(kind.roles, role) > 0) continue;
    std::vector<std::string> names;
    names.reserve(kind.roles.size());
    for (const Role known : kind.roles) names.emplace_back(name_of(known));
    throw std::invalid_argument(fmt::format("A column of this list cannot have the role \"{}\". It can be {}.",
                                            name_of(role), list_of(names, "or")));
  }
}

std::vector<std::string> samples_of(std::span<const Row> body, size_t column, size_t width) {
  std::vector<std::string> samples;
  for (const Row& row : body) {
    if (samples.size() == most_samples) break;
    const bool may_be_heading = row.is_comment || (width > 1 && row.filled_cells() == 1);
    if (!row.cell(column).empty() && !may_be_heading) samples.push_back(excerpt(row.cell(column)));
  }
  return samples;
}

}  // namespace

std::string_view name_of(Role role) { return role_names.at(static_cast<size_t>(role)); }

std::vector<Role> roles_named(std::string_view names) {
  std::vector<Role> roles;
  if (trim(names).empty()) return roles;
  for (const std::string_view name : split(names, ',')) {
    const auto* const found = std::ranges::find(role_names, ascii_lower(trim(name)));
    if (found == role_names.end()) {
      throw std::invalid_argument(fmt::format("\"{}\" is not the role of a column. The roles are {}.", excerpt(name),
                                              list_of({role_names.begin(), role_names.end()})));
    }
    if (roles.size() == max_columns) {
      throw std::invalid_argument(fmt::format("At most {} columns can have a role.", max_columns));
    }
    roles.push_back(static_cast<Role>(found - role_names.begin()));
  }
  return roles;
}

std::vector<size_t> SettledTable::columns_with(Role role) const {
  std::vector<size_t> found;
  for (size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].role == role) found.push_back(column);
  }
  return found;
}

std::string_view SettledTable::cell(const Row& row, Role role) const {
  for (size_t column = 0; column < std::min(columns.size(), row.cells.size()); ++column) {
    if (columns[column].role == role && !row.cells[column].empty()) return row.cells[column];
  }
  return {};
}

SettledTable settle(Table table, const TableKind& kind, std::span<const Role> chosen) {
  require_roles_of(kind, chosen);
  split_under_spaced_header(table, kind);
  SettledTable settled{.separator = table.separator};
  const std::optional<size_t> header = find_header(table.rows, kind);
  if (header) settled.header = table.rows[*header];
  for (size_t place = 0; place < table.rows.size(); ++place) {
    Row& row = table.rows[place];
    const bool is_above_body = settled.header && (place < header || row.cells == settled.header->cells);
    if (place != header) (is_above_body ? settled.preamble : settled.body).push_back(std::move(row));
  }

  OpenRoles roles(chosen.begin(), chosen.end());
  if (chosen.empty() && settled.header) roles = roles_headed(*settled.header, kind);
  roles.resize(table.width);
  if (chosen.empty()) kind.judge(settled.body, roles);
  for (size_t column = 0; column < table.width; ++column) {
    settled.columns.push_back({.role = roles[column].value_or(Role::ignored),
                               .header = settled.header ? excerpt(settled.header->cell(column)) : "",
                               .samples = samples_of(settled.body, column, table.width)});
  }
  return settled;
}

std::string plain_header(std::string_view cell) {
  std::u32string plain;
  for (const char32_t character : to_code_points(decompose(fold(cell)))) {
    if (is_accent(character)) continue;
    if (is_letter(character) || (character >= U'0' && character <= U'9')) {
      plain += character;
    } else if (!plain.empty() && plain.back() != U' ') {
      plain += U' ';
    }
  }
  return trim(to_utf8(plain));
}

double share_of(std::span<const Row> rows, size_t column, const std::function<bool(std::string_view)>& test) {
  const bool has_parted_rows = std::ranges::any_of(rows, [](const Row& row) { return row.filled_cells() > 1; });
  double filled = 0;
  double passed = 0;
  for (const Row& row : rows) {
    if (row.cell(column).empty() || row.is_comment || (has_parted_rows && row.filled_cells() == 1)) continue;
    ++filled;
    if (test(row.cell(column))) ++passed;
  }
  return filled == 0 ? 0 : passed / filled;
}

bool repeats_itself(std::span<const Row> rows, size_t column) {
  size_t filled = 0;
  std::set<std::string_view> different;
  for (const Row& row : rows) {
    if (row.cell(column).empty() || row.filled_cells() == 1) continue;
    ++filled;
    different.insert(row.cell(column));
  }
  return (filled >= 3 && different.size() == 1) || (filled >= 5 && 2 * different.size() <= filled);
}

}  // namespace ludus::tables
