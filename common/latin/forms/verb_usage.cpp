#include "common/latin/forms/verb_usage.hpp"

#include "common/latin/forms/present_system.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// Their objects are things, so their passives are rare in the first and second persons alone.
constexpr std::string_view verbs_done_to_things =
    "addo adicio aedifico aperio cano canto circumdo cogito committo comparo compono concedo concipio condo constituo "
    "consumo debeo decerno do efficio effundo exigo expono facio fingo fundo gero impono incipio indico instituo "
    "mando misceo narro nuntio opto pario perdo perficio permitto postulo praebeo profero promitto propono repeto "
    "scribo spargo spero statuo struo sumo suscipio tribuo vendo";

bool takes_passive_endings(const Word& verb) {
  return !verb.parts[first_person].empty() && !verb.is_deponent() && !verb.is_impersonal() &&
         !has_deponent_perfect(verb) && !present_system_of(verb.conjugation).front().endings.passive.empty();
}

}  // namespace

bool has_personal_passive(const Word& verb) { return verb.passive != Passive::none && takes_passive_endings(verb); }

bool has_only_impersonal_passive(const Word& verb) {
  return verb.passive == Passive::none && takes_passive_endings(verb);
}

bool has_deponent_perfect(const Word& verb) { return verb.parts[perfect].ends_with(" sum"); }

bool is_like_facio(const Word& verb) { return verb.conjugation == Conjugation::third_io && verb.stem.ends_with("fac"); }

Word fio_for(const Word& verb) { return {.stem = drop_letters(verb.stem, 2), .conjugation = Conjugation::fieri}; }

Use use_without_person(const Word& verb) {
  const bool is_common = verb.passive == Passive::usual ||
                         (verb.passive != Passive::none && is_one_of(verb.headword(), verbs_done_to_things));
  return is_common ? Use::dealt : Use::rare;
}

std::string perfect_participle_stem(const Word& verb) {
  if (has_deponent_perfect(verb)) return drop_letters(verb.parts[perfect], letter_count("us sum"));
  if (verb.parts[supine].ends_with("um")) return drop_letters(verb.parts[supine], 2);
  return verb.parts[first_person].empty() && is_one_of(verb.headword(), "coepi") ? "coept" : "";
}

std::string future_participle_stem(const Word& verb) {
  const std::string& name = verb.headword();
  if (verb.parts[supine].ends_with("ūrus")) return drop_letters(verb.parts[supine], 4);
  if (verb.conjugation == Conjugation::esse)
    return ends_in(verb.parts[perfect], "fui") ? stem_before(verb, "f") + "fut" : "";
  if (verb.parts[first_person].empty() && is_one_of(name, "odi")) return "ōs";
  if (verb.conjugation == Conjugation::fieri || is_one_of(name, "soleo")) return "";
  // These make it from the present stem.
  if (verb.conjugation == Conjugation::first) {
    if (is_one_of(name, "iuvo lavo praesto seco sono")) return verb.stem + "āt";
  } else if (ends_in(name, "orior nascor") || is_one_of(name, "fruor luo pario ruo")) {
    return verb.stem + (is_one_of(name, "adorior") ? "t" : "it");
  }
  return perfect_participle_stem(verb);
}

}  // namespace ludus::latin
