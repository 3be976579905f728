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
void append_text(std::string& text, const Json& value);
void append_quoted(std::string& text, std::string_view string);

inline void add_fields(Json::object_t& /*object*/) {}

template <class Value, class... Rest>
void add_fields(Json::object_t& object, const char* name, Value&& value, Rest&&... rest) {
  object.emplace(name, std::forward<Value>(value));
  add_fields(object, std::forward<Rest>(rest)...);
}

// object_of("seat", 0, "word", "cat") is {{"seat", 0}, {"word", "cat"}}, for what is made at each move. The braces
// first make an array of each pair, which triples the allocations.
template <class... NamesAndValues>
Json object_of(NamesAndValues&&... fields) {
  Json object = Json::object();
  add_fields(object.get_ref<Json::object_t&>(), std::forward<NamesAndValues>(fields)...);
  return object;
}

template <class Value>
Json value_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace ludus
