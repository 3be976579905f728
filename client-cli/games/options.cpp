#include "client-cli/games/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/session/named_files.hpp"
#include "client-cli/text/list_text.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/decode.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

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

Json parse_several(const Option& option, const std::string& typed) {
  Json chosen = Json::array();
  for (const std::string& word : words_of(typed)) {
    const Json value = parse_choice(option, word);
    if (std::find(chosen.begin(), chosen.end(), value) == chosen.end()) chosen.push_back(value);
  }
  return chosen;
}

// Names that have commas in them are parted by semicolons.
Json parse_names(std::string_view typed) {
  Json names = Json::array();
  for (const std::string_view piece : split(typed, typed.find(';') == std::string_view::npos ? ',' : ';')) {
    if (const std::string name = trim(piece); !name.empty()) names.push_back(name);
  }
  return names;
}

// A form shows a value that was read earlier as JSON, and so hands it back.
Json parse_json_file(const std::string& typed) {
  try {
    return parse_json(typed.starts_with('[') ? typed : decode_text(read_named_file(typed)));
  } catch (const Refusal&) {
    throw std::invalid_argument(fmt::format("There is no valid JSON in {}.", excerpt(typed)));
  } catch (const WrongEncoding&) {
    throw std::invalid_argument(fmt::format("The file {} is not in UTF-8, as JSON must be.", excerpt(typed)));
  }
}

bool takes_several_words(const Option& option) {
  return option.kind != Option::choice && option.kind != Option::number;
}

bool is_default(const Option& option, const Json& value) {
  if (option.kind == Option::choice) return value == option.values.front();
  if (option.kind == Option::several) return value == option.usually_ticked;
  return std::find(option.values.begin(), option.values.end(), value) != option.values.end();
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
  if (!value.is_array() || (!value.empty() && value.front().is_structured())) return to_text(value);
  Texts items;
  for (const Json& item : value) items.push_back(option_text(item));
  return fmt::format("{}", fmt::join(items, " "));
}

std::string option_text(const Option& option, const Json& value) {
  if (option.kind != Option::names || value.is_null()) return option_text(value);
  const bool has_comma = option_text(value).find(',') != std::string::npos;
  return fmt::format("{}{}", fmt::join(value.get<Texts>(), has_comma ? "; " : ", "), has_comma ? ";" : "");
}

Option chapters_option() {
  return {.key = "chapters",
          .label = "Chapters",
          .about = "The chapters of the list to play, such as 1-8, or 3,5.",
          .kind = Option::names,
          .values = Json::array({Json::array()}),
          .when_empty = "the whole list",
          .source = Option::chapters};
}

std::string describe_chosen_list(const Json& options, const char* key) {
  const std::string name = option_text(options.value(key, Json()));
  if (name.empty()) return "";
  const std::string chapters = describe_chapters(options.value("chapters", Json()));
  return fmt::format("the list \"{}\"{}", name, chapters.empty() ? "" : ", " + chapters);
}

Json parse_option(const Option& option, std::string_view typed) {
  const std::string text = ascii_lower(trim(typed));
  if (text.empty()) return nullptr;
  if (option.kind == Option::choice) return parse_choice(option, text);
  if (option.kind == Option::several) return parse_several(option, text);
  if (option.kind == Option::name) return trim(typed);
  if (option.kind == Option::names) return parse_names(typed);
  if (option.kind == Option::json_file) return parse_json_file(trim(typed));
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
    if (!value.is_null() && !is_default(option, value)) chosen[option.key] = value;
  }
  return chosen;
}

}  // namespace ludus::client
