#include "server/games/verba/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/topic.hpp"
#include "common/text/ascii.hpp"
#include "server/games/race_options.hpp"

namespace ludus::games::verba {
namespace {

constexpr auto kinds_in_words = std::to_array<const char*>({"meanings", "into Latin", "parsing", "making forms"});
constexpr size_t longest_skill = 200;

template <class Feature>
Option<Options> grammar_row(std::vector<Feature> Options::* member, std::span<const std::string_view> tags,
                            OptionDescription description) {
  description.is_rare = true;
  description.unranked = "The grammar was chosen.";
  description.omits_default = true;
  Option<Options> row = option::several(member, choices_of<Feature>(tags), std::move(description));
  // A form may send the default back, which is the empty list.
  row.read = [name = row.description.name, read = std::move(row.read)](const Fields& fields, Options& chosen) {
    if (const Json* list = fields.list(name, 0, most_focus_skills); list && !list->empty()) read(fields, chosen);
  };
  return std::move(row).said([member](const Options& chosen) {
    Texts names;
    for (const Feature feature : chosen.*member) names.emplace_back(latin::name_of(feature));
    return list_of(names);
  });
}

std::optional<Texts> read_skills(const Fields& options, const std::string& name) {
  if (!options.list(name, 1, most_focus_skills)) return std::nullopt;
  std::optional<Texts> skills = options.texts(name);
  for (const std::string& skill : *skills) {
    if ((skill.starts_with(family_of_words) && skill.size() <= longest_skill) || latin::Topic::of_skill(skill))
      continue;
    options.refuse(name, R"(has "{skill}", which is not a skill such as "meaning:rēx" or "noun:gen/3")",
                   {{"skill", excerpt(skill)}});
  }
  return skills;
}

template <class Feature>
void add_to(std::vector<Feature>& met, const std::vector<Feature>& more) {
  met.insert(met.end(), more.begin(), more.end());
  std::ranges::sort(met);
  met.erase(std::unique(met.begin(), met.end()), met.end());
}

template <class Feature>
bool is_open_to(const std::vector<Feature>& chosen, std::optional<Feature> feature) {
  return chosen.empty() || !feature || std::ranges::count(chosen, *feature) > 0;
}

}  // namespace

const OptionTable<Options>& Options::table() {
  using namespace option;
  static const OptionTable<Options> rows{
      choice(&Options::answering,
             {{"choose", "Choosing", "Pick one of four answers."}, {"type", "Typing", "Type each answer."}},
             {.name = "answering", .label = "Answer by", .about = "Each has a top ten of its own."})
          .said([](const Options& chosen) { return chosen.answering == Answering::type ? "typing" : "choosing"; }),
      several(&Options::kinds,
              {{"meaning", "Meanings", "rēx: king"},
               {"latin", "Into Latin", "king: rēx"},
               {"parse", "Parsing", "rēgum: genitive plural"},
               {"form", "Making forms", "rēx, genitive plural: rēgum"}},
              {.name = "kinds",
               .label = "Questions about",
               .about = "Meanings both ways are ranked.",
               .unranked = "The kinds of question were chosen."})
          .said([](const Options& chosen) {
            Texts names;
            for (const Kind kind : chosen.kinds) names.emplace_back(kinds_in_words.at(static_cast<size_t>(kind)));
            return list_of(names);
          }),
      integer(&Options::questions, 1, most_questions,
              {.name = "questions",
               .label = "Questions",
               .about = "Up to 200. Only 20 is ranked.",
               .unranked = "The game does not have 20 questions."})
          .said([](const Options& chosen) { return count_of(static_cast<int64_t>(chosen.questions), "question"); }),
      flag(&Options::led, {.name = "led",
                           .label = "Lead from the projector",
                           .about = "The class answers one question at a time, and you move it on.",
                           .unranked = "The teacher leads the game.",
                           .phrase = "led by the teacher",
                           .omits_default = true,
                           .form = {{"only_in", "lessons"}}}),
      within(&Options::latin, vocabulary_option()),
      within(&Options::latin, chapters_option(&LatinOptions::chapters, {{"from_mistakes", true}})),
      within(&Options::latin, syllabus_option()),
      within(&Options::latin, case_order_option()),
      grammar_row(&Options::cases, latin::usual_case_tags,
                  {.name = "cases",
                   .label = "Cases",
                   .about = "For parsing and making forms. With only cases chosen, no verbs are asked.",
                   .when_empty = "The syllabus's, or all but the vocative"}),
      grammar_row(&Options::tenses, latin::tense_tags,
                  {.name = "tenses",
                   .label = "Tenses",
                   .about = "With tenses, moods or voices chosen, but no case, only verbs are asked.",
                   .when_empty = "The syllabus's, or the present"}),
      grammar_row(&Options::moods, latin::mood_tags,
                  {.name = "moods", .label = "Moods", .when_empty = "The syllabus's, or the indicative"}),
      grammar_row(&Options::voices, latin::voice_tags,
                  {.name = "voices", .label = "Voices", .when_empty = "The syllabus's, or the active"}),
      macrons_option(&Options::macrons),
      time_limit_option(&Options::seconds),
      custom(&Options::focus, OptionKind::names,
             {.name = "focus",
              .label = "Focus",
              .about = "The words and forms that are asked first. Unranked.",
              .is_rare = true,
              .unranked = "The questions are aimed at certain words or forms.",
              .phrase = "weak words and forms",
              .form = {{"source", "topics"}, {"in_forms", false}}},
             read_skills),
      custom(&Options::practice, OptionKind::names,
             {.name = "practice",
              .label = "Practice",
              .about = "The words and forms of a pupil's practice, one for each question. Unranked.",
              .is_rare = true,
              .secret = Secret::until_the_end,
              .unranked = "The questions were chosen for practice.",
              .phrase = "chosen for you",
              .form = {{"source", "topics"}, {"in_forms", false}}},
             read_skills),
      option::seed(&Options::seed),
  };
  return rows;
}

latin::Syllabus Options::known_grammar() const {
  if (latin.syllabus) return *latin.syllabus;
  latin::Syllabus grammar{.pronouns = true, .deponents = true};
  add_to(grammar.cases, cases);
  add_to(grammar.tenses, tenses);
  add_to(grammar.moods, moods);
  add_to(grammar.voices, voices);
  Texts named = focus;
  named.insert(named.end(), practice.begin(), practice.end());
  for (const latin::Topic& topic : latin::topics_among(named)) {
    const latin::Slot slot = latin::slot_of(topic.row);
    if (slot.grammatical_case) add_to(grammar.cases, {*slot.grammatical_case});
    if (slot.tense) add_to(grammar.tenses, {*slot.tense});
    if (slot.voice) add_to(grammar.voices, {*slot.voice});
  }
  return grammar;
}

bool Options::asks_for(const latin::Slot& slot) const {
  const bool has_verbs = !tenses.empty() || !moods.empty() || !voices.empty();
  const bool is_left_out = slot.mood ? !has_verbs && !cases.empty() : has_verbs && cases.empty();
  return !is_left_out && is_open_to(cases, slot.grammatical_case) && is_open_to(tenses, slot.tense) &&
         is_open_to(moods, slot.mood) && is_open_to(voices, slot.voice);
}

}  // namespace ludus::games::verba
