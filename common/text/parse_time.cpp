#include "common/text/parse_time.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus {

// std::chrono::parse would do this, but g++ has it only from version 14.
std::optional<std::chrono::sys_seconds> parse_time(std::string_view text) {
  using std::chrono::hours, std::chrono::minutes, std::chrono::seconds;
  std::string shape = ascii_upper(text);
  std::ranges::replace_if(shape, [](char sign) { return sign >= '0' && sign <= '9'; }, '0');
  constexpr std::string_view whole_seconds = "0000-00-00T00:00:00";
  if (!shape.starts_with(whole_seconds)) return std::nullopt;
  size_t zone = whole_seconds.size();
  if (shape.compare(zone, 2, ".0") == 0) zone = std::min(shape.find_first_not_of('0', zone + 1), shape.size());
  const std::string offset = shape.substr(zone);
  if (offset != "Z" && offset != "+00:00" && offset != "-00:00") return std::nullopt;

  const auto number = [text](size_t at, size_t digits = 2) {
    return static_cast<int>(parse_integer(text.substr(at, digits)).value());
  };
  const std::chrono::year_month_day date = std::chrono::year(number(0, 4)) / number(5) / number(8);
  if (text.front() != '2' || !date.ok() || number(11) > 23 || number(14) > 59 || number(17) > 60) return std::nullopt;
  const minutes ahead = offset == "Z" ? minutes() : hours(number(zone + 1)) + minutes(number(zone + 4));
  if (ahead >= hours(24)) return std::nullopt;
  return std::chrono::sys_days(date) + hours(number(11)) + minutes(number(14)) + seconds(number(17)) -
         (offset.front() == '-' ? -ahead : ahead);
}

}  // namespace ludus
