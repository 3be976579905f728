#include <algorithm>

#include "common/latin/forms/present_system.hpp"
#include "common/latin/forms/verb_moods.hpp"
#include "common/latin/forms/verb_usage.hpp"

namespace ludus::latin {
namespace {

// The participle agrees with the subject, which is nominative or accusative.
constexpr std::string_view personal_with_esse = "us esse|um esse|a esse|am esse|ī esse|ōs esse|ae esse|ās esse";
constexpr std::string_view impersonal_with_esse = "um esse";

Slot infinitive_slot(Tense tense, Voice voice) { return {.voice = voice, .mood = Mood::infinitive, .tense = tense}; }

void add_present_infinitives(std::vector<Form>& forms, const Word& verb) {
  const auto& [active, passive] = present_moods_of(verb.conjugation).infinitive;
  const auto in = [&forms](Voice voice, Use use) {
    return SlotFiller(forms, infinitive_slot(Tense::present, voice), use);
  };
  if (verb.is_deponent()) return in(Voice::passive, Use::deponent).add_each(verb.stem, passive);
  in(Voice::active, Use::dealt).add_each(stem_before(verb, active), active);
  if (!has_personal_passive(verb) && !has_only_impersonal_passive(verb)) return;
  const Use use = use_without_person(verb);
  if (is_like_facio(verb)) return in(Voice::passive, std::max(use, Use::deponent)).add(fio_for(verb).stem, "ierī");
  in(Voice::passive, use).add_each(verb.stem, passive);
}

void add_perfect_infinitives(std::vector<Form>& forms, const Word& verb) {
  const Form ending{.slot = infinitive_slot(Tense::perfect, Voice::active), .text = "isse"};
  add_active_perfects(forms, verb, {&ending, 1});
  const std::string stem = perfect_participle_stem(verb);
  if (stem.empty()) return;
  const bool is_impersonal = verb.is_impersonal() || has_only_impersonal_passive(verb);
  SlotFiller(forms, infinitive_slot(Tense::perfect, Voice::passive),
             has_deponent_perfect(verb) ? Use::deponent : use_without_person(verb))
      .add_each(stem, is_impersonal ? impersonal_with_esse : personal_with_esse);
}

void add_future_infinitives(std::vector<Form>& forms, const Word& verb) {
  SlotFiller active(forms, infinitive_slot(Tense::future, Voice::active),
                    verb.is_impersonal() ? Use::rare : Use::dealt);
  if (const std::string stem = future_participle_stem(verb); !stem.empty()) {
    active.add_each(stem + "ūr", verb.is_impersonal() ? impersonal_with_esse : personal_with_esse);
    if (verb.conjugation == Conjugation::esse) active.add(stem_before(verb, "fore"), "fore");
  }
  const std::string stem = perfect_participle_stem(verb);
  if (!stem.empty() && (has_personal_passive(verb) || verb.conjugation == Conjugation::fieri)) {
    SlotFiller(forms, infinitive_slot(Tense::future, Voice::passive), use_without_person(verb)).add(stem, "um īrī");
  }
}

}  // namespace

void add_infinitives(std::vector<Form>& forms, const Word& verb) {
  if (!verb.parts[first_person].empty()) add_present_infinitives(forms, verb);
  add_perfect_infinitives(forms, verb);
  add_future_infinitives(forms, verb);
}

}  // namespace ludus::latin
