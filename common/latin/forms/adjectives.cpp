#include "common/latin/forms/adjectives.hpp"

#include "common/latin/forms/case_table.hpp"
#include "common/latin/forms/degrees.hpp"
#include "common/latin/forms/parts_of_speech.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

using enum Case;
using enum Number;

// Masculine, feminine and neuter.
using GenderTables = std::array<CaseTable, gender_tags.size()>;

void set_in_all(GenderTables& tables, Case grammatical_case, Number number, std::string_view endings) {
  for (CaseTable& table : tables) table.set(grammatical_case, number, endings);
}

void mark_rare_in_all(GenderTables& tables, Case grammatical_case, Number number) {
  for (CaseTable& table : tables) table.mark_rare(grammatical_case, number);
}

GenderTables first_and_second(const Word& adjective) {
  const std::string& name = adjective.headword();
  const std::string& stem = adjective.stem;
  if (is_one_of(name, "ambo duo")) {
    return {CaseTable(name, stem, "", "= ōrum ōbus ōs|= ōbus ="), CaseTable(name, stem, "", "ae ārum ābus ās ābus ae"),
            CaseTable(name, stem, "", "= ōrum ōbus = ōbus =")};
  }
  GenderTables tables{CaseTable(name, stem, "= ī ō um ō =", "ī ōrum īs ōs īs ī"),
                      CaseTable(name, stem, "a ae ae am ā a", "ae ārum īs ās īs ae"),
                      CaseTable(adjective.parts[2], stem, "= ī ō = ō =", "a ōrum īs a īs a")};
  if (name.ends_with("us")) tables[0].set(vocative, singular, "e");
  if (name == "meus") tables[0] = CaseTable(name, "m", "= eī eō eum eō ī|=", "eī eōrum eīs eōs eīs eī");
  if (is_one_of(name, "suus tuus vester")) {
    for (const Number number : {singular, plural}) mark_rare_in_all(tables, vocative, number);
  }
  if (!is_one_of(name, "alius alter alteruter neuter nonnullus nullus solus totus ullus unus uter")) return tables;

  set_in_all(tables, genitive, singular, "īus");
  set_in_all(tables, dative, singular, "ī");
  if (name == "alius") {
    tables = {CaseTable(name, "al", "= terīus|īus iī ium iō ie", "iī iōrum iīs iōs iīs iī"),
              CaseTable(name, "al", "ia terīus|īus iī iam iā ia", "iae iārum iīs iās iīs iae"),
              CaseTable(name, "al", "iud terīus|īus iī iud iō iud", "ia iōrum iīs ia iīs ia")};
    mark_rare_in_all(tables, genitive, singular);
  }
  for (const Number number : {singular, plural}) mark_rare_in_all(tables, vocative, number);
  if (is_one_of(name, "neuter unus uter")) {
    for (CaseTable& table : tables) table.mark_rare(plural);
  }
  return tables;
}

GenderTables third_with(const Word& adjective, std::string_view ablative_singular, bool is_i_stem) {
  const std::vector<std::string>& parts = adjective.parts;
  const std::string& neuter = ends_in(parts.back(), "is") ? parts[0] : parts.back();
  const std::string_view plurals = is_i_stem ? "ēs ium ibus ēs|īs ibus ēs" : "ēs um ibus ēs ibus ēs";
  GenderTables tables{
      CaseTable(parts[0], adjective.stem, "= is ī em ī =", plurals),
      CaseTable(parts.size() == 3 ? parts[1] : parts[0], adjective.stem, "= is ī em ī =", plurals),
      CaseTable(neuter, adjective.stem, "= is ī = ī =", is_i_stem ? "ia ium ibus ia ibus ia" : "a um ibus a ibus a")};
  set_in_all(tables, ablative, singular, ablative_singular);
  return tables;
}

GenderTables comparative(const Word& adjective) {
  GenderTables tables = third_with(adjective, "e|ī", false);
  tables[0].set(accusative, plural, "ēs|īs");
  tables[1].set(accusative, plural, "ēs|īs");
  if (!ends_in(adjective.stem, "plur")) return tables;
  // The singular of plūs is a neuter noun.
  set_in_all(tables, genitive, plural, "ium");
  tables[0].drop(singular);
  tables[1].drop(singular);
  tables[2].set(dative, singular, "-");
  tables[2].set(ablative, singular, "e");
  tables[2].mark_rare(singular);
  return tables;
}

// Those with one ending that are no i-stems. Apart from vetera, their neuter plurals are hardly found.
GenderTables consonant_stem(const Word& adjective, std::string_view ablative_singular) {
  GenderTables tables = third_with(adjective, ablative_singular, false);
  for (const Case grammatical_case : {nominative, accusative, vocative}) {
    if (is_one_of(adjective.headword(), "vetus")) break;
    if (ablative_singular.starts_with("ī")) tables[2].set(grammatical_case, plural, "ia|a");
    if (is_one_of(adjective.headword(), "uber")) tables[2].set(grammatical_case, plural, "a");
    tables[2].mark_rare(grammatical_case, plural);
  }
  return tables;
}

GenderTables third_adjective(const Word& adjective) {
  const std::string& name = adjective.headword();
  const bool has_one_ending = ends_in(adjective.parts.back(), "is");
  if (is_comparative(adjective)) return comparative(adjective);
  if (is_one_of(name,
                "caelebs compos deses dives hospes impos impubes iuvenis particeps pauper princeps pubes reses senex "
                "sospes superstes vetus")) {
    return consonant_stem(adjective, "e|ī");
  }
  if (is_one_of(name, "cicur degener immemor inops memor supplex uber vigil")) return consonant_stem(adjective, "ī|e");

  GenderTables tables = third_with(adjective, has_one_ending ? "ī|e" : "ī", true);
  if (name.ends_with("ns")) set_in_all(tables, genitive, plural, "ium|um");
  if (is_one_of(name, "celer volucer")) {
    set_in_all(tables, genitive, plural, "ium|um");
    mark_rare_in_all(tables, genitive, plural);
  }
  return tables;
}

std::vector<Form> forms_in(const GenderTables& tables) {
  std::vector<Form> forms;
  uint8_t gender = 0;
  for (const CaseTable& table : tables) table.append_to(forms, static_cast<Gender>(gender++));
  return forms;
}

}  // namespace

bool is_comparative(const Word& adjective) {
  return adjective.declension == 3 && (ends_in(adjective.stem, "plur") || (adjective.headword().ends_with("or") &&
                                                                           !ends_in(adjective.parts.back(), "is")));
}

const EndingTable& endings_like_bonus() {
  static const EndingTable endings = forms_in(first_and_second({.parts = {"us", "a", "um"}}));
  return endings;
}

const EndingTable& endings_like_minor() {
  static const EndingTable endings = forms_in(comparative({.parts = {"or", "us"}, .stem = "ōr"}));
  return endings;
}

const EndingTable& forms_of_plus() {
  static const EndingTable forms = forms_in(comparative({.parts = {"plūs", "plūris"}, .stem = "plūr"}));
  return forms;
}

EndingTable present_participle_endings(std::string_view its_nominative, std::string_view stem) {
  const Word participle{.parts = {std::string(its_nominative), std::string(stem) + "is"}, .stem = std::string(stem)};
  GenderTables tables = third_with(participle, "e|ī", true);
  set_in_all(tables, genitive, plural, "ium|um");
  return forms_in(tables);
}

std::vector<Form> adjective_forms(const Word& adjective) {
  std::vector<Form> forms =
      forms_in(adjective.declension == 3 ? third_adjective(adjective) : first_and_second(adjective));
  // It keeps or drops its e as a writer likes.
  if (is_one_of(adjective.headword(), "dexter")) {
    Word other = adjective;
    other.stem = adjective.stem == "dextr" ? "dexter" : "dextr";
    other.parts[2] = other.stem + "um";
    std::vector<Form> others = forms_in(first_and_second(other));
    std::erase_if(others, [&other](const Form& form) { return form.text == other.headword(); });
    add_endings(forms, "", others, Use::alternative);
  }
  add_degrees_and_adverbs(forms, adjective);
  if (adjective.numbers == Numbers::plural_only) {
    std::erase_if(forms, [](const Form& form) { return form.slot.number != plural; });
  }
  return forms;
}

}  // namespace ludus::latin
