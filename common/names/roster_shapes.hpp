#pragma once

#include "common/tables/columns.hpp"

namespace ludus {

// What the separator says of two cells that both read like names.
enum class CellOrder { as_written, surname_first, name_and_remark };

// Makes a table with a row for each pupil out of a list that was typed. Such a list may be all on one line, or have
// dashes and commas that only look like separators. Throws std::invalid_argument if it then has too many rows.
CellOrder reshape_roster(tables::Table& table);

// Where several columns hold whole names, each of their cells is a pupil. Throws likewise.
void give_each_name_a_row(tables::SettledTable& table);

}  // namespace ludus
