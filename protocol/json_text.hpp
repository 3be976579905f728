#pragma once

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>
#include <concepts>
#include <ranges>
#include <variant>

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

// A field that is left out of its object while it is empty. An empty std::optional is written as null.
template <class Value>
struct Omittable : std::optional<Value> {
  using std::optional<Value>::optional;
};

inline Omittable<bool> if_true(bool flag) { return flag ? Omittable<bool>(true) : std::nullopt; }

// BOOST_DESCRIBE_STRUCT makes a struct an object with those fields, and BOOST_DESCRIBE_ENUM makes a value its name.
template <class Value>
concept DescribedStruct = boost::describe::has_describe_members<Value>::value;
template <class Value>
concept DescribedEnum = boost::describe::has_describe_enumerators<Value>::value;

// Visits the descriptors of a struct's fields, or with `mod_static` those of its constants.
template <class Struct, unsigned Kind = 0>
void for_each_field(const auto& visit) {
  namespace describe = boost::describe;
  boost::mp11::mp_for_each<describe::describe_members<Struct, describe::mod_public | describe::mod_inherited | Kind>>(
      visit);
}

template <DescribedEnum Enum>
std::string_view enumerator_name(Enum value) {
  return boost::describe::enum_to_string(value, "");
}

template <DescribedStruct Struct>
void append_fields_of(std::string& text, const Struct& object);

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
  } else if constexpr (DescribedEnum<Value>) {
    append_quoted(text, enumerator_name(value));
  } else if constexpr (DescribedStruct<Value>) {
    append_fields_of(text += '{', value);
    text += '}';
  } else if constexpr (requires { value.has_value(); }) {
    value ? append_value(text, *value) : append_value(text, JsonText{"null"});
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    std::visit([&text](const auto& alternative) { append_value(text, alternative); }, value);
  } else if constexpr (std::ranges::contiguous_range<Value>) {
    text += '[';
    for (const auto& item : value) {
      begin_item(text);
      append_value(text, item);
    }
    text += ']';
  } else {
    append_text(text, Json(value));
  }
}

template <class Value>
std::string json_text(const Value& value) {
  std::string text;
  append_value(text, value);
  return text;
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

template <class Value>
void append_fields(std::string& text, std::string_view name, const Omittable<Value>& value) {
  if (value) append_fields(text, name, *value);
}

template <DescribedStruct Struct>
void append_fields_of(std::string& text, const Struct& object) {
  for_each_field<Struct, boost::describe::mod_static>([&](auto tag) { append_fields(text, tag.name, *tag.pointer); });
  for_each_field<Struct>([&](auto field) { append_fields(text, field.name, object.*field.pointer); });
}

}  // namespace ludus
