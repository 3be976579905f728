#include "server/games/tiles/parimpar/level.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/name.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games::parimpar {
namespace {

using latin::Mood;
using latin::Tense;
using latin::Voice;

void require_real_grammar(const Level& level) {
  for (const Tense tense : level.tenses) {
    if (tiles::is_among(Mood::indicative, level.moods) || latin::has_mood(tense, Mood::subjunctive)) continue;
    throw Refusal("bad_option", fmt::format("The {} has no subjunctive. Add the indicative, or drop that tense.",
                                            latin::name_of(tense)));
  }
  const auto has_subjunctive = [](Tense tense) { return latin::has_mood(tense, Mood::subjunctive); };
  if (tiles::is_among(Mood::subjunctive, level.moods) && std::ranges::none_of(level.tenses, has_subjunctive)) {
    throw Refusal("bad_option", "The futures have no subjunctive. Add another tense, or drop that mood.");
  }
  if (level.deponents && !tiles::is_among(Voice::passive, level.voices)) {
    throw Refusal("bad_option", "Deponents count as passive. Add that voice, or leave them out.");
  }
}

template <class Value>
void unite(std::vector<Value>& values, const std::vector<Value>& more) {
  std::vector<Value> both;
  std::ranges::set_union(values, more, std::back_inserter(both));
  values = std::move(both);
}

}  // namespace

Level Level::read(const Json& rules) {
  const Fields fields = Fields::of_options(rules);
  fields.allow_only({"name", "tenses", "moods", "voices", "deponents", "conjugations", "value"});
  const std::string_view typed_name = fields.text("name").value_or("");
  CheckedName name = check_name(typed_name.empty() ? "My level" : typed_name);
  if (!name.problem.empty()) throw Refusal("bad_option", name.problem);
  const auto tenses = fields.choices("tenses", latin::tense_tags);
  if (!tenses) fields.refuse("tenses", "is missing");

  Level level{.name = std::move(name.name),
              .tenses = tiles::as_enums<Tense>(*tenses),
              .deponents = fields.flag("deponents").value_or(false)};
  if (const auto moods = fields.choices("moods", latin::mood_tags)) level.moods = tiles::as_enums<Mood>(*moods);
  if (const auto voices = fields.choices("voices", latin::voice_tags)) level.voices = tiles::as_enums<Voice>(*voices);
  level.conjugations = fields.choices("conjugations", latin::conjugation_names).value_or(level.conjugations);
  require_real_grammar(level);
  return level;
}

Json Level::to_json() const {
  return {{"name", name},
          {"tenses", tiles::as_names(tenses, latin::tense_tags)},
          {"moods", tiles::as_names(moods, latin::mood_tags)},
          {"voices", tiles::as_names(voices, latin::voice_tags)},
          {"deponents", deponents},
          {"conjugations", tiles::as_names(conjugations, latin::conjugation_names)},
          {"value", value()}};
}

void Level::include(const Level& other) {
  unite(tenses, other.tenses);
  unite(moods, other.moods);
  unite(voices, other.voices);
  unite(conjugations, other.conjugations);
  deponents = deponents || other.deponents;
}

// 20, plus 10 for a second tense, 20 more for a third, 10 for the subjunctive, and 10 for passives, or 5 if all of them
// are two words.
int64_t Level::value() const {
  int64_t points = 20;
  if (tenses.size() >= 2) points += 10;
  if (tenses.size() >= 3) points += 20;
  if (tiles::is_among(Mood::subjunctive, moods)) points += 10;
  if (tiles::is_among(Voice::passive, voices)) points += std::ranges::all_of(tenses, latin::is_perfect_system) ? 5 : 10;
  return points;
}

bool Level::has(const latin::Slot& slot) const {
  return slot.is_verb() && tiles::is_among(slot.tense, tenses) && tiles::is_among(slot.mood, moods) &&
         tiles::is_among(slot.voice, voices);
}

bool Level::deals(const latin::Reading& reading) const {
  const bool is_fit = reading.use == latin::Use::dealt || (deponents && reading.use == latin::Use::deponent);
  if (!is_fit) return false;
  return has(reading.slot) && tiles::is_among(latin::conjugation_of(*reading.word), conjugations);
}

std::vector<latin::Topic> Level::topics() const {
  std::vector<latin::Topic> inside;
  for (const Tense tense : tenses) {
    for (const Voice voice : voices) {
      const std::string row = latin::row_of({.voice = voice, .tense = tense, .person = 1});
      for (const size_t place : conjugations) inside.push_back({row, std::string(latin::conjugation_names.at(place))});
    }
  }
  return inside;
}

std::span<const Level> built_in_levels() {
  using enum Tense;
  static const std::vector<Voice> both_voices{Voice::active, Voice::passive};
  static const std::vector<Level> levels = {
      {.name = "Level 1", .tenses = {present}},
      {.name = "Level 2", .tenses = {present, perfect}},
      {.name = "Level 3", .tenses = {present, imperfect, future}},
      {.name = "Level 4", .tenses = {present, future, perfect}},
      {.name = "Level 5", .tenses = {perfect, pluperfect, future_perfect}, .voices = both_voices},
      {.name = "Level 6", .tenses = {present, imperfect, future}, .voices = both_voices},
      {.name = "Level 7",
       .tenses = {present, imperfect, perfect},
       .moods = {Mood::indicative, Mood::subjunctive},
       .voices = both_voices},
  };
  return levels;
}

int64_t level_covering(std::span<const latin::Topic> topics) {
  std::vector<double> weights;
  for (const Level& level : built_in_levels()) {
    const std::vector<latin::Topic> inside = level.topics();
    double& weight = weights.emplace_back();
    double rank = 0;
    for (const latin::Topic& topic : topics) {
      if (!topic.is_verb()) continue;
      ++rank;
      if (tiles::is_among(topic, inside)) weight += 1 / rank;
    }
  }
  return std::ranges::max_element(weights) - weights.begin() + 1;
}

}  // namespace ludus::games::parimpar
