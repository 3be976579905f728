#include "server/games/latin_options.hpp"

#include <fmt/format.h>

#include "common/latin/topic.hpp"

namespace ludus::games {
namespace {

using latin::Syllabus;

constexpr size_t most_items_in_a_row = 20;

// A class may have met no verb, or no noun, so these lists may be empty.
template <class Place>
Option<Syllabus> any_of(std::vector<Place> Syllabus::* member, const option::Choices& choices, const char* name,
                        const char* label, size_t first = 0) {
  Option<Syllabus> row = option::several(member, choices, {.name = name, .label = label}, first);
  row.read = [member, name, read = std::move(row.read)](const Fields& fields, Syllabus& syllabus) {
    const Json* list = fields.list(name, 0, most_items_in_a_row);
    list && list->empty() ? (syllabus.*member).clear() : read(fields, syllabus);
  };
  return row;
}

}  // namespace

std::string_view label_of_conjugation(size_t place) {
  return latin::conjugation_names.at(place) == "3io" ? "3 (-io)" : latin::conjugation_names.at(place);
}

const OptionTable<Syllabus>& syllabus_table() {
  static const OptionTable<Syllabus> rows{
      any_of(&Syllabus::cases, choices_of<latin::Case>(latin::case_tags), "cases", "Cases"),
      any_of(&Syllabus::numbers, choices_of<latin::Number>(latin::number_tags), "numbers", "Numbers"),
      any_of(&Syllabus::declensions, {{1, "1st"}, {2, "2nd"}, {3, "3rd"}, {4, "4th"}, {5, "5th"}}, "declensions",
             "Declensions", 1),
      any_of(&Syllabus::tenses, choices_of<latin::Tense>(latin::tense_tags), "tenses", "Tenses"),
      any_of(&Syllabus::moods, choices_of<latin::Mood>(latin::mood_tags), "moods", "Moods"),
      any_of(&Syllabus::voices, choices_of<latin::Voice>(latin::voice_tags), "voices", "Voices"),
      any_of(&Syllabus::persons, {{1, "1st"}, {2, "2nd"}, {3, "3rd"}}, "persons", "Persons", 1),
      any_of(&Syllabus::conjugations, {latin::conjugation_names, label_of_conjugation}, "conjugations", "Conjugations"),
      any_of(&Syllabus::degrees, choices_of<latin::Degree>(latin::degree_tags), "degrees", "Degrees"),
      option::flag(&Syllabus::adverbs, {.name = "adverbs", .label = "Adverbs from adjectives"}),
      option::flag(&Syllabus::pronouns, {.name = "pronouns", .label = "Pronouns"}),
      option::flag(&Syllabus::deponents, {.name = "deponents", .label = "Deponents"}),
  };
  return rows;
}

Option<LatinOptions> vocabulary_option() {
  return option::list_name(&LatinOptions::vocabulary, {.name = "vocabulary",
                                                       .label = "Vocabulary",
                                                       .about = "Only the built-in words are ranked.",
                                                       .when_empty = "The built-in words",
                                                       .unranked = "The room has a vocabulary of its own.",
                                                       .form = {{"source", "vocabularies"}, {"from_mistakes", true}}})
      .said([](const LatinOptions& chosen) {
        return chosen.vocabulary.empty() ? "built-in words" : fmt::format("the list \"{}\"", chosen.vocabulary);
      });
}

Option<LatinOptions> syllabus_option() {
  return option::custom(
      &LatinOptions::syllabus, OptionKind::json,
      {.name = "syllabus",
       .label = "Syllabus",
       .about = "The grammar that is dealt.",
       .is_rare = true,
       .unranked = "The game keeps to a syllabus.",
       .phrase = "the syllabus",
       .form = {{"in_forms", false}}},
      [](const Fields& fields, const std::string& name) {
        const Json* grammar = fields.object(name);
        return grammar ? std::optional(syllabus_table().read(*grammar)) : std::nullopt;
      },
      [](const std::optional<Syllabus>& syllabus) { return syllabus ? syllabus_table().write(*syllabus) : Json(); });
}

Option<LatinOptions> case_order_option() {
  return option::choice(&LatinOptions::case_order, {{"american", "American"}, {"british", "British"}},
                        {.name = "case_order",
                         .label = "Order of cases",
                         .about = "For explanations.",
                         .is_rare = true,
                         .omits_default = true,
                         .form = {{"in_forms", false}}});
}

}  // namespace ludus::games
