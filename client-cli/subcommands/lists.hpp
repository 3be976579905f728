#pragma once

#include "client-cli/subcommands/school.hpp"

namespace ludus::client {

// The route of the stored list that the command line names.
std::string list_route(const School& school);

}  // namespace ludus::client
