#include <algorithm>
#include <optional>
#include <utility>

#include "common/latin/forms/case_table.hpp"
#include "common/latin/forms/greek_nouns.hpp"
#include "common/latin/forms/parts_of_speech.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

using enum Case;
using enum Number;

bool is_neuter(const Word& noun) { return noun.genders.front() == Gender::neuter; }

std::optional<CaseTable> irregular_noun(const Word& noun) {
  const std::string name = skeleton(noun.headword());
  const auto table = [](std::string_view singulars, std::string_view plurals) {
    return CaseTable("", "", singulars, plurals);
  };
  if (name == "deus") {
    return table("deus deī deō deum deō deus", "dī|diī|deī deōrum|deum dīs|diīs|deīs deōs dīs|diīs|deīs dī|diī|deī");
  }
  if (name == "domus") {
    return table("domus domūs|domī domuī|domō domum domō|domū domus",
                 "domūs domuum|domōrum domibus domōs|domūs domibus domūs");
  }
  if (name == "bos")
    return table("bōs bovis bovī bovem bove bōs", "bovēs boum|bovum bōbus|būbus bovēs bōbus|būbus bovēs");
  if (name == "iugerum") {
    return table("iūgerum iūgerī iūgerō iūgerum iūgerō iūgerum", "iūgera iūgerum iūgeribus iūgera iūgeribus iūgera");
  }
  if (name == "uas" && is_neuter(noun)) {
    return table("vās vāsis vāsī vās vāse vās", "vāsa vāsōrum vāsīs vāsa vāsīs vāsa");
  }
  if (name != "uis") return std::nullopt;
  CaseTable force = table("vīs vīs vī vim vī vīs", "vīrēs vīrium vīribus vīrēs|vīrīs vīribus vīrēs");
  force.mark_rare(genitive, singular);
  force.mark_rare(dative, singular);
  return force;
}

void set_dative_and_ablative_plural(CaseTable& table, std::string_view endings) {
  table.set(dative, plural, endings);
  table.set(ablative, plural, endings);
}

CaseTable first_declension(const Word& noun) {
  CaseTable table(noun.headword(), noun.stem, "a ae ae am ā a", "ae ārum īs ās īs ae");
  // These need an ending that tells them from their masculine twins.
  if (is_one_of(noun.headword(), "dea filia")) set_dative_and_ablative_plural(table, "ābus|īs");
  if (is_one_of(noun.headword(), "anima equa liberta mula")) set_dative_and_ablative_plural(table, "īs|ābus");
  return table;
}

CaseTable second_declension(const Word& noun) {
  const std::string& name = noun.headword();
  CaseTable table = is_neuter(noun) ? CaseTable(name, noun.stem, "= ī ō = ō =", "a ōrum īs a īs a")
                                    : CaseTable(name, noun.stem, "= ī ō um ō =", "ī ōrum īs ōs īs ī");
  if (name.ends_with("us")) is_neuter(noun) ? table.drop(plural) : table.set(vocative, singular, "e");
  if (is_one_of(name, "divus faber inferi liberi nummus superi talentum") || name.ends_with("vir")) {
    table.set(genitive, plural, "ōrum|um");
  }
  if (!noun.stem.ends_with('i') || noun.numbers == Numbers::plural_only) return table;

  // The i of -ius and -ium can merge with the ending. Books differ on the vocative of common nouns, so both count.
  const std::string short_stem = drop_letters(noun.stem, 1);
  if (is_neuter(noun)) return {name, short_stem, "= iī|ī iō = iō =", "ia iōrum iīs ia iīs ia"};
  CaseTable merged(name, short_stem, "= iī|ī iō ium iō ī", "iī iōrum iīs iōs iīs iī");
  if (!noun.is_name && !is_one_of(name, "filius genius")) {
    merged.set(vocative, singular, "ie|ī");
    merged.mark_rare(vocative, singular);
  }
  if (is_one_of(name, "denarius modius sestertius socius")) merged.set(genitive, plural, "iōrum|ium");
  return merged;
}

// Mare, animal and exemplar.
bool is_neuter_i_stem(const Word& noun) {
  if (noun.numbers == Numbers::plural_only) return noun.headword().ends_with("ia");
  return noun.headword().ends_with('e') ||
         (ends_in(noun.headword(), "al ar") && !is_one_of(noun.headword(), "baccar far hepar iubar nectar sal"));
}

bool ends_in_two_consonants(std::string_view stem) {
  const std::string letters = without_macrons(stem);
  return letters.size() > 2 && !is_vowel(letters.back()) && !is_vowel(letters[letters.size() - 2]);
}

// The endings of the genitive plural, which is where i-stems show.
std::string_view third_genitive_plural(const Word& noun) {
  const std::string& name = noun.headword();
  if (noun.numbers == Numbers::plural_only) return noun.parts[1].ends_with("ium") ? "ium" : "um";
  if (is_one_of(name, "canis iuvenis lynx phalanx sphinx strues")) return "um";
  if (is_one_of(name, "fornax lar laus palus parens ren sedes vates volucris") ||
      (ends_in(name, "tas") && ends_in(noun.stem, "tat"))) {
    return "um|ium";
  }
  if (is_one_of(name, "apis caedes clades cor dos fraus mas mensis mus panis") || ends_in(name, "ns")) {
    return letter_count(name) > 5 || !ends_in(name, "ns") ? "ium|um" : "ium";
  }
  if (is_one_of(
          name,
          "arpinas caro faux glis linter lis nix nostras optimas plebs quiris samnis scrobs strix trabs uter venter") ||
      ends_in(name, "mber ctober"))
    return "ium";
  const bool is_parisyllabic = ends_in(name, "is es") && skeleton(drop_letters(name, 2)) == skeleton(noun.stem);
  return is_parisyllabic || (ends_in(name, "s x") && ends_in_two_consonants(noun.stem)) ? "ium" : "um";
}

// A few i-stems keep their i in the singular too.
void set_singular_i_endings(CaseTable& table, std::string_view name) {
  const auto set = [&table](std::string_view accusative_endings, std::string_view ablative_endings) {
    table.set(accusative, singular, accusative_endings);
    table.set(ablative, singular, ablative_endings);
  };
  if (is_one_of(name, "amussis basis buris neapolis ravis sitis tiberis tussis")) set("im", "ī");
  // These are adjectives at heart.
  if ((ends_in(name, "alis aris ember ctober") && !is_one_of(name, "paris phalaris")) ||
      is_one_of(name, "affinis aprilis bipennis gentilis quintilis sextilis")) {
    set("em", "ī|e");
  }
  if (is_one_of(name, "febris pelvis puppis restis securis turris")) set("im|em", "ī|e");
  if (is_one_of(name, "clavis messis navis sementis strigilis tigris")) set("em|im", "e|ī");
  if (is_one_of(
          name,
          "aedilis amnis anguis avis axis civis classis collis finis fustis ignis imber orbis ovis triremis unguis")) {
    set("em", "e|ī");
  }
  if (is_one_of(name, "fames")) set("em", "ē|e");
}

CaseTable third_declension(const Word& noun) {
  const std::string& name = noun.headword();
  if (is_neuter(noun) && is_neuter_i_stem(noun)) {
    CaseTable table(name, noun.stem, "= is ī = ī =", "ia ium ibus ia ibus ia");
    if (is_one_of(name, "mare")) table.set(ablative, singular, "ī|e");
    if (is_one_of(name, "caere praeneste rete")) table.set(ablative, singular, "e|ī");
    return table;
  }
  CaseTable table = is_neuter(noun) ? CaseTable(name, noun.stem, "= is ī = e =", "a um ibus a ibus a")
                                    : CaseTable(name, noun.stem, "= is ī em e =", "ēs um ibus ēs ibus ēs");
  const std::string_view genitive_plural = third_genitive_plural(noun);
  table.set(genitive, plural, genitive_plural);
  if (!is_neuter(noun) && genitive_plural.starts_with("ium")) table.set(accusative, plural, "ēs|īs");
  set_singular_i_endings(table, name);
  if (is_one_of(name, "rus")) table.set(ablative, singular, "e|ī");
  add_greek_endings(table, noun);
  if (is_one_of(name, "arbor color honor labor lepor odor")) {
    for (const Case same : {nominative, vocative}) table.add(same, singular, drop_letters(name, 2) + "ōs");
  }
  // These are used in a few cases only.
  if (is_one_of(name, "daps fors frux ops prex vicis")) table.mark_rare(singular);
  if (is_one_of(name, "fors lac vicis")) table.mark_rare(plural);
  if (is_one_of(name, "sus")) set_dative_and_ablative_plural(table, "ibus|bus");
  if (is_one_of(name, "aes cor cos faex far fax fel lac lux mel nex pax pix ros rus sal sol tus ver") ||
      noun.stem == "ōr") {
    table.mark_rare(genitive, plural);
  }
  return table;
}

CaseTable fourth_declension(const Word& noun) {
  const std::string& name = noun.headword();
  CaseTable table = is_neuter(noun) ? CaseTable(name, noun.stem, "ū ūs|ū ū|uī ū ū ū", "ua uum ibus ua ibus ua")
                                    : CaseTable(name, noun.stem, "us ūs uī um ū us", "ūs uum ibus ūs ibus ūs");
  if (is_one_of(name, "acus arcus artus lacus quercus specus tribus"))
    set_dative_and_ablative_plural(table, "ubus|ibus");
  if (is_one_of(name, "senatus")) table.set(genitive, singular, "ūs|ī");
  if (is_one_of(name, "genu partus portus veru")) set_dative_and_ablative_plural(table, "ibus|ubus");
  return table;
}

CaseTable fifth_declension(const Word& noun) {
  CaseTable table(noun.headword(), noun.stem, noun.stem.ends_with('i') ? "ēs ēī ēī em ē ēs" : "ēs eī eī em ē ēs",
                  "ēs ērum ēbus ēs ēbus ēs");
  if (!is_one_of(noun.headword(), "dies res")) table.mark_rare(plural);
  return table;
}

CaseTable table_of(const Word& noun) {
  if (const auto irregular = irregular_noun(noun)) return *irregular;
  if (const auto greek = greek_declension(noun)) return *greek;
  constexpr auto declensions =
      std::to_array({first_declension, second_declension, third_declension, fourth_declension, fifth_declension});
  return declensions.at(static_cast<size_t>(noun.declension - 1))(noun);
}

std::vector<std::string> locatives_of(const Word& noun, std::span<const Form> forms) {
  const std::string& name = noun.headword();
  const bool is_plural = noun.numbers == Numbers::plural_only;
  if (is_one_of(name, "domus")) return {"domī", "domuī"};
  if (!is_plural && noun.declension == 1) return {noun.stem + "ae"};
  if (!is_plural && noun.declension == 2) return {noun.stem + "ī"};
  if (!is_plural && noun.declension == 3) {
    return ends_in(name, "polis") ? std::vector{noun.stem + "ī"} : std::vector{noun.stem + "ī", noun.stem + "e"};
  }
  const auto same = std::ranges::find(forms, ablative, [](const Form& form) { return form.slot.grammatical_case; });
  return {same->text};
}

void append_locatives(std::vector<Form>& forms, const Word& noun) {
  const Slot slot{.number = noun.numbers == Numbers::plural_only ? plural : singular,
                  .gender = noun.genders.front(),
                  .grammatical_case = locative};
  Use use = Use::dealt;
  for (std::string& text : locatives_of(noun, forms))
    forms.push_back({slot, std::move(text), std::exchange(use, Use::alternative)});
}

// The members give both numbers, and the entry says which of them the whole has.
std::vector<Form> in_its_numbers(std::vector<Form> forms, const Word& noun) {
  const auto is_plural = [](const Form& form) { return form.slot.number == plural; };
  if (noun.numbers == Numbers::singular_only) std::erase_if(forms, is_plural);
  for (Form& form : forms) {
    if (noun.numbers == Numbers::rare_plural && is_plural(form)) form.use = std::max(form.use, Use::rare);
  }
  return forms;
}

}  // namespace

std::vector<Form> noun_forms(const Word& noun) {
  if (!noun.members.empty()) return in_its_numbers(two_word_forms(noun), noun);
  CaseTable table = table_of(noun);
  if (noun.numbers == Numbers::plural_only) table.drop(singular);
  if (noun.numbers == Numbers::singular_only) table.drop(plural);
  if (noun.numbers == Numbers::rare_plural || (noun.is_name && noun.numbers == Numbers::both)) table.mark_rare(plural);

  // These are masculine in the singular and often neuter in the plural, which the entry on a hint would not explain.
  const bool has_neuter_plural = is_one_of(noun.headword(), "iocus locus");
  if (has_neuter_plural) table.mark_rare(plural);

  std::vector<Form> forms;
  for (const Gender gender : noun.genders) {
    CaseTable of_gender = table;
    // Pupils learn the first gender, and the second may hold only in the singular, or of one sense.
    if (gender != noun.genders.front()) {
      of_gender.mark_rare(singular);
      of_gender.mark_rare(plural);
    }
    of_gender.append_to(forms, gender);
  }
  if (has_neuter_plural) {
    CaseTable neuter("", noun.stem, "", "a ōrum īs a īs a");
    neuter.mark_rare(plural);
    neuter.append_to(forms, Gender::neuter);
  }
  if (noun.is_place || is_one_of(noun.headword(), "domus humus rus")) append_locatives(forms, noun);
  return forms;
}

}  // namespace ludus::latin
