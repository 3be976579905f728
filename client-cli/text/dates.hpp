#pragma once

// Dates as people read and type them, in this computer's time zone.

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace ludus::client {

using WallClock = std::chrono::system_clock;

// A time as the server gives it, which is in UTC.
std::optional<WallClock::time_point> read_server_time(const std::string& rfc_3339);

// "Fri 8 Jan 16:00", for a time that the server gave.
std::string day_and_time(const std::string& rfc_3339);

// Reads a date, `today`, `tomorrow` or the next such weekday, and perhaps a time after it; without one, the day's end.
// Gives RFC 3339. Throws std::invalid_argument with a sentence.
std::string read_due_date(std::string_view typed, WallClock::time_point now);

}  // namespace ludus::client
