#include <algorithm>
#include <map>

#include "common/latin/forms/adjectives.hpp"
#include "common/latin/forms/present_system.hpp"
#include "common/latin/forms/verb_moods.hpp"
#include "common/latin/forms/verb_usage.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// They have no passive, but a perfect participle with an active meaning: adultus, "grown up".
constexpr std::string_view with_active_perfect_participle =
    "adolesco adsuesco assuesco ceno coalesco concresco coniuro consuesco cresco desuesco iuro nubo obsolesco occido "
    "placeo prandeo praetereo quiesco suesco taceo";

constexpr std::string_view intransitive_deponents =
    "congredior digredior egredior irascor labor morior nascor nitor proficiscor progredior regredior revertor vagor "
    "versor";

constexpr std::string_view with_gerund_in_undus =
    "ago audio capio colo defendo dico divido emo experior facio fero gero lego mitto orior perdo peto potior quaero "
    "reddo refero rego repeto scribo vendo";

constexpr std::string_view with_common_supine_in_u = "audio cognosco dico facio intellego invenio memoro nascor video";

// Their participles are compared as adjectives are.
constexpr std::string_view with_compared_present =
    "abstineo amo appeto ardeo audeo diligo egeo emineo excello ferveo floreo fulgeo metuo neglego noceo oboedio "
    "observo "
    "patior pateo praesto tempero valeo";
constexpr std::string_view with_compared_perfect =
    "accipio aperio augeo cito cognosco colo commoveo coniungo contemno despicio doceo erudio exerceo expedio "
    "exspecto impedio instruo intendo munio nosco occulo opto orno paro perdo perficio probo remitto removeo solvo";

Slot participle_slot(Tense tense, Voice voice) { return {.voice = voice, .mood = Mood::participle, .tense = tense}; }

// What is left to a verb that has no subject: ventum est, eundum esse.
const EndingTable& impersonal_endings() {
  static const EndingTable endings = [] {
    EndingTable made = endings_like_bonus();
    std::erase_if(made, [](const Form& form) {
      return form.slot.gender != Gender::neuter || form.text != "um" || form.slot.grammatical_case == Case::vocative;
    });
    return made;
  }();
  return endings;
}

void add_compared(std::vector<Form>& forms, Slot kind, const std::string& stem) {
  kind.degree = Degree::comparative;
  add_declined(forms, kind, stem + "i", endings_like_minor(), Use::rare);
  kind.degree = Degree::superlative;
  add_declined(forms, kind, stem + "issim", endings_like_bonus(), Use::rare);
}

// Some verbs have a second perfect participle, which an entry leaves out. This gives its stem, or nothing.
std::string other_participle_stem(const Word& verb, const std::string& stem) {
  static const std::multimap<std::string, std::string> known = {
      {"alo", "alt"},        {"alo", "alit"},        {"fruor", "frūct"}, {"fruor", "fruit"},
      {"lavo", "laut"},      {"lavo", "lavāt"},      {"misceo", "mixt"}, {"misceo", "mist"},
      {"nanciscor", "nact"}, {"nanciscor", "nānct"}, {"nitor", "nīx"},   {"nitor", "nīs"},
      {"pando", "pass"},     {"pando", "pāns"},      {"poto", "pōt"},    {"poto", "pōtāt"}};
  if (verb.conjugation == Conjugation::third && verb.stem.ends_with("tend") && !ends_in(verb.stem, "ontend ttend")) {
    return drop_letters(verb.stem, 3) + (ends_in(stem, "ent") ? "ēns" : "ent");
  }
  for (auto [one, end] = known.equal_range(without_macrons(verb.headword())); one != end; ++one) {
    if (skeleton(one->second) != skeleton(stem)) return one->second;
  }
  return "";
}

void add_present_participle(std::vector<Form>& forms, const Word& verb) {
  static const auto tables = per_conjugation([](Conjugation conjugation) {
    const PresentMoods& moods = present_moods_of(conjugation);
    return moods.participle.empty() ? EndingTable()
                                    : present_participle_endings(moods.participle, moods.participle_stem);
  });
  const Slot kind = participle_slot(Tense::present, Voice::active);
  const auto add = [&](const std::string& stem, Conjugation conjugation, Use use) {
    add_declined(forms, kind, stem, tables.at(static_cast<size_t>(conjugation)), use);
  };
  const std::string& name = verb.headword();
  if (verb.conjugation == Conjugation::esse) {
    if (is_one_of(name, "absum praesum")) add(verb.stem + "s", Conjugation::third, Use::dealt);
  } else if (verb.is_impersonal()) {
    if (is_one_of(name, "decet libet licet lubet paenitet pudet")) add(verb.stem, verb.conjugation, Use::rare);
  } else {
    // Potēns has become an adjective.
    const bool is_rare = verb.conjugation == Conjugation::posse || is_one_of(name, "nequeo queo reor soleo");
    add(verb.stem, verb.conjugation, is_rare ? Use::rare : Use::dealt);
  }
  if (is_one_of(name, with_compared_present)) {
    add_compared(forms, kind, verb.stem + std::string(present_moods_of(verb.conjugation).participle_stem));
  }
}

void add_perfect_participle(std::vector<Form>& forms, const Word& verb) {
  const std::string stem = perfect_participle_stem(verb);
  if (stem.empty()) return;
  const Slot kind = participle_slot(Tense::perfect, Voice::passive);
  const std::string& name = verb.headword();
  if (verb.is_impersonal() || (has_only_impersonal_passive(verb) && !is_one_of(name, with_active_perfect_participle))) {
    return add_declined(forms, kind, stem, impersonal_endings(), Use::rare);
  }
  add_declined(forms, kind, stem, endings_like_bonus(),
               has_deponent_perfect(verb) ? Use::deponent : use_without_person(verb));
  if (const std::string other = other_participle_stem(verb, stem); !other.empty()) {
    add_declined(forms, kind, other, endings_like_bonus(), Use::alternative);
  }
  if (is_one_of(name, with_compared_perfect)) add_compared(forms, kind, stem);
}

void add_future_participle(std::vector<Form>& forms, const Word& verb) {
  const std::string stem = future_participle_stem(verb);
  if (stem.empty()) return;
  const Slot kind = participle_slot(Tense::future, Voice::active);
  if (verb.is_impersonal()) return add_declined(forms, kind, stem + "ūr", impersonal_endings(), Use::rare);
  add_declined(forms, kind, stem + "ūr", endings_like_bonus(), Use::dealt);
}

bool has_gerund(const Word& verb) {
  using enum Conjugation;
  if (verb.is_impersonal()) return is_one_of(verb.headword(), "paenitet piget pudet");
  const Conjugation its = verb.conjugation;
  return !verb.parts[first_person].empty() && !present_moods_of(its).participle.empty() && its != posse &&
         its != velle && its != nolle && !is_one_of(verb.headword(), "nequeo queo soleo");
}

// Whether its gerundive can agree with a noun.
bool has_whole_gerundive(const Word& verb) {
  if (verb.is_deponent()) return !is_one_of(verb.headword(), intransitive_deponents);
  return has_personal_passive(verb) || verb.is_impersonal() || is_one_of(verb.headword(), "audeo");
}

void add_gerunds_on(std::vector<Form>& forms, const Word& verb, const std::string& stem, Use use) {
  using enum Case;
  for (const auto& [its_case, ending] :
       {std::pair(genitive, "ī"), std::pair(dative, "ō"), std::pair(accusative, "um"), std::pair(ablative, "ō")}) {
    forms.push_back({{.mood = Mood::gerund, .grammatical_case = its_case}, stem + ending, use});
  }
  add_declined(forms, {.mood = Mood::gerundive}, stem,
               has_whole_gerundive(verb) ? endings_like_bonus() : impersonal_endings(),
               std::max(use, has_personal_passive(verb) ? use_without_person(verb) : Use::rare));
}

}  // namespace

void add_participles(std::vector<Form>& forms, const Word& verb) {
  if (!verb.parts[first_person].empty()) add_present_participle(forms, verb);
  add_future_participle(forms, verb);
  add_perfect_participle(forms, verb);
}

void add_gerund_and_gerundive(std::vector<Form>& forms, const Word& verb) {
  if (!has_gerund(verb)) return;
  std::string stem = verb.stem + std::string(present_moods_of(verb.conjugation).participle_stem);
  stem.back() = 'd';
  add_gerunds_on(forms, verb, stem, verb.is_impersonal() ? Use::rare : Use::dealt);
  if (stem.ends_with("end") && is_one_of(verb.headword(), with_gerund_in_undus)) {
    add_gerunds_on(forms, verb, drop_letters(stem, 3) + "und", Use::alternative);
  }
}

void add_supines(std::vector<Form>& forms, const Word& verb) {
  const std::string stem = perfect_participle_stem(verb);
  const bool has_none = stem.empty() || verb.is_impersonal() || verb.conjugation == Conjugation::fieri ||
                        ends_in(verb.headword(), "morior") || is_one_of(verb.headword(), "soleo");
  if (has_none) return;
  // Books print the supine in -um among the principal parts, but not for a deponent.
  forms.push_back({{.mood = Mood::supine, .grammatical_case = Case::accusative},
                   stem + "um",
                   verb.parts[supine].empty() ? Use::rare : Use::dealt});
  forms.push_back({{.mood = Mood::supine, .grammatical_case = Case::ablative},
                   stem + "ū",
                   is_one_of(verb.headword(), with_common_supine_in_u) ? Use::dealt : Use::rare});
}

}  // namespace ludus::latin
