#include <algorithm>
#include <utility>

#include "common/latin/forms/parts_of_speech.hpp"
#include "common/latin/forms/present_system.hpp"
#include "common/latin/forms/verb_moods.hpp"
#include "common/latin/forms/verb_usage.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

// The tenses of the present system. Those of the perfect system are each three tenses later.
constexpr auto tenses_and_moods = std::to_array<std::pair<Tense, Mood>>({{Tense::present, Mood::indicative},
                                                                         {Tense::imperfect, Mood::indicative},
                                                                         {Tense::future, Mood::indicative},
                                                                         {Tense::present, Mood::subjunctive},
                                                                         {Tense::imperfect, Mood::subjunctive}});

constexpr auto perfect_endings = std::to_array<std::string_view>({
    "ī istī it imus istis ērunt|ēre",
    "eram erās erat erāmus erātis erant",
    "erō eris erit erimus eritis erint",
    "erim erīs|eris erit erīmus|erimus erītis|eritis erint",
    "issem issēs isset issēmus issētis issent",
});

constexpr size_t persons_in_a_row = 6;

Tense perfect_for(Tense tense) { return static_cast<Tense>(static_cast<int>(tense) + 3); }

// A row is one of the five tenses of a system; a column is a person and number.
Slot slot_at(size_t row, size_t column, Voice voice, bool is_perfect) {
  const auto [tense, mood] = tenses_and_moods.at(row);
  return {.voice = voice,
          .mood = mood,
          .tense = is_perfect ? perfect_for(tense) : tense,
          .number = column < 3 ? Number::singular : Number::plural,
          .person = static_cast<uint8_t>(column % 3 + 1)};
}

EndingTable work_out_present_system(Conjugation conjugation, Voice voice) {
  EndingTable table;
  const PresentSystem& system = present_system_of(conjugation);
  for (size_t row = 0; row < system.size(); ++row) {
    const auto& [signs, endings] = system.at(row);
    const std::vector<std::string_view> columns = split(voice == Voice::active ? endings.active : endings.passive, ' ');
    if (columns.size() != persons_in_a_row) continue;
    for (size_t column = 0; column < persons_in_a_row; ++column) {
      SlotFiller filler(table, slot_at(row, column, voice, false), Use::dealt);
      for (const std::string_view sign : split(signs, '|')) {
        for (const std::string_view ending : split(columns[column], '|')) {
          filler.add(sign, ending);
          if (voice == Voice::passive && ending.ends_with("ris")) filler.add(sign, drop_letters(ending, 2) + "e");
        }
      }
    }
  }
  for (Form& form : table) std::ranges::replace(form.text, '_', ' ');
  return table;
}

const EndingTable& present_system_endings(Conjugation conjugation, Voice voice) {
  static const auto tables = per_conjugation([](Conjugation one) {
    return std::array{work_out_present_system(one, Voice::active), work_out_present_system(one, Voice::passive)};
  });
  return tables.at(static_cast<size_t>(conjugation)).at(static_cast<size_t>(voice));
}

const EndingTable& active_perfect_endings() {
  static const EndingTable table = [] {
    EndingTable made;
    for (size_t row = 0; row < perfect_endings.size(); ++row) {
      size_t column = 0;
      for (const std::string_view endings : split(perfect_endings.at(row), ' ')) {
        SlotFiller(made, slot_at(row, column++, Voice::active, true), Use::dealt).add_each("", endings);
      }
    }
    return made;
  }();
  return table;
}

// The participle in each gender, with the present system of sum.
const EndingTable& passive_perfect_endings() {
  static const EndingTable table = [] {
    EndingTable made;
    for (const Form& to_be : present_system_endings(Conjugation::esse, Voice::active)) {
      if (to_be.use == Use::alternative) continue;
      Slot slot = to_be.slot;
      slot.voice = Voice::passive;
      slot.tense = perfect_for(slot.tense.value_or(Tense::present));
      SlotFiller filler(made, slot, Use::dealt);
      for (const std::string_view ending : split(slot.number == Number::singular ? "us a um" : "ī ae a", ' ')) {
        filler.add(ending, " " + to_be.text);
      }
    }
    return made;
  }();
  return table;
}

void add_present_system(std::vector<Form>& forms, const Word& verb, Voice voice, Use use) {
  const EndingTable& endings = present_system_endings(verb.conjugation, voice);
  if (verb.conjugation != Conjugation::esse) return add_endings(forms, verb.stem, endings, use);
  for (const Form& ending : endings) add_endings(forms, stem_before(verb, ending.text), {&ending, 1}, use);
}

void add_passives(std::vector<Form>& forms, const Word& verb) {
  const Use use = verb.passive == Passive::usual ? Use::dealt : Use::rare;
  const size_t first = forms.size();
  if (is_like_facio(verb)) {
    add_present_system(forms, fio_for(verb), Voice::active, std::max(use, Use::deponent));
  } else {
    add_present_system(forms, verb, Voice::passive, use);
  }
  for (Form& form : std::span(forms).subspan(first)) {
    form.slot.voice = Voice::passive;
    if (verb.conjugation == Conjugation::dare && (form.text == "dor" || form.text == "der")) form.use = Use::rare;
  }
  if (const std::string stem = perfect_participle_stem(verb); !stem.empty()) {
    add_endings(forms, stem, passive_perfect_endings(), use);
  }
}

// Leaves the third person singular, with a neuter participle.
void keep_impersonal(std::vector<Form>& forms) {
  std::erase_if(forms, [](const Form& form) {
    const bool is_neuter = form.text.find(' ') == std::string::npos || form.text.find("um ") != std::string::npos;
    return form.slot.person != 3 || form.slot.number == Number::plural || !is_neuter;
  });
}

void add_impersonal_passives(std::vector<Form>& forms, const Word& verb) {
  std::vector<Form> passives;
  add_passives(passives, verb);
  keep_impersonal(passives);
  for (Form& form : passives) {
    form.use = Use::rare;
    forms.push_back(std::move(form));
  }
}

void add_conjugated(std::vector<Form>& forms, const Word& verb) {
  const bool has_present = !verb.parts[first_person].empty();
  if (verb.is_deponent()) {
    add_present_system(forms, verb, Voice::passive, Use::deponent);
  } else if (has_present) {
    add_present_system(forms, verb, Voice::active, Use::dealt);
  }
  if (has_deponent_perfect(verb)) {
    add_endings(forms, perfect_participle_stem(verb), passive_perfect_endings(), Use::deponent);
  }
  add_active_perfects(forms, verb, active_perfect_endings());
  if (verb.is_impersonal()) {
    keep_impersonal(forms);
  } else if (has_personal_passive(verb)) {
    add_passives(forms, verb);
  } else if (has_only_impersonal_passive(verb)) {
    add_impersonal_passives(forms, verb);
  } else if (const std::string stem = perfect_participle_stem(verb); !has_present && !stem.empty()) {
    // Coeptus sum stands with a passive infinitive.
    add_endings(forms, stem, passive_perfect_endings(), Use::rare);
  }
}

}  // namespace

std::vector<Form> verb_forms(const Word& verb) {
  constexpr size_t usual_most = 450;
  std::vector<Form> forms;
  forms.reserve(usual_most);
  add_conjugated(forms, verb);
  add_imperatives(forms, verb);
  add_infinitives(forms, verb);
  add_participles(forms, verb);
  add_gerund_and_gerundive(forms, verb);
  add_supines(forms, verb);
  return forms;
}

}  // namespace ludus::latin
