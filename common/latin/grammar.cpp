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

constexpr std::string_view adverb_tag = "adv";
constexpr auto person_tags = std::to_array<std::string_view>({"1", "2", "3"});

template <class Enum>
std::string_view pick(Enum value, std::initializer_list<std::string_view> names) {
  return std::data(names)[static_cast<size_t>(value)];
}

template <class Enum, size_t Count>
std::string_view tag_of(Enum value, const std::array<std::string_view, Count>& tags) {
  return tags.at(static_cast<size_t>(value));
}

// The tags of a slot stand in this order. The visitor gets each feature, the tags of its values, and its first value.
void for_each_feature(auto& slot, const auto& visit) {
  visit(slot.degree, degree_tags, 0);
  visit(slot.tense, tense_tags, 0);
  visit(slot.mood, mood_tags, 0);
  visit(slot.voice, voice_tags, 0);
  visit(slot.person, person_tags, 1);
  visit(slot.grammatical_case, case_tags, 0);
  visit(slot.number, number_tags, 0);
  visit(slot.gender, gender_tags, 0);
}

// The names of those features that are there, with spaces between.
template <class... Enums>
std::string names_of(const std::optional<Enums>&... features) {
  std::vector<std::string_view> names;
  ((features ? names.push_back(name_of(*features)) : void()), ...);
  return fmt::format("{}", fmt::join(names, " "));
}

// What a slot is, apart from how it is declined.
Slot kind_of(const Slot& slot) {
  if (!slot.grammatical_case) return slot;
  return {.degree = slot.degree, .voice = slot.voice, .mood = slot.mood, .tense = slot.tense};
}

std::string either_of(const auto& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto value : values) names.emplace_back(name_of(value));
  return list_of(names, "or");
}

std::string genders_phrase(const std::set<Gender>& genders) {
  if (genders.size() == gender_tags.size()) return ", any gender";
  return genders.empty() ? "" : " " + either_of(genders);
}

// Cases that have the same genders are named together. A gerund and a supine have no number.
void summarise_cases(std::span<const Slot> slots, std::optional<Number> number, CaseOrder order,
                     std::vector<std::string>& phrases) {
  std::map<Case, std::set<Gender>> genders;
  for (const Slot& slot : slots) {
    if (slot.number != number) continue;
    std::set<Gender>& of_case = genders[*slot.grammatical_case];
    if (slot.gender) of_case.insert(*slot.gender);
  }
  for (const Case first : cases_in(order)) {
    if (!genders.contains(first)) continue;
    const std::set<Gender> shared = genders.at(first);
    std::vector<Case> cases;
    for (const Case other : cases_in(order)) {
      if (!genders.contains(other) || genders.at(other) != shared) continue;
      cases.push_back(other);
      genders.erase(other);
    }
    phrases.push_back(either_of(cases) + (number ? " " : "") + names_of(number) + genders_phrase(shared));
  }
}

}  // namespace

std::span<const Case> cases_in(CaseOrder order) {
  using enum Case;
  static constexpr std::array american{nominative, genitive, dative, accusative, ablative, vocative, locative};
  static constexpr std::array british{nominative, vocative, accusative, genitive, dative, ablative, locative};
  return order == CaseOrder::british ? british : american;
}

std::string_view name_of(Part part) { return tag_of(part, part_names); }

std::string_view name_of(Case grammatical_case) {
  return pick(grammatical_case, {"nominative", "genitive", "dative", "accusative", "ablative", "vocative", "locative"});
}

std::string_view name_of(Number number) { return pick(number, {"singular", "plural"}); }

std::string_view name_of(Gender gender) { return pick(gender, {"masculine", "feminine", "neuter"}); }

std::string_view name_of(Tense tense) {
  return pick(tense, {"present", "imperfect", "future", "perfect", "pluperfect", "future perfect"});
}

std::string_view name_of(Mood mood) {
  return pick(mood,
              {"indicative", "subjunctive", "imperative", "infinitive", "participle", "gerund", "gerundive", "supine"});
}

std::string_view name_of(Voice voice) { return pick(voice, {"active", "passive"}); }

std::string_view name_of(Degree degree) { return pick(degree, {"comparative", "superlative"}); }

std::string_view name_of_person(int person) { return pick(person - 1, {"1st", "2nd", "3rd"}); }

std::optional<Part> part_named(std::string_view name) {
  const auto* const found = std::ranges::find(part_names, name);
  if (found == part_names.end()) return std::nullopt;
  return static_cast<Part>(found - part_names.begin());
}

bool is_perfect_system(Tense tense) { return tense >= Tense::perfect; }

bool has_mood(Tense tense, Mood mood) {
  return mood == Mood::indicative || (tense != Tense::future && tense != Tense::future_perfect);
}

std::string tags_of(const Slot& slot) {
  std::string text;
  const auto add = [&text](std::string_view tag) { text.append(text.empty() ? "" : ".").append(tag); };
  for_each_feature(slot, [&add](const auto& feature, const auto& tags, size_t first) {
    if (feature) add(tags.at(static_cast<size_t>(*feature) - first));
  });
  if (slot.is_adverb) add(adverb_tag);
  return text;
}

Slot slot_of(std::string_view tags) {
  Slot slot;
  if (tags.empty()) return slot;
  const std::vector<std::string_view> pieces = split(tags, '.');
  auto next = pieces.begin();
  for_each_feature(slot, [&]<class Value>(std::optional<Value>& feature, const auto& known, std::ptrdiff_t first) {
    const auto* const found = next == pieces.end() ? known.end() : std::ranges::find(known, *next);
    if (found == known.end()) return;
    feature = static_cast<Value>(found - known.begin() + first);
    ++next;
  });
  slot.is_adverb = next != pieces.end() && *next == adverb_tag;
  if (next + (slot.is_adverb ? 1 : 0) != pieces.end())
    throw std::invalid_argument(fmt::format("unknown tags {}", tags));
  return slot;
}

std::string name_of(const Slot& slot) {
  if (slot.person) {
    return fmt::format("{} person {}", name_of_person(*slot.person),
                       names_of(slot.number, slot.tense, slot.mood, slot.voice));
  }
  const std::string kind = names_of(slot.degree, slot.tense, slot.voice, slot.mood);
  if (slot.is_adverb) return kind.empty() ? "adverb" : kind + " adverb";
  const std::string declined = names_of(slot.grammatical_case, slot.number, slot.gender);
  if (kind.empty()) return declined.empty() ? "not inflected" : declined;
  return declined.empty() ? kind : fmt::format("{}, {}", kind, declined);
}

std::string summary_of(std::span<const Slot> slots, CaseOrder order) {
  std::vector<Slot> kinds;
  for (const Slot& slot : slots) {
    if (std::ranges::count(kinds, kind_of(slot)) == 0) kinds.push_back(kind_of(slot));
  }
  std::vector<std::string> phrases;
  for (const Slot& kind : kinds) {
    std::vector<Slot> declined;
    std::ranges::copy_if(slots, std::back_inserter(declined),
                         [&kind](const Slot& slot) { return slot != kind && kind_of(slot) == kind; });
    const size_t first = phrases.size();
    summarise_cases(declined, std::nullopt, order, phrases);
    for (const Number number : {Number::singular, Number::plural}) summarise_cases(declined, number, order, phrases);
    if (declined.empty()) {
      phrases.push_back(name_of(kind));
    } else if (kind != Slot()) {
      for (std::string& phrase : std::span(phrases).subspan(first)) phrase.insert(0, name_of(kind) + ", ");
    }
  }
  return fmt::format("{}", fmt::join(phrases, "; "));
}

}  // namespace ludus::latin
