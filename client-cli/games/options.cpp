#include "client-cli/games/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

Json parse_choice(const Option& option, const std::string& typed) {
  Texts allowed;
  for (const Json& value : option.values) {
    allowed.push_back(option_text(value));
    if (typed == allowed.back() || typed == to_text(value)) return value;
  }
  throw std::invalid_argument(fmt::format("The option {} must be {}.", option.key, list_of(allowed, "or")));
}

bool takes_several_words(const Option& option) {
  return option.kind == Option::words || option.kind == Option::letters;
}

const Option& option_named(const std::vector<Option>& options, const std::string& key) {
  Texts keys;
  for (const Option& option : options) {
    if (option.key == key) return option;
    keys.push_back(option.key);
  }
  throw std::invalid_argument(fmt::format("There is no option \"{}\". Write NAME=VALUE, where the name is {}.",
                                          excerpt(key), list_of(keys, "or")));
}

}  // namespace

std::string option_text(const Json& value) {
  if (value.is_null()) return "";
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_string()) return value;
  if (value.is_array()) return fmt::format("{}", fmt::join(value.get<Texts>(), " "));
  return to_text(value);
}

Json parse_option(const Option& option, std::string_view typed) {
  const std::string text = ascii_lower(trim(typed));
  if (text.empty()) return nullptr;
  if (option.kind == Option::choice) return parse_choice(option, text);
  if (option.kind == Option::words) return words_of(text);
  if (option.kind == Option::letters) return fmt::format("{}", fmt::join(words_of(text), ""));
  if (const auto number = parse_integer(text)) return *number;
  throw std::invalid_argument(fmt::format("{} must be a whole number, not \"{}\".", option.label, excerpt(text)));
}

Json apply_settings(const std::vector<Option>& options, Json values, const Texts& settings) {
  std::vector<std::pair<const Option*, std::string>> assignments;
  for (const std::string& setting : settings) {
    const size_t equals = setting.find('=');
    if (equals == std::string::npos && !assignments.empty() && takes_several_words(*assignments.back().first)) {
      assignments.back().second += " " + setting;
      continue;
    }
    const Option& option = option_named(options, ascii_lower(setting.substr(0, equals)));
    if (equals == std::string::npos) throw std::invalid_argument(fmt::format("Write {}=VALUE.", option.key));
    assignments.emplace_back(&option, setting.substr(equals + 1));
  }
  for (const auto& [option, text] : assignments) {
    values[option->key] = parse_option(*option, text);
    if (values[option->key].is_null()) values.erase(option->key);
  }
  return values;
}

Json without_defaults(const std::vector<Option>& options, const Json& values) {
  Json chosen = Json::object();
  for (const Option& option : options) {
    const Json value = values.value(option.key, Json());
    const auto defaults_end = option.kind == Option::choice ? option.values.begin() + 1 : option.values.end();
    if (!value.is_null() && std::find(option.values.begin(), defaults_end, value) == defaults_end) {
      chosen[option.key] = value;
    }
  }
  return chosen;
}

}  // namespace ludus::client
