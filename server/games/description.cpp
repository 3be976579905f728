#include "server/games/description.hpp"

namespace ludus::games {

NLOHMANN_JSON_SERIALIZE_ENUM(OptionKind, {{OptionKind::choice, "choice"},
                                          {OptionKind::choices, "choices"},
                                          {OptionKind::flag, "flag"},
                                          {OptionKind::integer, "integer"},
                                          {OptionKind::letters, "letters"},
                                          {OptionKind::words, "words"},
                                          {OptionKind::name, "name"},
                                          {OptionKind::names, "names"},
                                          {OptionKind::json, "json"}})

Json OptionDescription::to_json() const {
  Json json = {{"name", name},
               {"label", label},
               {"about", about},
               {"kind", kind},
               {"default", default_value},
               {"when_empty", null_if_empty(when_empty)},
               {"rare", is_rare},
               {"secret", secret != Secret::no},
               {"in_forms", true}};
  if (!lesson_default.is_null()) json["lesson_default"] = lesson_default;
  if (!only_with.option.empty()) json["only_with"] = object_of("option", only_with.option, "value", only_with.value);
  json.update(form);
  return json;
}

Json to_json(const RulesText& rules) {
  Json sections = Json::array();
  for (const auto& [heading, paragraphs] : rules) {
    sections.push_back({{"heading", null_if_empty(heading)}, {"paragraphs", paragraphs}});
  }
  return sections;
}

}  // namespace ludus::games
