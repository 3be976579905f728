#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace ludus {

using Json = nlohmann::json;

// Parses text from the other side of a connection. Throws a `bad_request` Refusal that names the fault: bad UTF-8,
// bad syntax, or nesting deeper than `max_depth`, which is usually max_json_depth.
Json parse_json(std::string_view text);
Json parse_json(std::string_view text, int max_depth);

// Compact JSON. Never throws on bad UTF-8.
std::string to_text(const Json& value);

template <class Value>
Json value_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace ludus
