#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/tables/columns.hpp"

namespace ludus {

inline constexpr size_t max_pupil_name = 60;
inline constexpr size_t max_roster_lines = 1000;
inline constexpr size_t max_roster_bytes = size_t{256} * 1024;

// What became of a line that is not blank or ruled. Exactly one of the last three is not empty.
struct RosterLine {
  size_t line = 0;   // counted from 1; shared by names that are listed on one line
  std::string text;  // a short, printable excerpt
  std::string name;
  std::string problem;  // a sentence
  std::string skipped;  // why the line is no pupil
};

struct RosterFile {
  std::vector<tables::Column> columns;
  std::vector<RosterLine> lines;
  std::vector<std::string> notes;  // sentences on how the whole was read
};

// Reads a class list as teachers paste or save it. `chosen` is as tables::settle takes it. Throws
// std::invalid_argument, with a sentence for the user, if a role is wrong or the list is too large.
RosterFile read_roster(std::string_view text, std::span<const tables::Role> chosen = {});

// The roles that a column of a class list can have.
const std::vector<tables::Role>& roster_roles();

}  // namespace ludus
