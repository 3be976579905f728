#include "client-cli/text/dates.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "common/text/local_time.hpp"
#include "common/text/parse_time.hpp"

namespace ludus::client {

std::string date_and_time(const std::string& rfc_3339) {
  const auto time = parse_time(rfc_3339);
  return time ? fmt::format("{:%Y-%m-%d %H:%M}", local_time(*time)) : rfc_3339;
}

std::string day_and_time(const std::string& rfc_3339) {
  const auto time = parse_time(rfc_3339);
  if (!time) return rfc_3339;
  const std::tm parts = local_time(*time);
  return fmt::format("{0:%a} {1} {0:%b %H:%M}", parts, parts.tm_mday);
}

}  // namespace ludus::client
