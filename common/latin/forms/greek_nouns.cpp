#include "common/latin/forms/greek_nouns.hpp"

#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

using enum Case;
using enum Number;

std::optional<CaseTable> greek_first_declension(const Word& noun) {
  const std::string& name = noun.headword();
  const auto table = [&](std::string_view singulars) {
    return CaseTable(name, noun.stem, singulars, "ae ārum īs ās īs ae");
  };
  if (name.ends_with("ās")) return table("= ae ae ān|am ā ā|a");
  if (name.ends_with("ēs")) return table("= ae ae ēn|am|em ē|ā ē|ā|a");
  if (!name.ends_with("ē")) return std::nullopt;
  return table(noun.parts[1].ends_with("ae") ? "=|a ae|ēs ae ēn|am ē|ā =|a" : "=|a ēs|ae ae ēn|am ē|ā =|a");
}

std::optional<CaseTable> greek_second_declension(const Word& noun) {
  const std::string& name = noun.headword();
  if (name.ends_with("os")) return CaseTable(name, noun.stem, "=|us ī ō on|um ō e", "ī ōrum īs ōs īs ī");
  if (name.ends_with("on")) return CaseTable(name, noun.stem, "=|um ī ō =|um ō =|um", "a ōrum īs a īs a");
  if (!noun.is_name || !name.ends_with("eus")) return std::nullopt;
  return CaseTable(name, noun.stem, "= ī|os ō|ī um|a ō u", "ī ōrum īs ōs īs ī");
}

// Whether the noun may have the accusatives -a and -as. Among names, the shape of the stem tells.
bool has_greek_accusative(const Word& noun) {
  const std::string& name = noun.headword();
  if (is_one_of(name, "aegis aer aether crater cyclops gigas heros lampas lynx phalanx sphinx tyrannis")) return true;
  const bool has_greek_stem = (ends_in(name, "is as ys") && ends_in(noun.stem, "id ad yd ant")) ||
                              ends_in(name, "on an in") || ends_in(noun.stem, "o") ||
                              is_one_of(name, "agenor antenor castor hector nestor styx");
  return noun.is_name && has_greek_stem;
}

}  // namespace

std::optional<CaseTable> greek_declension(const Word& noun) {
  if (noun.declension == 1) return greek_first_declension(noun);
  if (noun.declension == 2) return greek_second_declension(noun);
  const std::string& name = noun.headword();
  if (noun.declension != 3 || !name.ends_with("ō")) return std::nullopt;
  const std::string stem = drop_letters(name, 1);
  if (noun.parts[1].ends_with("ūs")) return CaseTable(name, stem, "= ūs|ōnis =|ōnī =|ōnem =|ōne =", "");
  if (!is_one_of(name, "calypso dido echo ino io sappho")) return std::nullopt;
  return CaseTable(name, stem, "= ōnis|ūs ōnī|= ōnem|= ōne|= =", "");
}

void add_greek_endings(CaseTable& table, const Word& noun) {
  const std::string& name = noun.headword();
  if (noun.genders.front() == Gender::neuter) {
    if (!ends_in(name, "ma")) return;
    table.set(genitive, plural, "um|ōrum");
    table.set(dative, plural, "ibus|īs");
    table.set(ablative, plural, "ibus|īs");
    return;
  }
  if (noun.is_name && name == noun.stem + "ēs" && noun.genders.front() == Gender::masculine) {
    table.set(genitive, singular, is_one_of(name, "achilles ulixes ulysses") ? "is|ī|eī" : "is|ī");
    table.set(accusative, singular, "em|ēn");
    table.set(ablative, singular, "e|ē");
    table.set(vocative, singular, "=|ē");
  }
  if (!has_greek_accusative(noun)) return;
  table.set(genitive, singular, "is|os");
  table.set(accusative, singular, is_one_of(name, "aer aether heros lampas") ? "a|em" : "em|a");
  table.set(nominative, plural, "ēs|es");
  table.set(accusative, plural, "ēs|as");
  if (!noun.is_name) return;
  // These lose the s of the nominative: Pari, Atlā.
  if (ends_in(noun.stem, "id ant")) table.add(vocative, singular, drop_letters(name, 1));
  if (ends_in(noun.stem, "id") && noun.genders.front() == Gender::masculine) {
    for (const char* ending : {"m", "n"}) table.add(accusative, singular, drop_letters(name, 1) + ending);
  }
}

}  // namespace ludus::latin
