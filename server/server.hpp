#pragma once

#include "server/settings.hpp"

namespace ludus {

// Serves until a stop signal. Throws std::exception, with one line for the admin, if it cannot start.
void run_server(const Settings& settings);

}  // namespace ludus
