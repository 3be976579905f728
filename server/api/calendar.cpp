#include "server/api/calendar.hpp"

#include <fmt/format.h>

#include <ctime>

#include "common/text/local_time.hpp"

namespace ludus::api {

std::optional<WallTime> start_of_period(std::string_view period, WallTime now) {
  if (period == "all") return WallTime();
  std::tm start = local_time(now);
  if (period == "week") {
    const int days_since_monday = (start.tm_wday + 6) % 7;
    start.tm_mday -= days_since_monday;
  } else if (period == "month") {
    start.tm_mday = 1;
  } else if (period != "day") {
    return std::nullopt;
  }
  start.tm_hour = start.tm_min = start.tm_sec = 0;
  start.tm_isdst = -1;  // summer time may have begun or ended since
  return WallTime(std::chrono::seconds(std::mktime(&start)));
}

std::string format_time(WallTime time) {
  const std::tm local = local_time(time);
  const long offset_minutes = std::abs(local.tm_gmtoff) / 60;
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}{}{:02}:{:02}", local.tm_year + 1900, local.tm_mon + 1,
                     local.tm_mday, local.tm_hour, local.tm_min, local.tm_sec, local.tm_gmtoff < 0 ? '-' : '+',
                     offset_minutes / 60, offset_minutes % 60);
}

}  // namespace ludus::api
