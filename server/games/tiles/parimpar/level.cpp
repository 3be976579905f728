#include "server/games/tiles/parimpar/level.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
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
    throw Refusal("bad_option", "The {tense} has no subjunctive. Add the indicative, or drop that tense.",
                  {{"tense", latin::name_of(tense)}});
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

template <class Enum>
std::string full_names(const std::vector<Enum>& values) {
  return list_of(tiles::names_of(values));
}

template <class Value>
std::vector<std::string> tags_at(const std::vector<Value>& values, std::span<const std::string_view> tags) {
  std::vector<std::string> chosen;
  chosen.reserve(values.size());
  for (const Value value : values) chosen.emplace_back(tags[static_cast<size_t>(value)]);
  return chosen;
}

template <class Value>
std::vector<Value> values_of(const std::vector<std::string>& chosen, std::span<const std::string_view> tags) {
  std::vector<Value> values;
  for (size_t place = 0; place < tags.size(); ++place) {
    if (std::ranges::count(chosen, tags[place]) > 0) values.push_back(static_cast<Value>(place));
  }
  return values;
}

}  // namespace

const OptionTable<Level>& Level::table() {
  using namespace option;
  static const OptionTable<Level> rows{
      custom(&Level::name, OptionKind::name,
             {.name = "name", .label = "Name", .about = fmt::format("Up to {} characters.", max_name_characters)},
             std::mem_fn(&Fields::text)),
      several(&Level::tenses, choices_of<Tense>(latin::tense_tags),
              {.name = "tenses", .label = "Tenses", .about = "More tenses pay more."}),
      several(&Level::moods, choices_of<Mood>(latin::conjugated_mood_tags),
              {.name = "moods", .label = "Moods", .about = "The subjunctive pays more, and has no future."}),
      several(&Level::voices, choices_of<Voice>(latin::voice_tags),
              {.name = "voices", .label = "Voices", .about = "Passives pay more."}),
      several(&Level::conjugations, Choices(latin::conjugation_names, label_of_conjugation),
              {.name = "conjugations", .label = "Conjugations", .about = "Those of the verbs that are dealt."}),
      flag(&Level::deponents, {.name = "deponents", .label = "Deal deponents", .about = "They count as passive."}),
  };
  return rows;
}

Level Level::read(Json rules) {
  rules.erase("value");
  return table().read(rules);
}

Level Level::read_new(const Json& rules) {
  Level level = read(rules);
  CheckedName checked = check_name(level.name.empty() ? "My level" : level.name);
  if (!checked.problem.empty()) throw Refusal("bad_option", checked.problem);
  level.name = std::move(checked.name);
  if (rules.value("tenses", Json()).is_null()) Fields::of_options(rules).refuse("tenses", "is missing");
  require_real_grammar(level);
  return level;
}

Json Level::to_json() const {
  Json rules = table().write(*this);
  rules["value"] = value();
  return rules;
}

DealtLevel Level::dealt() const {
  DealtLevel level{name,
                   value(),
                   tags_at(tenses, latin::tense_tags),
                   tags_at(moods, latin::mood_tags),
                   tags_at(voices, latin::voice_tags),
                   tags_at(conjugations, latin::conjugation_names),
                   deponents};
  if (persons != Level().persons) level.persons = persons;
  if (numbers != Level().numbers) level.numbers = tags_at(numbers, latin::number_tags);
  return level;
}

Level Level::of(const DealtLevel& dealt) {
  Level level{dealt.name,
              values_of<Tense>(dealt.tenses, latin::tense_tags),
              values_of<Mood>(dealt.moods, latin::mood_tags),
              values_of<Voice>(dealt.voices, latin::voice_tags),
              dealt.deponents,
              values_of<size_t>(dealt.conjugations, latin::conjugation_names)};
  if (dealt.persons) level.persons = *dealt.persons;
  if (dealt.numbers) level.numbers = values_of<latin::Number>(*dealt.numbers, latin::number_tags);
  return level;
}

Level Level::of(const latin::Syllabus& syllabus) {
  Level level{"Syllabus",         syllabus.tenses,       syllabus.moods,   syllabus.voices,
              syllabus.deponents, syllabus.conjugations, syllabus.persons, syllabus.numbers};
  std::erase_if(level.moods, [](Mood mood) { return mood > Mood::subjunctive; });
  if (level.deponents) unite(level.voices, {Voice::passive});
  const std::array<std::pair<bool, const char*>, 6> lacks{{{level.tenses.empty(), "a tense"},
                                                           {level.moods.empty(), "the indicative or the subjunctive"},
                                                           {level.voices.empty(), "a voice"},
                                                           {level.conjugations.empty(), "a conjugation"},
                                                           {level.persons.empty(), "a person"},
                                                           {level.numbers.empty(), "a number"}}};
  for (const auto& [is_lacking, needed] : lacks) {
    if (!is_lacking) continue;
    throw Refusal("bad_option", "The class has met no verbs for Parimpar yet. Its syllabus needs {needed}.",
                  {{"needed", needed}});
  }
  return level;
}

Level Level::within(const latin::Syllabus& syllabus) const {
  const Level met = of(syllabus);
  Level level = *this;
  tiles::keep_met(level.tenses, met.tenses, "tenses");
  tiles::keep_met(level.moods, met.moods, "moods");
  // Passive endings that the class has met only in deponents are of no use to a level without those.
  tiles::keep_met(level.voices, deponents ? met.voices : syllabus.voices, "voices");
  tiles::keep_met(level.conjugations, met.conjugations, "conjugations");
  level.deponents = deponents && met.deponents;
  level.persons = met.persons;
  level.numbers = met.numbers;
  return level;
}

std::string Level::grammar() const {
  std::string text = fmt::format("{}; {}; {}", full_names(tenses), full_names(moods), full_names(voices));
  if (persons != Level().persons) {
    std::vector<std::string> names;
    names.reserve(persons.size());
    for (const uint8_t person : persons) names.emplace_back(latin::name_of_person(person));
    text += fmt::format("; {} person", list_of(names));
  }
  if (numbers != Level().numbers) text += "; " + full_names(numbers);
  if (conjugations.size() < latin::conjugation_names.size()) {
    std::vector<std::string> labels;
    labels.reserve(conjugations.size());
    for (const size_t place : conjugations) labels.emplace_back(label_of_conjugation(place));
    text += "; conjugations " + list_of(labels);
  }
  return deponents ? text + "; with deponents" : text;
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
  return slot.is_conjugated() && tiles::is_among(*slot.tense, tenses) && tiles::is_among(*slot.mood, moods) &&
         tiles::is_among(*slot.voice, voices) && tiles::is_among(*slot.person, persons) &&
         tiles::is_among(*slot.number, numbers);
}

bool Level::deals(const latin::Word& word) const {
  return word.part == latin::Part::verb && tiles::is_among(latin::conjugation_of(word), conjugations);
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
