#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ludus::latin {

enum class Part : uint8_t { noun, adjective, verb, pronoun, adverb, preposition, conjunction, numeral, other };
enum class Case : uint8_t { nominative, genitive, dative, accusative, ablative, vocative, locative };
enum class Number : uint8_t { singular, plural };
enum class Gender : uint8_t { masculine, feminine, neuter };
enum class Tense : uint8_t { present, imperfect, future, perfect, pluperfect, future_perfect };
enum class Voice : uint8_t { active, passive };
enum class Degree : uint8_t { comparative, superlative };

// A verb's forms that have no person stand where a mood would, as they do in their tags.
enum class Mood : uint8_t { indicative, subjunctive, imperative, infinitive, participle, gerund, gerundive, supine };

// Each list follows the order of its enumeration.
inline constexpr auto part_names = std::to_array<std::string_view>(
    {"noun", "adjective", "verb", "pronoun", "adverb", "preposition", "conjunction", "numeral", "other"});
inline constexpr auto case_tags = std::to_array<std::string_view>({"nom", "gen", "dat", "acc", "abl", "voc", "loc"});
inline constexpr auto number_tags = std::to_array<std::string_view>({"sg", "pl"});
inline constexpr auto gender_tags = std::to_array<std::string_view>({"m", "f", "n"});
inline constexpr auto tense_tags = std::to_array<std::string_view>({"pres", "impf", "fut", "perf", "plup", "futp"});
inline constexpr auto mood_tags =
    std::to_array<std::string_view>({"ind", "subj", "imp", "inf", "ptc", "ger", "gdv", "sup"});
inline constexpr auto voice_tags = std::to_array<std::string_view>({"act", "pass"});
inline constexpr auto degree_tags = std::to_array<std::string_view>({"comp", "superl"});

// Few words have a locative, and only two moods have every person.
inline constexpr auto usual_case_tags = std::span(case_tags).first<6>();
inline constexpr auto conjugated_mood_tags = std::span(mood_tags).first<2>();

// American books list the cases as `Case` does. British ones have nom, voc, acc, gen, dat and abl.
enum class CaseOrder : uint8_t { american, british };
inline constexpr auto case_order_names = std::to_array<std::string_view>({"american", "british"});
std::span<const Case> cases_in(CaseOrder order);

std::string_view name_of(Part part);
std::string_view name_of(Case grammatical_case);
std::string_view name_of(Number number);
std::string_view name_of(Gender gender);
std::string_view name_of(Tense tense);
std::string_view name_of(Mood mood);
std::string_view name_of(Voice voice);
std::string_view name_of(Degree degree);
std::string_view name_of_person(int person);

std::optional<Part> part_named(std::string_view name);
inline bool is_inflected(Part part) { return part <= Part::verb; }

// A place in a paradigm, with only the features that its forms have. A participle has a verb's and an adjective's, and
// a word that does not inflect has none. The slots of one kind sort as a grammar book lists them.
struct Slot {
  bool is_adverb = false;        // of an adjective
  std::optional<Degree> degree;  // the positive has none
  std::optional<Voice> voice;
  std::optional<Mood> mood;
  std::optional<Tense> tense;
  std::optional<Number> number;
  std::optional<uint8_t> person;  // 1 to 3
  std::optional<Gender> gender;
  std::optional<Case> grammatical_case;

  // Whether it is an indicative or a subjunctive.
  bool is_conjugated() const { return mood && *mood <= Mood::subjunctive; }

  // The features in which a noun and its adjective agree.
  Slot agreement() const { return {.number = number, .gender = gender, .grammatical_case = grammatical_case}; }

  auto operator<=>(const Slot&) const = default;
};

bool is_perfect_system(Tense tense);

// There is no future or future perfect subjunctive.
bool has_mood(Tense tense, Mood mood);

// "gen.pl.f", "pres.ind.act.1.sg" or "perf.ptc.pass.nom.sg.f", and the reverse, which throws std::invalid_argument.
std::string tags_of(const Slot& slot);
Slot slot_of(std::string_view tags);

// "genitive plural feminine" or "1st person singular present indicative active".
std::string name_of(const Slot& slot);

// Several readings of one word in few words: "genitive or dative singular feminine; nominative plural feminine".
std::string summary_of(std::span<const Slot> slots, CaseOrder order = CaseOrder::american);

}  // namespace ludus::latin
