#pragma once

#include "common/tables/table.hpp"

namespace ludus::latin {

// The table with plain text in its cells, without the numbers that start its rows, and with a meaning that stands on
// the lines below its entry moved beside it.
tables::Table tidied(tables::Table table);

}  // namespace ludus::latin
