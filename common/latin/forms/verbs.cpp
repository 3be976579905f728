#include <algorithm>
#include <utility>

#include "common/latin/forms/parts_of_speech.hpp"
#include "common/latin/forms/present_system.hpp"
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

// A row is one of the five tenses of a system; a column is a person and number.
Slot slot_at(size_t row, size_t column, Voice voice, bool is_perfect) {
  const auto [tense, mood] = tenses_and_moods.at(row);
  return {.voice = voice,
          .mood = mood,
          .tense = static_cast<Tense>(static_cast<int>(tense) + (is_perfect ? 3 : 0)),
          .number = column < 3 ? Number::singular : Number::plural,
          .person = static_cast<uint8_t>(column % 3 + 1)};
}

// Adds spellings to one slot. The first has the given use, and the rest are alternatives.
class SlotFiller {
 public:
  SlotFiller(std::vector<Form>& forms, Slot slot, Use use)
      : forms_(forms), slot_(slot), use_(use), first_(std::ssize(forms)) {}

  void add(std::string text) {
    if (std::ranges::find(forms_.begin() + first_, forms_.end(), text, &Form::text) != forms_.end()) return;
    forms_.push_back({slot_, std::move(text), std::exchange(use_, Use::alternative)});
  }

 private:
  std::vector<Form>& forms_;
  Slot slot_;
  Use use_;
  std::ptrdiff_t first_;
};

// The prefix of a compound of sum changes with the letter after it: prōsum but prōdes, absum but āforem.
std::string stem_before(const Word& verb, std::string_view rest) {
  if (verb.conjugation != Conjugation::esse || rest.starts_with('s')) return verb.stem;
  const bool is_before_f = rest.starts_with('f') && ends_in(verb.parts[perfect], "fui");
  return is_before_f ? drop_letters(verb.parts[perfect], 3) : drop_letters(verb.parts[infinitive], 4);
}

// `look` is the voice of the endings, which for the passive of faciō is not that of the forms.
void add_present_system(std::vector<Form>& forms, const Word& verb, Voice voice, Voice look, Use use) {
  const PresentSystem& system = present_system_of(verb.conjugation);
  for (size_t row = 0; row < system.size(); ++row) {
    const auto& [signs, endings] = system.at(row);
    const std::vector<std::string_view> columns = split(look == Voice::active ? endings.active : endings.passive, ' ');
    for (size_t column = 0; column < persons_in_a_row; ++column) {
      SlotFiller filler(forms, slot_at(row, column, voice, false), use);
      for (const std::string_view sign : split(signs, '|')) {
        for (const std::string_view ending : split(columns.at(column), '|')) {
          std::string rest = std::string(sign).append(ending);
          std::ranges::replace(rest, '_', ' ');
          const std::string text = stem_before(verb, rest) + rest;
          filler.add(text);
          if (look == Voice::passive && text.ends_with("ris")) filler.add(drop_letters(text, 2) + "e");
        }
      }
    }
  }
}

// Whether the v of this perfect stem is a tense sign, which can drop out: amāstī, but not lāvistī or mōvistī.
bool can_contract(const Word& verb, const std::string& stem) {
  if (stem.ends_with("āv")) return skeleton(stem) == skeleton(verb.stem) + "au";
  if (skeleton(stem) == skeleton(verb.stem)) return false;
  return stem.ends_with("ēv") || stem.ends_with("īv") || stem.ends_with("nōv");
}

void add_perfect_spellings(SlotFiller& filler, const Word& verb, const std::string& stem, std::string_view ending) {
  const bool is_before_s = ending.starts_with("is");
  const std::string rest(ending.substr(first_letters(ending, 1).size()));
  if (stem.ends_with('i') && is_before_s) {
    const std::string merged = drop_letters(stem, 1) + "ī" + rest;
    if (verb.conjugation == Conjugation::ire) filler.add(merged);
    filler.add(stem + std::string(ending));
    return filler.add(merged);
  }
  filler.add(stem + std::string(ending));
  if (!can_contract(verb, stem)) return;
  if (stem.ends_with("īv")) return add_perfect_spellings(filler, verb, drop_letters(stem, 2) + "i", ending);
  if (is_before_s || (rest.starts_with('r') && ending != "ēre")) filler.add(drop_letters(stem, 1) + rest);
}

void add_active_perfects(std::vector<Form>& forms, const Word& verb) {
  std::vector<std::string> stems{drop_letters(verb.parts[perfect], verb.is_impersonal() ? 2 : 1)};
  if (!verb.other_perfect.empty()) stems.push_back(drop_letters(verb.other_perfect, verb.is_impersonal() ? 2 : 1));
  const bool has_short_perfect = verb.conjugation == Conjugation::fourth && stems.front() == verb.stem + "i";
  if (verb.conjugation == Conjugation::ire || has_short_perfect) stems.push_back(verb.stem + "īv");
  for (size_t row = 0; row < perfect_endings.size(); ++row) {
    const std::vector<std::string_view> columns = split(perfect_endings.at(row), ' ');
    for (size_t column = 0; column < persons_in_a_row; ++column) {
      SlotFiller filler(forms, slot_at(row, column, Voice::active, true), Use::dealt);
      for (const std::string& stem : stems) {
        for (const std::string_view ending : split(columns[column], '|'))
          add_perfect_spellings(filler, verb, stem, ending);
      }
    }
  }
}

// The participle in each gender, with the present system of sum.
void add_passive_perfects(std::vector<Form>& forms, const std::string& participle_stem, Use use) {
  const PresentSystem& to_be = present_system_of(Conjugation::esse);
  for (size_t row = 0; row < to_be.size(); ++row) {
    const std::string_view sign = split(to_be.at(row).sign, '|').front();
    const std::vector<std::string_view> columns = split(to_be.at(row).endings.active, ' ');
    for (size_t column = 0; column < persons_in_a_row; ++column) {
      SlotFiller filler(forms, slot_at(row, column, Voice::passive, true), use);
      for (const std::string_view ending : split(column < 3 ? "us a um" : "ī ae a", ' ')) {
        filler.add(std::string(participle_stem).append(ending).append(" ").append(sign).append(columns[column]));
      }
    }
  }
}

void add_passives(std::vector<Form>& forms, const Word& verb) {
  const Use use = verb.passive == Passive::usual ? Use::dealt : Use::rare;
  if (verb.conjugation == Conjugation::third_io && verb.stem.ends_with("fac")) {
    const Word becoming{.stem = drop_letters(verb.stem, 2), .conjugation = Conjugation::fieri};
    add_present_system(forms, becoming, Voice::passive, Voice::active, use == Use::dealt ? Use::deponent : use);
  } else {
    add_present_system(forms, verb, Voice::passive, Voice::passive, use);
  }
  if (verb.parts[supine].ends_with("um")) add_passive_perfects(forms, drop_letters(verb.parts[supine], 2), use);
  for (Form& form : forms) {
    if (form.text == "dor" || form.text == "der") form.use = Use::rare;
  }
}

bool has_passive(const Word& verb) {
  if (verb.passive == Passive::none || verb.is_deponent() || verb.is_impersonal()) return false;
  return !verb.parts[first_person].empty() && !verb.parts[perfect].ends_with(" sum") &&
         !present_system_of(verb.conjugation).front().endings.passive.empty();
}

}  // namespace

std::vector<Form> verb_forms(const Word& verb) {
  std::vector<Form> forms;
  if (verb.is_deponent()) {
    add_present_system(forms, verb, Voice::passive, Voice::passive, Use::deponent);
  } else if (!verb.parts[first_person].empty()) {
    add_present_system(forms, verb, Voice::active, Voice::active, Use::dealt);
  }
  const std::string& perfect_part = verb.parts[perfect];
  if (perfect_part.ends_with(" sum")) {
    add_passive_perfects(forms, drop_letters(perfect_part, letter_count("us sum")), Use::deponent);
  } else if (!perfect_part.empty()) {
    add_active_perfects(forms, verb);
  }
  if (has_passive(verb)) add_passives(forms, verb);
  if (verb.is_impersonal()) {
    std::erase_if(forms, [](const Form& form) {
      const bool is_neuter = form.slot.voice == Voice::active || form.text.find("um ") != std::string::npos;
      return form.slot.person != 3 || form.slot.number == Number::plural || !is_neuter;
    });
  }
  return forms;
}

}  // namespace ludus::latin
