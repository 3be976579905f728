#include "protocol/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus {

const Json* Fields::find(std::string_view name) const {
  const auto found = object_.find(name);
  return found == object_.end() || found->is_null() ? nullptr : &*found;
}

void Fields::refuse(std::string_view name, std::string_view problem, Json params) const {
  params[noun_] = excerpt(name);
  throw Refusal(std::string(code_), fmt::format("The {0} \"{{{0}}}\" {1}.", noun_, problem), std::move(params));
}

std::optional<bool> Fields::flag(std::string_view name) const {
  const Json* value = find(name);
  if (!value) return std::nullopt;
  if (!value->is_boolean()) refuse(name, "must be true or false");
  return value->get<bool>();
}

std::optional<int64_t> Fields::integer(std::string_view name, int64_t lowest, int64_t highest) const {
  const Json* value = find(name);
  if (!value) return std::nullopt;
  // The library would turn a fraction or a huge number into some other integer without a word.
  const bool fits = value->is_number_unsigned() ? value->get<uint64_t>() <= INT64_MAX : value->is_number_integer();
  if (!fits || value->get<int64_t>() < lowest || value->get<int64_t>() > highest) {
    refuse(name, "must be a whole number from {min} to {max}", {{"min", lowest}, {"max", highest}});
  }
  return value->get<int64_t>();
}

std::optional<std::string_view> Fields::text(std::string_view name) const {
  const Json* value = find(name);
  if (!value) return std::nullopt;
  if (!value->is_string()) refuse(name, "must be a string");
  return value->get_ref<const std::string&>();
}

std::optional<std::string> Fields::text_or_number(std::string_view name) const {
  const Json* value = find(name);
  if (!value) return std::nullopt;
  if (!value->is_string() && !value->is_number()) refuse(name, "must be a string or a number");
  return value->is_string() ? value->get<std::string>() : to_text(*value);
}

std::optional<std::vector<std::string>> Fields::texts(std::string_view name) const {
  const Json* value = find(name);
  if (!value) return std::nullopt;
  if (!value->is_array() || !std::all_of(value->begin(), value->end(), std::mem_fn(&Json::is_string))) {
    refuse(name, "must be a list of strings");
  }
  return value->get<std::vector<std::string>>();
}

const Json* Fields::object(std::string_view name) const {
  const Json* value = find(name);
  if (value && !value->is_object()) refuse(name, "must be an object");
  return value;
}

const Json* Fields::list(std::string_view name, size_t fewest, size_t most) const {
  const Json* value = find(name);
  if (value && (!value->is_array() || value->size() < fewest || value->size() > most)) {
    refuse(name, fewest == most ? "must be a list of {max}" : "must be a list of {min} to {max}",
           {{"min", fewest}, {"max", most}});
  }
  return value;
}

std::optional<std::vector<size_t>> Fields::choices(std::string_view name,
                                                   std::span<const std::string_view> names) const {
  const Json* value = find(name);
  if (!value) return std::nullopt;
  const auto refuse_list = [&] { refuse(name, "must be a list of one or more of {choices}", {{"choices", names}}); };
  if (!value->is_array() || value->empty()) refuse_list();
  std::set<size_t> places;
  for (const Json& item : *value) {
    const auto found = std::ranges::find(names, item.is_string() ? item.get<std::string>() : to_text(item));
    if (found == names.end()) refuse_list();
    places.insert(static_cast<size_t>(found - names.begin()));
  }
  return std::vector(places.begin(), places.end());
}

std::optional<size_t> Fields::choice(std::string_view name, std::span<const std::string_view> names) const {
  const auto chosen = text(name);
  if (!chosen) return std::nullopt;
  const auto found = std::ranges::find(names, *chosen);
  if (found == names.end()) refuse(name, "must be one of {choices}", {{"choices", names}});
  return found - names.begin();
}

int64_t Fields::required_integer(std::string_view name, int64_t lowest, int64_t highest) const {
  if (const auto value = integer(name, lowest, highest)) return *value;
  refuse(name, "is missing");
}

std::string_view Fields::required_text(std::string_view name) const {
  if (const auto value = text(name)) return *value;
  refuse(name, "is missing");
}

const Json& Fields::required_object(std::string_view name) const {
  if (const Json* value = object(name)) return *value;
  refuse(name, "is missing");
}

void Fields::allow_only(std::span<const std::string_view> names) const {
  for (const auto& field : object_.items()) {
    if (std::ranges::find(names, field.key()) == names.end()) {
      refuse(field.key(), "does not exist. Choose from {choices}", {{"choices", names}});
    }
  }
}

}  // namespace ludus
