#include "common/latin/grammar.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <vector>

#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

constexpr auto person_tags = std::to_array<std::string_view>({"1", "2", "3"});

template <class Enum>
std::string_view pick(Enum value, std::initializer_list<std::string_view> names) {
  return std::data(names)[static_cast<size_t>(value)];
}

template <class Enum, size_t Count>
std::string_view tag_of(Enum value, const std::array<std::string_view, Count>& tags) {
  return tags.at(static_cast<size_t>(value));
}

template <class Enum>
Enum tagged(std::string_view tag, std::span<const std::string_view> tags) {
  const auto found = std::ranges::find(tags, tag);
  if (found == tags.end()) throw std::invalid_argument(fmt::format("unknown tag {}", tag));
  return static_cast<Enum>(found - tags.begin());
}

template <class Enum>
std::string either_of(const std::set<Enum>& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const Enum value : values) names.emplace_back(name_of(value));
  return list_of(names, "or");
}

// Cases that have the same genders are named together.
void summarise_cases(std::span<const Slot> slots, Number number, std::vector<std::string>& phrases) {
  std::map<Case, std::set<Gender>> genders;
  for (const Slot& slot : slots) {
    if (slot.number == number) genders[slot.grammatical_case].insert(slot.gender);
  }
  while (!genders.empty()) {
    const std::set<Gender> shared = genders.begin()->second;
    std::set<Case> cases;
    for (const auto& [grammatical_case, its_genders] : genders) {
      if (its_genders == shared) cases.insert(grammatical_case);
    }
    std::erase_if(genders, [&cases](const auto& entry) { return cases.contains(entry.first); });
    phrases.push_back(fmt::format("{} {}{}", either_of(cases), name_of(number),
                                  shared.size() == gender_tags.size() ? ", any gender" : " " + either_of(shared)));
  }
}

}  // namespace

std::string_view name_of(Part part) { return tag_of(part, part_names); }

std::string_view name_of(Case grammatical_case) {
  return pick(grammatical_case, {"nominative", "genitive", "dative", "accusative", "ablative", "vocative"});
}

std::string_view name_of(Number number) { return pick(number, {"singular", "plural"}); }

std::string_view name_of(Gender gender) { return pick(gender, {"masculine", "feminine", "neuter"}); }

std::string_view name_of(Tense tense) {
  return pick(tense, {"present", "imperfect", "future", "perfect", "pluperfect", "future perfect"});
}

std::string_view name_of(Mood mood) { return pick(mood, {"indicative", "subjunctive"}); }

std::string_view name_of(Voice voice) { return pick(voice, {"active", "passive"}); }

std::string_view name_of_person(int person) { return pick(person - 1, {"1st", "2nd", "3rd"}); }

bool is_perfect_system(Tense tense) { return tense >= Tense::perfect; }

bool has_mood(Tense tense, Mood mood) {
  return mood == Mood::indicative || (tense != Tense::future && tense != Tense::future_perfect);
}

std::string tags_of(const Slot& slot) {
  const std::string_view number = tag_of(slot.number, number_tags);
  if (slot.is_verb()) {
    return fmt::format("{}.{}.{}.{}.{}", tag_of(slot.tense, tense_tags), tag_of(slot.mood, mood_tags),
                       tag_of(slot.voice, voice_tags), slot.person, number);
  }
  return fmt::format("{}.{}.{}", tag_of(slot.grammatical_case, case_tags), number, tag_of(slot.gender, gender_tags));
}

Slot slot_of(std::string_view tags) {
  const std::vector<std::string_view> pieces = split(tags, '.');
  if (pieces.size() == 3) {
    return {.number = tagged<Number>(pieces[1], number_tags),
            .gender = tagged<Gender>(pieces[2], gender_tags),
            .grammatical_case = tagged<Case>(pieces[0], case_tags)};
  }
  if (pieces.size() != 5) throw std::invalid_argument(fmt::format("unknown tags {}", tags));
  return {.voice = tagged<Voice>(pieces[2], voice_tags),
          .mood = tagged<Mood>(pieces[1], mood_tags),
          .tense = tagged<Tense>(pieces[0], tense_tags),
          .number = tagged<Number>(pieces[4], number_tags),
          .person = static_cast<uint8_t>(tagged<int>(pieces[3], person_tags) + 1)};
}

std::string name_of(const Slot& slot) {
  if (!slot.is_verb()) {
    return fmt::format("{} {} {}", name_of(slot.grammatical_case), name_of(slot.number), name_of(slot.gender));
  }
  return fmt::format("{} person {} {} {} {}", name_of_person(slot.person), name_of(slot.number), name_of(slot.tense),
                     name_of(slot.mood), name_of(slot.voice));
}

std::string summary_of(std::span<const Slot> slots) {
  std::vector<std::string> phrases;
  if (!slots.empty() && slots.front().is_verb()) {
    for (const Slot& slot : slots) phrases.push_back(name_of(slot));
  } else {
    for (const Number number : {Number::singular, Number::plural}) summarise_cases(slots, number, phrases);
  }
  return fmt::format("{}", fmt::join(phrases, "; "));
}

}  // namespace ludus::latin
