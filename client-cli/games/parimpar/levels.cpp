#include "client-cli/games/parimpar/levels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/text/phrases.hpp"

namespace ludus::client::parimpar {

std::string Level::title() const {
  if (rules.is_null()) return "Empty";
  const std::string name = rules.value("name", "");
  return own ? fmt::format("{} (your own{})", name, locked ? ", locked" : "") : name;
}

std::string Level::content() const {
  if (rules.is_null()) return "A free slot for a level of your own.";
  return fmt::format("{}. A group pays {}.", capitalise(about), rules.value("value", 0));
}

std::string Level::sentence() const { return fmt::format("Slot {}: {}. {}", level, title(), content()); }

std::vector<Level> read_levels(const Json& reply) { return read_as<std::vector<Level>>(reply.at("levels")); }

std::string abbreviate_forms(const Json& rules) {
  const auto tags = [&](const char* field) { return fmt::format("{}", fmt::join(rules.at(field).get<Texts>(), ", ")); };
  return fmt::format("{}; {}; {}", tags("tenses"), tags("moods"), tags("voices"));
}

Json editable_rules(const Level& level, const Options& fields) {
  Json rules = level.rules;
  if (rules.is_null()) {
    for (const Option& field : fields) rules[field.name] = field.default_;
  }
  rules.erase("value");
  // A changed level is no longer the built-in one of that name.
  if (!level.own) rules.erase("name");
  return rules;
}

}  // namespace ludus::client::parimpar
