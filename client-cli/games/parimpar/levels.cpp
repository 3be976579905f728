#include "client-cli/games/parimpar/levels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "client-cli/session/room.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client::parimpar {
namespace {

Json all_conjugations() { return {"1", "2", "3", "3io", "4", "irregular"}; }

std::string spelled_out(const Json& tags, bool briefly) {
  static const std::map<std::string, std::string> names{
      {"pres", "present"},    {"impf", "imperfect"},      {"fut", "future"},     {"perf", "perfect"},
      {"plup", "pluperfect"}, {"futp", "future perfect"}, {"ind", "indicative"}, {"subj", "subjunctive"},
      {"act", "active"},      {"pass", "passive"}};
  Texts words;
  for (const Json& tag : tags) {
    const auto name = names.find(tag);
    words.push_back(briefly || name == names.end() ? tag.get<std::string>() : name->second);
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace

std::string Level::title() const {
  if (rules.is_null()) return "Empty";
  const std::string name = rules.value("name", "");
  return own ? fmt::format("{} (your own{})", name, locked ? ", locked" : "") : name;
}

std::string Level::content() const {
  if (rules.is_null()) return "A free slot for a level of your own.";
  Texts parts{capitalise(describe_forms(rules))};
  if (const Json conjugations = rules.value("conjugations", all_conjugations()); conjugations != all_conjugations()) {
    parts.push_back("conjugations " + spelled_out(conjugations, true));
  }
  if (rules.value("deponents", false)) parts.emplace_back("with deponents");
  return fmt::format("{}. A group pays {}.", fmt::join(parts, "; "), rules.value("value", 0));
}

std::string Level::sentence() const { return fmt::format("Slot {}: {}. {}", number, title(), content()); }

std::vector<Level> read_levels(const Json& reply) {
  std::vector<Level> levels;
  for (const Json& slot : reply.at("levels")) {
    levels.push_back(
        {.number = slot.at("level"), .own = slot.at("own"), .locked = slot.at("locked"), .rules = slot.at("rules")});
  }
  return levels;
}

std::string describe_forms(const Json& rules, bool briefly) {
  return fmt::format("{}; {}; {}", spelled_out(rules.at("tenses"), briefly), spelled_out(rules.at("moods"), briefly),
                     spelled_out(rules.at("voices"), briefly));
}

std::vector<Option> level_options() {
  return {
      {.key = "name", .label = "Name", .about = "Up to 24 characters.", .kind = Option::name, .when_empty = "optional"},
      {.key = "tenses",
       .label = "Tenses",
       .about = "Present, imperfect, future, perfect, pluperfect and future perfect. More tenses pay more.",
       .kind = Option::several,
       .values = {"pres", "impf", "fut", "perf", "plup", "futp"},
       .usually_ticked = {"pres"}},
      {.key = "moods",
       .label = "Moods",
       .about = "Indicative and subjunctive. The subjunctive pays more, and has no future.",
       .kind = Option::several,
       .values = Json::array({"ind", "subj"}),
       .usually_ticked = {"ind"}},
      {.key = "voices",
       .label = "Voices",
       .about = "Active and passive. Passives pay more.",
       .kind = Option::several,
       .values = Json::array({"act", "pass"}),
       .usually_ticked = {"act"}},
      {.key = "conjugations",
       .label = "Conjugations",
       .about = "The verbs that are dealt. 3io is the kind of capiō, and irregular that of sum, eō and ferō.",
       .kind = Option::several,
       .values = all_conjugations(),
       .usually_ticked = all_conjugations()},
      {.key = "deponents",
       .label = "Deponents",
       .about = "With yes, verbs such as hortor are dealt too. They count as passive.",
       .values = {false, true}}};
}

Json editable_rules(const Level& level) {
  if (level.rules.is_null()) return {{"tenses", {"pres"}}};
  Json rules = level.rules;
  rules.erase("value");
  // A changed level is no longer the built-in one of that name.
  if (!level.own) rules.erase("name");
  return rules;
}

}  // namespace ludus::client::parimpar
