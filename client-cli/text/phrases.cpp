#include "client-cli/text/phrases.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {

std::string short_list_of(Texts items, size_t most) {
  if (const size_t count = items.size(); count > most) {
    items.resize(most);
    items.push_back(fmt::format("{} more", count - most));
  }
  return list_of(items);
}

Texts listing(const std::string& heading, const Texts& items) {
  constexpr size_t line_length = 100;
  if (items.empty()) return {heading + ": none."};
  Texts lines{heading + ":"};
  for (const std::string& item : items) {
    const std::string piece = item + (&item == &items.back() ? "." : ",");
    if (lines.back().size() + piece.size() < line_length) {
      lines.back() += " " + piece;
    } else {
      lines.push_back(piece);
    }
  }
  return lines;
}

Texts read_aloud(const Texts& paragraphs) {
  Texts sentences;
  for (const std::string& paragraph : paragraphs) {
    if (!paragraph.empty())
      sentences.push_back(paragraph.starts_with("# ") ? paragraph.substr(2) + "." : trim(paragraph));
  }
  return sentences;
}

std::string capitalise(std::string_view text) {
  return text.empty() ? "" : ascii_upper(text.substr(0, 1)).append(text.substr(1));
}

std::string clock_text(std::chrono::milliseconds time) {
  const int64_t seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string stopwatch_text(std::chrono::milliseconds time) {
  return clock_text(std::chrono::floor<std::chrono::seconds>(time));
}

std::string spoken_time(std::chrono::milliseconds time) {
  const int64_t seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
  Texts parts;
  if (seconds >= 60) parts.push_back(count_of(seconds / 60, "minute"));
  if (seconds % 60 != 0 || parts.empty()) parts.push_back(count_of(seconds % 60, "second"));
  return list_of(parts);
}

}  // namespace ludus::client
