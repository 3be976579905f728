#pragma once

#include "common/tables/columns.hpp"

namespace ludus {

// A class list's table, with a role for each column. Throws as read_roster does.
tables::SettledTable settle_roster(std::string_view text, std::span<const tables::Role> chosen);

// Whether a name holds the other and more.
bool has_within(std::string_view whole, std::string_view part);

}  // namespace ludus
