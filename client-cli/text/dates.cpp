#include "client-cli/text/dates.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <array>
#include <ctime>
#include <stdexcept>

#include "client-cli/text/layout.hpp"
#include "common/text/ascii.hpp"
#include "common/text/local_time.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

bool reads_wholly(const std::string& text, const char* format, std::tm& parts) {
  const char* rest = ::strptime(text.c_str(), format, &parts);
  return rest != nullptr && *rest == '\0';
}

std::optional<int> days_until(const std::string& word, int today) {
  constexpr std::array<std::string_view, 7> weekdays{"sunday",   "monday", "tuesday", "wednesday",
                                                     "thursday", "friday", "saturday"};
  constexpr size_t shortest_name = 3;
  if (word == "today") return 0;
  if (word == "tomorrow") return 1;
  for (int days = 1; days <= std::ssize(weekdays); ++days) {
    if (word.size() >= shortest_name && weekdays.at((today + days) % weekdays.size()).starts_with(word)) return days;
  }
  return std::nullopt;
}

// Moves `parts` from today to that day.
bool read_day(const std::string& word, std::tm& parts) {
  constexpr int first_year = 1900;
  constexpr int earliest_year = 2000;  // so that 08-01-27 is not taken for the year 8
  if (const auto days = days_until(word, parts.tm_wday)) {
    parts.tm_mday += *days;
    return true;
  }
  if (!reads_wholly(word, "%Y-%m-%d", parts)) return false;
  const int year = parts.tm_year + first_year;
  return year >= earliest_year && (std::chrono::year(year) / (parts.tm_mon + 1) / parts.tm_mday).ok();
}

}  // namespace

std::optional<WallClock::time_point> read_server_time(const std::string& rfc_3339) {
  std::tm parts{};
  if (::strptime(rfc_3339.c_str(), "%Y-%m-%dT%H:%M:%S", &parts) == nullptr) return std::nullopt;
  return WallClock::from_time_t(::timegm(&parts));
}

std::string day_and_time(const std::string& rfc_3339) {
  const auto time = read_server_time(rfc_3339);
  if (!time) return rfc_3339;
  const std::tm parts = local_time(*time);
  return fmt::format("{0:%a} {1} {0:%b %H:%M}", parts, parts.tm_mday);
}

std::string read_due_date(std::string_view typed, WallClock::time_point now) {
  // A script may give RFC 3339 itself, and the server judges that.
  if (read_server_time(std::string(typed))) return std::string(typed);
  const Texts words = words_of(ascii_lower(typed));
  std::tm parts = local_time(now);
  if (words.empty() || words.size() > 2 || !read_day(words.front(), parts) ||
      !reads_wholly(words.size() == 2 ? words.back() : "23:59", "%H:%M", parts)) {
    throw std::invalid_argument(fmt::format(
        R"("{}" is not a due date. Write one like 2027-03-19, "2027-03-19 08:30", tomorrow or "friday 16:00".)",
        excerpt(typed)));
  }
  parts.tm_sec = 0;
  parts.tm_isdst = -1;
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::mktime(&parts)));
}

}  // namespace ludus::client
