#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ludus {

// These change A to Z only, and leave all other bytes as they are.
std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);

// Whether the text has nothing but a to z.
bool is_lower_letters(std::string_view text);

bool has_digit(std::string_view text);

// Whether the word is one of those in a list with spaces between them.
bool is_listed(std::string_view word, std::string_view spaced_list);

// The whole text as a decimal integer, or nothing.
std::optional<int64_t> parse_integer(std::string_view text);

// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

// The pieces that are each followed by the terminator, and the reverse.
std::vector<std::string_view> split_terminated(std::string_view text, char terminator);
std::string join_terminated(const std::vector<std::string_view>& pieces, char terminator);

// "HOST:PORT", with an IPv6 address in brackets.
std::string authority(const std::string& host, uint16_t port);

// "Ada", "Ada and Bob", "Ada, Bob and Cy".
std::string list_of(const std::vector<std::string>& items, std::string_view conjunction = "and");

// "1 probe", "2 probes".
std::string count_of(int64_t count, std::string_view noun);

}  // namespace ludus
