#include "client-cli/text/phrases.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"

namespace ludus::client {

std::string list_of(const Texts& items, std::string_view conjunction) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), conjunction, items.back());
}

std::string short_list_of(Texts items, size_t most) {
  if (const size_t count = items.size(); count > most) {
    items.resize(most);
    items.push_back(fmt::format("{} more", count - most));
  }
  return list_of(items);
}

std::string capitalise(std::string_view text) {
  return text.empty() ? "" : ascii_upper(text.substr(0, 1)).append(text.substr(1));
}

std::string clock_text(std::chrono::milliseconds time) {
  const int64_t seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string spoken_time(std::chrono::milliseconds time) {
  const int64_t seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
  Texts parts;
  if (seconds >= 60) parts.push_back(count_of(seconds / 60, "minute"));
  if (seconds % 60 != 0 || parts.empty()) parts.push_back(count_of(seconds % 60, "second"));
  return list_of(parts);
}

}  // namespace ludus::client
