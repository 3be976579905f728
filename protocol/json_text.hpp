#pragma once

#include <concepts>

#include "protocol/json.hpp"

// Writes objects straight as text, for what the server sends all the time. Making a Json, printing it and freeing it
// takes about ten times as long.
namespace ludus {

// A value that is JSON text already.
struct JsonText {
  std::string_view text;
};

void append_integer(std::string& text, int64_t number);

// Adds a comma, unless a list of items or fields has only just begun.
inline void begin_item(std::string& text) {
  if (!text.empty() && text.back() != '{' && text.back() != '[') text += ',';
}

template <class Value>
void append_value(std::string& text, const Value& value) {
  if constexpr (std::same_as<Value, JsonText>) {
    text += value.text;
  } else if constexpr (std::same_as<Value, Json>) {
    append_text(text, value);
  } else if constexpr (std::same_as<Value, bool>) {
    text += value ? "true" : "false";
  } else if constexpr (std::integral<Value>) {
    append_integer(text, static_cast<int64_t>(value));
  } else if constexpr (std::convertible_to<Value, std::string_view>) {
    append_quoted(text, value);
  } else {
    append_text(text, Json(value));
  }
}

template <class Value>
void append_value(std::string& text, const std::optional<Value>& value) {
  value ? append_value(text, *value) : append_value(text, JsonText{"null"});
}

// append_fields(text, "seat", 0, "word", "cat") goes on with `"seat":0,"word":"cat"`. The names must need no escaping.
template <class Value, class... Rest>
void append_fields(std::string& text, std::string_view name, const Value& value, const Rest&... rest) {
  begin_item(text);
  text += '"';
  text.append(name).append("\":");
  append_value(text, value);
  if constexpr (sizeof...(rest) > 0) append_fields(text, rest...);
}

inline void append_fields_of(std::string& text, const Json& object) {
  for (const auto& [name, value] : object.get_ref<const Json::object_t&>()) append_fields(text, name, value);
}

}  // namespace ludus
