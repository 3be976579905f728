#include "protocol/json.hpp"

#include <fmt/format.h>

#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"
#include "protocol/refusal.hpp"

namespace ludus {
namespace {

// The library parses any depth, and then overflows the stack when the value is copied or printed.
bool is_nested_too_deep(std::string_view text, int max_depth) {
  int depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\') ++i;
    } else if (c == '[' || c == '{') {
      if (++depth > max_depth) return true;
    } else if (c == ']' || c == '}') {
      --depth;
    }
  }
  return false;
}

Refusal not_json_at(size_t byte) {
  return {"bad_request", fmt::format("The message is not valid JSON: the fault is at byte {}.", byte)};
}

}  // namespace

Json parse_json(std::string_view text) { return parse_json(text, max_json_depth); }

Json parse_json(std::string_view text, int max_depth) {
  if (is_nested_too_deep(text, max_depth)) {
    throw Refusal("bad_request", fmt::format("The message is nested more than {} levels deep.", max_depth));
  }
  // The library would take a zero byte for the end of the text, and ignore the rest.
  if (const size_t zero = text.find('\0'); zero != std::string_view::npos) throw not_json_at(zero + 1);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (!is_valid_utf8(text)) throw Refusal("bad_request", "The message is not valid UTF-8.");
    throw not_json_at(error.byte);
  } catch (const Json::out_of_range&) {
    throw Refusal("bad_request", "The message holds a number that is too large.");
  }
}

}  // namespace ludus
