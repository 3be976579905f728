#pragma once

// The server's JSON is read into structs, whose members have the names of its fields. BOOST_DESCRIBE_STRUCT lists them.

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>
#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "protocol/json.hpp"

namespace ludus::client {

// A field that is missing or null, or that names an enumerator which this client lacks, leaves its member as it is. One
// of the wrong type throws Json::exception.
template <class Value>
void read_into(const Json& json, Value& value) {
  namespace describe = boost::describe;
  if (json.is_null()) return;
  if constexpr (boost::mp11::mp_similar<Value, std::optional<int>>::value) {
    read_into(json, value.emplace());
  } else if constexpr (boost::mp11::mp_similar<Value, std::vector<int>>::value) {
    for (const Json& item : json.get_ref<const Json::array_t&>()) read_into(item, value.emplace_back());
  } else if constexpr (std::is_same_v<Value, std::chrono::milliseconds>) {
    value = Value(json.get<int64_t>());
  } else if constexpr (std::is_enum_v<Value>) {
    describe::enum_from_string(json.get_ref<const std::string&>().c_str(), value);
  } else if constexpr (describe::has_describe_members<Value>::value) {
    const auto& fields = json.get_ref<const Json::object_t&>();
    boost::mp11::mp_for_each<describe::describe_members<Value, describe::mod_public>>([&](auto member) {
      // A member for a field such as `default` ends in an underscore.
      std::string_view name = member.name;
      if (name.ends_with('_')) name.remove_suffix(1);
      if (const auto field = fields.find(name); field != fields.end()) read_into(field->second, value.*member.pointer);
    });
  } else {
    value = json.get<Value>();
  }
}

template <class Value>
Value read_as(const Json& json) {
  Value value{};
  read_into(json, value);
  return value;
}

// The field, or nothing if it is missing or null.
template <class Value>
std::optional<Value> optional_field(const Json& object, const char* name) {
  const auto found = object.find(name);
  return found == object.end() ? std::nullopt : read_as<std::optional<Value>>(*found);
}

}  // namespace ludus::client
