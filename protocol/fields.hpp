#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/json.hpp"

namespace ludus {

// Typed access to the fields of an object that a client sent. A wrong type or range throws a Refusal that names the
// field. A null field counts as absent. The object must outlive this reader and what it returns.
class Fields {
 public:
  static Fields of_request(const Json& object) { return {object, "bad_request", "field"}; }
  static Fields of_options(const Json& object) { return {object, "bad_option", "option"}; }

  std::optional<bool> flag(std::string_view name) const;
  std::optional<int64_t> integer(std::string_view name, int64_t lowest, int64_t highest) const;
  std::optional<std::string_view> text(std::string_view name) const;
  std::optional<std::string> text_or_number(std::string_view name) const;
  std::optional<std::vector<std::string>> texts(std::string_view name) const;
  const Json* object(std::string_view name) const;
  const Json* list(std::string_view name, size_t fewest, size_t most) const;

  // The position in `names` of the field's text.
  std::optional<size_t> choice(std::string_view name, std::span<const std::string_view> names) const;

  // The same for a list of one or more of them: sorted, and each once. A number stands for its digits.
  std::optional<std::vector<size_t>> choices(std::string_view name, std::span<const std::string_view> names) const;

  int64_t required_integer(std::string_view name, int64_t lowest, int64_t highest) const;
  std::string_view required_text(std::string_view name) const;
  const Json& required_object(std::string_view name) const;

  // Refuses any field that is not listed.
  void allow_only(std::span<const std::string_view> names) const;
  void allow_only(std::initializer_list<std::string_view> names) const { allow_only(std::span(names)); }

  // Refuses with `The field "NAME" PROBLEM.` The parameters fill the places in the problem.
  [[noreturn]] void refuse(std::string_view name, std::string_view problem, Json params = Json::object()) const;

 private:
  Fields(const Json& object, std::string_view code, std::string_view noun)
      : object_(object), code_(code), noun_(noun) {}

  const Json* find(std::string_view name) const;

  const Json& object_;
  std::string_view code_;
  std::string_view noun_;
};

}  // namespace ludus
