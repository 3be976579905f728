#pragma once

#include <cstdio>
#include <string_view>

namespace ludus::client {

// Sends diagnostics to the file, which must stay open. Call it before any thread starts. Until then they are dropped.
void enable_diagnostics(std::FILE* file);
bool are_diagnostics_enabled();

// Logs one line, with the time since diagnostics were enabled. It must not hold a token.
void diagnose(std::string_view line);

}  // namespace ludus::client
