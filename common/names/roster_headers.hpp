#pragma once

#include <optional>
#include <string_view>

#include "common/tables/columns.hpp"

namespace ludus {

// The role that a class list's header names. A plain "Name" is `name`, although beside "Vorname" it is the surname.
std::optional<tables::Role> roster_role_headed(std::string_view header);

// Whether that role is a name or a part of one.
bool is_name_role(std::optional<tables::Role> role);

// Whether the header is that of a surname which a pupil goes by instead of their legal one.
bool heads_preferred_surname(std::string_view header);

}  // namespace ludus
