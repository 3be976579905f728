// Writes what Json::dump does. That allocates a writer and its buffers for each call, which costs more than a move's
// few small values do themselves.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/text/unicode.hpp"
#include "protocol/json_text.hpp"

namespace ludus {
namespace {

constexpr size_t usual_text_bytes = 100;

void append_by_library(std::string& text, const Json& value) {
  text += value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void append_digits(std::string& text, const fmt::format_int& digits) { text.append(digits.data(), digits.size()); }

void append_object(std::string& text, const Json::object_t& fields) {
  char separator = '{';
  for (const auto& [name, value] : fields) {
    text += std::exchange(separator, ',');
    append_quoted(text, name);
    text += ':';
    append_text(text, value);
  }
  text += fields.empty() ? "{}" : "}";
}

void append_array(std::string& text, const Json::array_t& items) {
  char separator = '[';
  for (const Json& item : items) {
    text += std::exchange(separator, ',');
    append_text(text, item);
  }
  text += items.empty() ? "[]" : "]";
}

}  // namespace

void append_integer(std::string& text, int64_t number) { append_digits(text, fmt::format_int(number)); }

void append_quoted(std::string& text, std::string_view string) {
  const auto is_plain = [](unsigned char byte) { return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\'; };
  if (std::ranges::all_of(string, is_plain)) {
    text += '"';
    text.append(string) += '"';
    return;
  }
  const auto is_control = [](unsigned char byte) { return byte < ' '; };
  if (std::ranges::any_of(string, is_control) || !is_valid_utf8(string)) return append_by_library(text, string);
  text += '"';
  for (const char byte : string) {
    if (byte == '"' || byte == '\\') text += '\\';
    text += byte;
  }
  text += '"';
}

void append_text(std::string& text, const Json& value) {
  switch (value.type()) {
    case Json::value_t::object:
      return append_object(text, value.get_ref<const Json::object_t&>());
    case Json::value_t::array:
      return append_array(text, value.get_ref<const Json::array_t&>());
    case Json::value_t::string:
      return append_quoted(text, value.get_ref<const std::string&>());
    case Json::value_t::number_integer:
      return append_integer(text, value.get<int64_t>());
    case Json::value_t::number_unsigned:
      return append_digits(text, fmt::format_int(value.get<uint64_t>()));
    case Json::value_t::boolean:
      text += value.get<bool>() ? "true" : "false";
      return;
    case Json::value_t::null:
      text += "null";
      return;
    default:
      return append_by_library(text, value);
  }
}

std::string to_text(const Json& value) {
  std::string text;
  if (value.is_structured() && !value.empty()) text.reserve(usual_text_bytes);
  append_text(text, value);
  return text;
}

}  // namespace ludus
