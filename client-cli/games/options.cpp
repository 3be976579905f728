#include "client-cli/games/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "client-cli/session/named_files.hpp"
#include "common/text/ascii.hpp"
#include "common/text/decode.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::client {
namespace {

using Kind = Option::Kind;

Json parse_choice(const Option& option, const std::string& typed) {
  Texts allowed;
  for (const Option::Choice& choice : option.all_choices()) {
    allowed.push_back(option_text(choice.value));
    if (typed == ascii_lower(allowed.back()) || typed == to_text(choice.value)) return choice.value;
  }
  throw std::invalid_argument(fmt::format("The option {} must be {}.", option.name, list_of(allowed, "or")));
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
  return option.kind != Kind::choice && option.kind != Kind::flag && option.kind != Kind::integer;
}

std::string describe_values(const Option& option) {
  // Bounds that only keep a number within its type are of no use to the reader.
  constexpr int64_t largest_told = 1'000'000;
  Texts values;
  for (const Option::Choice& choice : option.all_choices()) {
    const std::string gloss = gloss_of(choice);
    values.push_back(option_text(choice.value) + (gloss.empty() ? "" : " (" + gloss + ")"));
  }
  if (option.kind == Kind::choices) return " can be any of " + list_of(values);
  if (!values.empty()) return " can be " + list_of(values, "or");
  if (option.kind != Kind::integer || !option.min || option.min < -largest_told) return "";
  return option.max && option.max < largest_told ? fmt::format(" can be {} to {}", *option.min, *option.max)
                                                 : fmt::format(" can be {} or more", *option.min);
}

const Option& option_named(const Options& options, const std::string& name) {
  Texts names;
  for (const Option& option : options) {
    if (option.name == name) return option;
    names.push_back(option.name);
  }
  throw std::invalid_argument(fmt::format("There is no option \"{}\". Write NAME=VALUE, where the name is {}.",
                                          excerpt(name), list_of(names, "or")));
}

}  // namespace

const Description& description_named(const Descriptions& games, std::string_view typed) {
  if (const Description* game = find_description(games, ascii_lower(typed))) return *game;
  Texts ids;
  for (const Description& game : games) ids.push_back(game.id);
  throw std::invalid_argument(fmt::format("There is no game \"{}\". Give {}.", excerpt(typed), list_of(ids, "or")));
}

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
  if (option.kind != Kind::names || value.is_null()) return option_text(value);
  const bool has_comma = option_text(value).find(',') != std::string::npos;
  return fmt::format("{}{}", fmt::join(value.get<Texts>(), has_comma ? "; " : ", "), has_comma ? ";" : "");
}

std::string gloss_of(const Option::Choice& choice) {
  return ascii_lower(choice.label) == ascii_lower(option_text(choice.value)) ? "" : choice.label;
}

std::string default_text(const Option& option) {
  if (!option.when_empty.empty()) return option.when_empty;
  return option_text(option.default_).empty() ? "none" : option_text(option, option.default_);
}

std::string describe_option(const Option& option) {
  const std::string gloss = gloss_of({.value = option.name, .label = option.label});
  const auto& [other, needed] = option.only_with;
  return fmt::format("Option {}{}{}. {}{}{}The default is: {}.", option.name, gloss.empty() ? "" : " (" + gloss + ")",
                     describe_values(option), option.about, option.about.empty() ? "" : " ",
                     other.empty() ? "" : fmt::format("It needs {}={}. ", other, option_text(needed)),
                     default_text(option));
}

Json with_value(const Options& options, Json values, const Option& option, const Json& value) {
  if (!option.only_with.option.empty()) values[option.only_with.option] = option.only_with.value;
  values[option.name] = value;
  for (const Option& other : options) {
    if (!applies(other, options, values)) values.erase(other.name);
  }
  return values;
}

Texts words_of_settings(const Options& options, std::string_view line) {
  Texts words;
  bool in_name = false;
  for (const std::string_view piece : split(line, ' ')) {
    if (const size_t equals = piece.find('='); equals != std::string_view::npos) {
      const auto option = std::ranges::find(options, ascii_lower(piece.substr(0, equals)), &Option::name);
      in_name = option != options.end() && (option->kind == Kind::name || option->kind == Kind::names);
    }
    append(words, in_name && !piece.empty() ? Texts{std::string(piece)} : words_of(piece));
  }
  return words;
}

Json parse_option(const Option& option, std::string_view typed) {
  const std::string text = ascii_lower(trim(typed));
  if (text.empty()) return nullptr;
  if (option.kind == Kind::choice || option.kind == Kind::flag) return parse_choice(option, text);
  if (option.kind == Kind::choices) return parse_several(option, text);
  if (option.kind == Kind::name) return trim(typed);
  if (option.kind == Kind::names) return parse_names(typed);
  if (option.kind == Kind::json) return parse_json_file(trim(typed));
  if (option.kind == Kind::words) return words_of(text);
  if (option.kind == Kind::letters) return fmt::format("{}", fmt::join(words_of(text), ""));
  if (const auto number = parse_integer(text)) return *number;
  throw std::invalid_argument(fmt::format("{} must be a whole number, not \"{}\".", option.label, excerpt(text)));
}

Json apply_settings(const Options& options, Json values, const Texts& settings) {
  std::vector<std::pair<const Option*, std::string>> assignments;
  for (const std::string& setting : settings) {
    const size_t equals = setting.find('=');
    if (equals == std::string::npos && !assignments.empty() && takes_several_words(*assignments.back().first)) {
      assignments.back().second += " " + setting;
      continue;
    }
    const Option& option = option_named(options, ascii_lower(setting.substr(0, equals)));
    if (equals == std::string::npos) throw std::invalid_argument(fmt::format("Write {}=VALUE.", option.name));
    assignments.emplace_back(&option, setting.substr(equals + 1));
  }
  // An earlier choice gives way. If these contradict each other, the server says so.
  for (const auto& [option, text] : assignments) {
    if (!text.empty()) values.erase(option->overrules);
  }
  for (const auto& [option, text] : assignments) {
    values[option->name] = parse_option(*option, text);
    if (values[option->name].is_null()) values.erase(option->name);
  }
  for (const Option& option : options) {
    const bool was_just_set = std::ranges::count(assignments | std::views::keys, &option) > 0;
    if (!was_just_set && !applies(option, options, values)) values.erase(option.name);
  }
  return values;
}

Json without_defaults(const Options& options, const Json& values) {
  Json chosen = Json::object();
  for (const Option& option : options) {
    const Json value = values.value(option.name, Json());
    if (!option_text(value).empty() && value != option.default_ && std::ranges::count(option.filled_in, value) == 0) {
      chosen[option.name] = value;
    }
  }
  return chosen;
}

Options new_room_options(const Description& game) {
  Options options = game.room_options();
  const auto add_flag = [&](const char* name, const char* label, const char* about) {
    options.push_back({.name = name, .label = label, .about = about, .kind = Kind::flag, .default_ = false});
  };
  add_flag("private", "Private room", "With yes, the room is left out of the room list, so people need its code.");
  add_flag("watch", "Only watch", "With yes, you host the room without taking a seat.");
  return options;
}

RoomPlan plan_room(const Description& game, Json values) {
  RoomPlan plan{.game = game.id, .is_private = values.value("private", false), .watch = values.value("watch", false)};
  values.erase("private");
  values.erase("watch");
  plan.options = std::move(values);
  return plan;
}

Json current_options(const Description& game, const Party& party) {
  return party.chosen_options().value_or(without_defaults(game.room_options(), party.room()->options));
}

std::string hidden_options_warning(const Description& game, const Party& party) {
  if (!party.room()->fixed_deal || party.chosen_options()) return "";
  Texts secrets;
  for (const Option& option : game.room_options()) {
    if (option.secret) secrets.push_back(option.name);
  }
  return fmt::format("The room's {} are secret. New options drop them, unless you give them again.",
                     list_of(secrets, "or"));
}

}  // namespace ludus::client
