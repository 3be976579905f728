#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/runtime/runtime.hpp"

namespace ludus::api {

// When the current "day", "week", "month" or "all" began in the server's time zone. Nothing for any other period.
std::optional<WallTime> start_of_period(std::string_view period, WallTime now);

// The time is written as RFC 3339 has it, to the second, with the server's offset.
std::string format_time(WallTime time);

}  // namespace ludus::api
