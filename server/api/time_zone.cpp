#include "server/api/time_zone.hpp"

#include <regex.h>
#include <spdlog/spdlog.h>

#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>

#include "common/text/unicode.hpp"

namespace ludus::api {
namespace {

bool matches_pattern(const std::string& text, const std::string& pattern) {
  regex_t compiled{};
  if (::regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NOSUB) != 0) return false;
  const bool matches = ::regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
  ::regfree(&compiled);
  return matches;
}

bool names_zone_file(const std::string& name) {
  const char* folder = std::getenv("TZDIR");
  std::ifstream file(std::filesystem::path(folder && *folder ? folder : "/usr/share/zoneinfo") / name);
  std::string start(4, '\0');
  return file.read(start.data(), std::ssize(start)) && start == "TZif";
}

// POSIX lets TZ spell a zone out, as in "CET-1CEST,M3.5.0,M10.5.0/3".
bool is_zone_rule(const std::string& text) {
  return matches_pattern(
      text, fmt::format("^{name}{time}({name}({time})?(,{day}(/{time})?,{day}(/{time})?)?)?$",
                        fmt::arg("name", "([A-Za-z]{3,}|<[A-Za-z0-9+-]{3,}>)"),
                        fmt::arg("time", "[+-]?[0-9]{1,3}(:[0-9]{1,2}){0,2}"), fmt::arg("day", "[JM]?[0-9.]+")));
}

}  // namespace

bool is_time_zone(std::string value) {
  if (value.starts_with(':')) value.erase(0, 1);
  return value.empty() || value == "UTC" || value == "GMT" || names_zone_file(value) || is_zone_rule(value);
}

void check_time_zone() {
  const char* variable = std::getenv("TZ");
  const std::string zone = variable ? variable : "";
  if (!is_time_zone(zone)) {
    ::unsetenv("TZ");
    ::tzset();
    spdlog::warn("TZ: \"{}\" is not a time zone, such as Europe/Rome. The server uses this machine's own.",
                 excerpt(zone));
  } else if (matches_pattern(zone, "^(UTC|GMT)[+-]0*[1-9]")) {
    spdlog::warn("TZ: \"{}\" lies {} of Greenwich, since TZ has its signs reversed. Use a name, such as Europe/Rome.",
                 excerpt(zone), zone[3] == '+' ? "west" : "east");
  }
}

}  // namespace ludus::api
