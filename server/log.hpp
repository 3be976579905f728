#pragma once

#include <string>

namespace ludus {

struct LogSettings {
  std::string level = "info";
  std::string format = "text";

  bool is_json() const { return format == "json"; }
};

// Sends the log to standard error.
void start_log(const LogSettings& settings);

// A line of the JSON log, with the present time.
std::string json_log_line(std::string_view level, std::string_view message);

}  // namespace ludus
