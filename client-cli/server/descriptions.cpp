#include "client-cli/server/descriptions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

namespace ludus::client {

std::vector<Option::Choice> Option::all_choices() const {
  if (kind == Kind::flag) return {{.value = false}, {.value = true}};
  std::vector<Choice> all = choices;
  while (source == Source::levels && std::ssize(all) < max) all.push_back({.value = all.size() + 1});
  return all;
}

bool applies(const Option& option, const Options& options, const Json& values) {
  const auto other = std::ranges::find(options, option.only_with.option, &Option::name);
  return other == options.end() || values.value(other->name, other->default_) == option.only_with.value;
}

Options Description::room_options() const {
  Options own = options;
  std::erase_if(own, [](const Option& option) {
    // A word list comes from the command line, and is never typed.
    return option.only_in == "lessons" || !option.in_forms || option.source == Option::Source::word_lists;
  });
  return own;
}

Options Description::lesson_options() const {
  Options own = options;
  std::erase_if(own, [](const Option& option) {
    return option.only_in == "rooms" || (!option.in_forms && option.kind == Option::Kind::json);
  });
  for (Option& option : own) {
    if (!option.lesson_default.is_null()) option.when_empty = to_text(option.lesson_default);
  }
  return own;
}

std::string Description::count_in(const std::string& unit, int64_t count) const {
  return fmt::format("{} {}", count, count == 1 && singulars.contains(unit) ? singulars.at(unit) : unit);
}

const Option* Description::option_from(Option::Source source) const {
  const auto found = std::ranges::find(options, source, &Option::source);
  return found == options.end() ? nullptr : &*found;
}

const Option* Description::language_option() const {
  const auto found = std::ranges::find(options, "language", &Option::name);
  return found == options.end() ? nullptr : &*found;
}

Descriptions fetch_descriptions(const Server& server) {
  return read_as<Descriptions>(server.fetch_json({.target = "/api/v1/games"}).at("games"));
}

Variant fetch_variant(const Server& server, const Description& game, Json options, size_t seats) {
  for (const Option& option : game.options) {
    if (option.secret) options.erase(option.name);
  }
  return read_as<Variant>(
      server.fetch_json({.target = fmt::format("/api/v1/games/{}/rules?options={}&seats={}", percent_encode(game.id),
                                               percent_encode(to_text(options)), seats),
                         .patience = std::chrono::seconds(5)}));
}

const Description* find_description(const Descriptions& games, std::string_view id) {
  const auto found = std::ranges::find(games, id, &Description::id);
  return found == games.end() ? nullptr : &*found;
}

const Option& level_option(const Descriptions& games) {
  for (const Description& game : games) {
    if (const Option* option = game.option_from(Option::Source::levels)) return *option;
  }
  throw std::invalid_argument("No game on this server has levels.");
}

std::string describe_game(std::string_view title, const Texts& options_text) {
  return fmt::format("{}{}{}", title, options_text.empty() ? "" : ", ", fmt::join(options_text, ", "));
}

Texts rule_paragraphs(const Description& game, const Variant& variant, const Texts& example) {
  Texts paragraphs{"# How to play " + game.title};
  if (!variant.options_text.empty()) {
    append(paragraphs, {fmt::format("This game: {}.", fmt::join(variant.options_text, ", ")), ""});
  }
  for (const RuleSection& section : variant.rules) {
    if (!section.heading.empty()) paragraphs.push_back("# " + section.heading);
    for (const std::string& paragraph : section.paragraphs) {
      append(paragraphs, lines_of(paragraph));
      paragraphs.emplace_back();
    }
    if (&section != &variant.rules.front() || example.empty()) continue;
    append(paragraphs, example);
    paragraphs.emplace_back();
  }
  return paragraphs;
}

}  // namespace ludus::client
