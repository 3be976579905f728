#include "common/latin/forms/present_system.hpp"
#include "common/latin/forms/verb_moods.hpp"
#include "common/latin/forms/verb_usage.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

struct ImperativeUses {
  Use present;
  Use future = Use::rare;  // outside laws and recipes, few verbs have it
};

Slot imperative_slot(Voice voice, Tense tense, uint8_t person, Number number) {
  return {.voice = voice, .mood = Mood::imperative, .tense = tense, .number = number, .person = person};
}

// Dīc, dūc and fac have lost their e, which early Latin and poets keep. Cōnfice has not.
bool has_short_imperative(const Word& verb) {
  return is_like_facio(verb) || (verb.conjugation == Conjugation::third && ends_in(verb.stem, "dic duc"));
}

// `look` is the voice of the endings, which for the passive of faciō is not that of the forms.
void add_imperatives_in(std::vector<Form>& forms, const Word& verb, Voice voice, Voice look, ImperativeUses uses) {
  const Endings& both = present_moods_of(verb.conjugation).imperative;
  const std::string_view row = look == Voice::active ? both.active : both.passive;
  if (row.empty()) return;
  const std::vector<std::string_view> endings = split(row, ' ');
  const auto add = [&](Tense tense, uint8_t person, Number number, std::string_view ending) {
    SlotFiller(forms, imperative_slot(voice, tense, person, number),
               tense == Tense::present ? uses.present : uses.future)
        .add_each(stem_before(verb, ending), ending);
  };
  add(Tense::present, 2, Number::singular, voice == Voice::active && has_short_imperative(verb) ? "|e" : endings[0]);
  add(Tense::present, 2, Number::plural, endings[1]);
  if (voice != look) return;
  add(Tense::future, 2, Number::singular, endings[2]);
  add(Tense::future, 3, Number::singular, endings[2]);
  if (voice == Voice::active) add(Tense::future, 2, Number::plural, endings[3]);
  uses.future = Use::rare;
  add(Tense::future, 3, Number::plural, endings.back());
}

ImperativeUses uses_of_active_imperatives(const Word& verb) {
  const std::string& name = verb.headword();
  if (is_one_of(name, "sum")) return {Use::dealt, Use::dealt};
  if (is_one_of(name, "scio")) return {Use::rare, Use::dealt};
  // Nobody is told to owe or to happen, and writers differ on the compounds of dīcō and faciō.
  const bool is_doubtful =
      verb.conjugation == Conjugation::fieri || (verb.conjugation == Conjugation::esse && !is_one_of(name, "adsum")) ||
      (has_short_imperative(verb) && !ends_in(name, "duco") && !is_one_of(name, "dico facio")) ||
      is_one_of(name, "accido careo consto contingo cupio debeo egeo evenio furo nescio pateo pertineo");
  return {is_doubtful ? Use::rare : Use::dealt};
}

void add_memento(std::vector<Form>& forms) {
  const auto add = [&forms](uint8_t person, Number number, const char* text, Use use) {
    forms.push_back({imperative_slot(Voice::active, Tense::future, person, number), text, use});
  };
  add(2, Number::singular, "mementō", Use::dealt);
  add(3, Number::singular, "mementō", Use::rare);
  add(2, Number::plural, "mementōte", Use::dealt);
}

}  // namespace

void add_imperatives(std::vector<Form>& forms, const Word& verb) {
  if (verb.parts[first_person].empty()) {
    if (is_one_of(verb.headword(), "memini")) add_memento(forms);
    return;
  }
  if (verb.is_impersonal() || is_one_of(verb.headword(), "nequeo queo soleo")) return;
  if (verb.is_deponent()) return add_imperatives_in(forms, verb, Voice::passive, Voice::passive, {Use::deponent});
  add_imperatives_in(forms, verb, Voice::active, Voice::active, uses_of_active_imperatives(verb));
  if (!has_personal_passive(verb)) return;
  if (is_like_facio(verb)) return add_imperatives_in(forms, fio_for(verb), Voice::passive, Voice::active, {Use::rare});
  add_imperatives_in(forms, verb, Voice::passive, Voice::passive, {Use::rare});
}

}  // namespace ludus::latin
