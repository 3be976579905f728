#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace ludus {

// Reads any time of RFC 3339 in the years 2000 to 2999, to the second. Nothing for other text.
std::optional<std::chrono::sys_seconds> parse_time(std::string_view text);

}  // namespace ludus
