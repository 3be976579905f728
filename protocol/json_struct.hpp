#pragma once

#include <stdexcept>

#include "protocol/json_text.hpp"

// Reads back the structs, enums and variants that json_text.hpp writes, with `json.get<Type>()`. This is for JSON that
// we have stored: a fault is an exception, and not a Refusal.
namespace ludus {

template <class Value>
void read_field(const Json& object, const char* name, Value& value) {
  value = object.at(name).get<Value>();
}

template <class Value>
void read_field(const Json& object, const char* name, std::optional<Value>& value) {
  if (!object.at(name).is_null()) read_field(object, name, value.emplace());
}

template <class Value>
void read_field(const Json& object, const char* name, Omittable<Value>& value) {
  if (object.contains(name)) read_field(object, name, value.emplace());
}

// A struct's constants, such as its `type`, tell it from the others of a variant.
template <class Struct>
bool has_constants_of(const Json& object) {
  bool has_all = true;
  for_each_field<Struct, boost::describe::mod_static>(
      [&](auto tag) { has_all = has_all && object.value(tag.name, "") == *tag.pointer; });
  return has_all;
}

}  // namespace ludus

template <ludus::DescribedEnum Enum>
struct nlohmann::adl_serializer<Enum, void> {
  static void to_json(ludus::Json& json, Enum value) { json = ludus::enumerator_name(value); }
  static void from_json(const ludus::Json& json, Enum& value) {
    if (boost::describe::enum_from_string(json.get_ref<const std::string&>().c_str(), value)) return;
    throw std::runtime_error("unknown name " + ludus::to_text(json));
  }
};

template <ludus::DescribedStruct Struct>
struct nlohmann::adl_serializer<Struct, void> {
  static void from_json(const ludus::Json& json, Struct& object) {
    ludus::for_each_field<Struct>([&](auto field) { ludus::read_field(json, field.name, object.*field.pointer); });
  }
};

// The first alternative that fits is taken.
template <ludus::DescribedStruct... Structs>
struct nlohmann::adl_serializer<std::variant<Structs...>, void> {
  static void from_json(const ludus::Json& json, std::variant<Structs...>& value) {
    const auto take = [&]<class Struct>(std::type_identity<Struct>) {
      if (!ludus::has_constants_of<Struct>(json)) return false;
      value = json.get<Struct>();
      return true;
    };
    if (!(take(std::type_identity<Structs>()) || ...))
      throw std::runtime_error("unknown type " + json.value("type", ""));
  }
};
