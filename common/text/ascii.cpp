#include "common/text/ascii.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace ludus {
namespace {

std::string shift_letters(std::string_view text, char from_a, char to_a) {
  std::string shifted(text);
  for (char& c : shifted) {
    if (c >= from_a && c < from_a + 26) c = static_cast<char>(c - from_a + to_a);
  }
  return shifted;
}

}  // namespace

std::string ascii_lower(std::string_view text) { return shift_letters(text, 'A', 'a'); }

std::string ascii_upper(std::string_view text) { return shift_letters(text, 'a', 'A'); }

bool is_lower_letters(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool has_digit(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

bool is_listed(std::string_view word, std::string_view spaced_list) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (size_t start = spaced_list.find(word); start != std::string_view::npos;
       start = spaced_list.find(word, start + 1)) {
    const size_t end = start + word.size();
    if ((start == 0 || spaced_list[start - 1] == ' ') && (end == spaced_list.size() || spaced_list[end] == ' '))
      return true;
  }
  return false;
}

std::optional<int64_t> parse_integer(std::string_view text) {
  int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> split_terminated(std::string_view text, char terminator) {
  std::vector<std::string_view> pieces = split(text, terminator);
  pieces.pop_back();
  return pieces;
}

std::string join_terminated(const std::vector<std::string_view>& pieces, char terminator) {
  std::string text;
  for (const std::string_view piece : pieces) text.append(piece) += terminator;
  return text;
}

std::string authority(const std::string& host, uint16_t port) {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

std::string list_of(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (size_t place = 0; place < items.size(); ++place) {
    if (place > 0) text += place + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
    text += items[place];
  }
  return text;
}

std::string count_of(int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace ludus
