#pragma once

#include <functional>
#include <optional>
#include <span>

#include "common/tables/table.hpp"

namespace ludus::tables {

// What a column holds.
enum class Role : uint8_t {
  ignored,
  entry,  // a Latin entry, or its first word
  forms,  // more of that entry
  gender,
  meaning,
  chapter,
  part,  // of speech
  word,  // of a target list
  name,  // a whole one
  first_name,
  preferred_name,
  particle,  // such as "van der"
  surname,
  role,  // pupil or teacher
};

std::string_view name_of(Role role);

// The names have commas between them. It throws std::invalid_argument with a sentence.
std::vector<Role> roles_named(std::string_view names);

struct Column {
  Role role = Role::ignored;
  std::string header;                // printable, and empty if there is none
  std::vector<std::string> samples;  // its first few cells, printable and short
};

// A role for each column, or nothing where it is still open.
using OpenRoles = std::vector<std::optional<Role>>;

// What one kind of list knows about its columns.
struct TableKind {
  std::vector<Role> roles;  // that a column can have, `ignored` included

  // The role that a header's cell names. It is given in lower case, without accents, and with single spaces for all
  // that is no letter or digit. `ignored` stands for a known header of no use, such as "email".
  std::function<std::optional<Role>(const std::string& header)> role_headed;

  // Settles roles from the cells of the rows below the header. It may overrule the header. What stays open is ignored.
  std::function<void(std::span<const Row> body, OpenRoles& roles)> judge;

  // Optional. Whether a row is surely no header, although it has a header's words, as "verbum, -ī, n.: word" has.
  std::function<bool(const Row& row)> is_data;
};

struct SettledTable {
  std::vector<Row> preamble;  // the titles above the header, and repeats of it
  std::optional<Row> header;
  std::vector<Row> body;
  std::vector<Column> columns;
  std::string separator;

  std::vector<size_t> columns_with(Role role) const;

  // The row's first filled cell of that role, or an empty one.
  std::string_view cell(const Row& row, Role role) const;
};

// Finds the header and gives each column its role. `chosen` is empty, or has the user's roles from the first column on;
// further columns are then ignored. Throws std::invalid_argument with a sentence if a role is not of this kind.
SettledTable settle(Table table, const TableKind& kind, std::span<const Role> chosen);

// A header's cell as `role_headed` takes it.
std::string plain_header(std::string_view cell);

// This gives the share of the column's filled cells that pass the test, or 0 if there are none. Rows with only one
// filled cell may be headings, so they count only in a table that has no others.
double share_of(std::span<const Row> rows, size_t column, const std::function<bool(std::string_view)>& test);

// Whether a column has a few values many times over, as one of forms, houses or topics has.
bool repeats_itself(std::span<const Row> rows, size_t column);

}  // namespace ludus::tables
