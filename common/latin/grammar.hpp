#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace ludus::latin {

enum class Part : uint8_t { noun, adjective, verb };
enum class Case : uint8_t { nominative, genitive, dative, accusative, ablative, vocative };
enum class Number : uint8_t { singular, plural };
enum class Gender : uint8_t { masculine, feminine, neuter };
enum class Tense : uint8_t { present, imperfect, future, perfect, pluperfect, future_perfect };
enum class Mood : uint8_t { indicative, subjunctive };
enum class Voice : uint8_t { active, passive };

// Each list follows the order of its enumeration.
inline constexpr auto part_names = std::to_array<std::string_view>({"noun", "adjective", "verb"});
inline constexpr auto case_tags = std::to_array<std::string_view>({"nom", "gen", "dat", "acc", "abl", "voc"});
inline constexpr auto number_tags = std::to_array<std::string_view>({"sg", "pl"});
inline constexpr auto gender_tags = std::to_array<std::string_view>({"m", "f", "n"});
inline constexpr auto tense_tags = std::to_array<std::string_view>({"pres", "impf", "fut", "perf", "plup", "futp"});
inline constexpr auto mood_tags = std::to_array<std::string_view>({"ind", "subj"});
inline constexpr auto voice_tags = std::to_array<std::string_view>({"act", "pass"});

std::string_view name_of(Part part);
std::string_view name_of(Case grammatical_case);
std::string_view name_of(Number number);
std::string_view name_of(Gender gender);
std::string_view name_of(Tense tense);
std::string_view name_of(Mood mood);
std::string_view name_of(Voice voice);
std::string_view name_of_person(int person);

// A place in a paradigm. Nouns and adjectives leave the verb's properties at their defaults, and verbs theirs; so two
// slots are equal exactly when a noun and an adjective in them agree. They sort as a grammar book lists them.
struct Slot {
  Voice voice{};
  Mood mood{};
  Tense tense{};
  Number number{};
  uint8_t person = 0;  // 1 to 3 for a verb
  Gender gender{};
  Case grammatical_case{};

  bool is_verb() const { return person != 0; }
  auto operator<=>(const Slot&) const = default;
};

bool is_perfect_system(Tense tense);

// There is no future or future perfect subjunctive.
bool has_mood(Tense tense, Mood mood);

// "gen.pl.f" or "pres.ind.act.1.sg", and the reverse, which throws std::invalid_argument.
std::string tags_of(const Slot& slot);
Slot slot_of(std::string_view tags);

// "genitive plural feminine" or "1st person singular present indicative active".
std::string name_of(const Slot& slot);

// Several readings of one word in few words: "genitive or dative singular feminine; nominative plural feminine".
std::string summary_of(std::span<const Slot> slots);

}  // namespace ludus::latin
