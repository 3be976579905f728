#include "common/latin/entries/conjugations.hpp"

#include <algorithm>

#include "common/latin/entries/candidate.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

constexpr std::string_view prefixes =
    "a ab abs ac ad af ag al am animad ante ap ar as at au bene cale circum co cog col com compre con cor de depre di "
    "dif dis e ef ex ig il im in intel inter intro ir male neg ob oc of op os pate per pol pos post prae praeter pro "
    "prod re reco red repre satis se su sub suc suf sug sum sup super sur sus tra tran trans ven cre";

struct VerbShape {
  std::string_view first;
  std::string_view infinitive;
  Conjugation conjugation;
  int number = 0;  // by which books name it, if that is enough
};

// The infinitive decides, not the spelling: creō is no compound of eō. The first shape that fits is taken.
constexpr auto verb_shapes = std::to_array<VerbShape>({
    {"possum", "posse", Conjugation::posse}, {"sum", "esse", Conjugation::esse},
    {"volō", "velle", Conjugation::velle},   {"nōlō", "nōlle", Conjugation::nolle},
    {"mālō", "mālle", Conjugation::malle},   {"ferō", "ferre", Conjugation::ferre},
    {"fīō", "fierī", Conjugation::fieri},    {"edō", "ēsse", Conjugation::edere},
    {"eō", "īre", Conjugation::ire},         {"eō", "ēre", Conjugation::second, 2},
    {"iō", "īre", Conjugation::fourth, 4},   {"iō", "ere", Conjugation::third_io, 3},
    {"ō", "āre", Conjugation::first, 1},     {"ō", "ere", Conjugation::third, 3},
    {"eor", "ērī", Conjugation::second, 2},  {"ior", "īrī", Conjugation::fourth, 4},
    {"or", "ārī", Conjugation::first, 1},    {"ior", "ī", Conjugation::third_io, 3},
    {"or", "ī", Conjugation::third, 3},      {"at", "āre", Conjugation::first},
    {"et", "ēre", Conjugation::second},      {"it", "īre", Conjugation::fourth},
    {"it", "ere", Conjugation::third},
});

constexpr std::string_view impersonal_verbs =
    "decet dedecet fulgurat grandinat libet licet liquet lubet lucescit miseret ningit oportet paenitet piget pluit "
    "pudet taedet tonat vesperascit";

Word verb_of(const std::string& head, const VerbShape& shape) {
  const std::string stem = drop_letters(head, letter_count(shape.first));
  Word verb{.part = Part::verb,
            .parts = {stem + std::string(shape.first), stem + std::string(shape.infinitive), "", ""},
            .stem = stem,
            .conjugation = shape.conjugation};
  if (verb.conjugation == Conjugation::ferre) verb.stem += "fer";
  if (verb.conjugation == Conjugation::fieri) verb.stem += "f";
  if (verb.conjugation == Conjugation::esse && is_one_of(stem, "pro in")) {
    verb.parts[infinitive] = skeleton(stem) == "in" ? "inesse" : "prōdesse";
  }
  if (verb.conjugation == Conjugation::first && is_one_of(head, "do circumdo pessumdo satisdo venumdo")) {
    verb.conjugation = Conjugation::dare;
    verb.parts[infinitive] = stem + "are";
  }
  if (verb.conjugation == Conjugation::fourth && is_one_of(head, "orior aborior coorior exorior oborior suborior")) {
    verb.conjugation = Conjugation::oriri;
  }
  return verb;
}

// Whether a verb in -īre with this stem is eō or a compound of it.
bool is_going(std::string_view stem) {
  return stem.empty() ||
         is_one_of(stem, "ab ad ante circum co de ex in inter intro ob per prae praeter prod red sub trans");
}

// Whether a verb of the third conjugation with this stem goes like capiō.
bool is_like_capio(std::string_view stem) {
  return is_compound_of(stem,
                        "cap cip cup cut fac fic fod fug iac ic lic par quat rap rip sap sip spic grad gred mor pat") ||
         is_one_of(stem, "perpet");
}

// There are few of these, and a great many other words in -ī.
bool is_third_deponent(std::string_view stem) {
  return ends_in(stem, "isc asc") ||
         is_compound_of(stem, "fru fung grad gred lab loqu mor nit pat pet plect quer sequ ut veh vert vesc");
}

// Some courses list a verb as "portat, portāre, portāvit".
std::string first_person_of(const std::string& third_person, std::string_view infinitive) {
  const std::string stem = drop_letters(third_person, 2);
  if (third_person.ends_with("et")) return stem + "eō";
  if (third_person.ends_with("at")) return stem + "ō";
  if (ends_in(infinitive, "ire")) return stem + (is_going(stem) ? "eō" : "iō");
  return stem + (is_like_capio(stem) ? "iō" : "ō");
}

// Whether the stem allows the shape, for the infinitives that two shapes share.
bool suits(const std::string& stem, const VerbShape& shape) {
  using enum Conjugation;
  if (shape.infinitive == "īre") return is_going(stem) == (shape.conjugation == ire);
  if (shape.conjugation == third || shape.conjugation == third_io) {
    return is_like_capio(stem) == (shape.conjugation == third_io) &&
           (shape.infinitive != "ī" || is_third_deponent(stem));
  }
  return shape.conjugation != edere;
}

}  // namespace

bool is_prefix(std::string_view letters) { return is_one_of(letters, prefixes); }

bool is_compound_of(std::string_view word, std::string_view bases) {
  const std::string letters = skeleton(word);
  for (size_t cut = 0; cut < letters.size(); ++cut) {
    if (is_one_of(letters.substr(cut), bases) && (cut == 0 || is_prefix(letters.substr(0, cut)))) return true;
  }
  return false;
}

std::optional<Word> verb_with_infinitive(const std::string& head, const Token& typed) {
  const bool is_third_person = ends_in(head, "at et it") && !is_one_of(head, impersonal_verbs);
  const std::string first = is_third_person ? first_person_of(head, typed.text) : head;
  for (const VerbShape& shape : verb_shapes) {
    if (!ends_in(first, without_macrons(shape.first))) continue;
    Word verb = verb_of(first, shape);
    if (!is_end_of(&typed, verb.parts[infinitive]) || letter_count(typed.text) < letter_count(shape.infinitive))
      continue;
    if (verb.conjugation == Conjugation::fourth && is_going(verb.stem)) continue;
    // Books differ on the length of dē- in deesse, so a whole infinitive stands as it is.
    if (verb.conjugation == Conjugation::esse && letter_count(typed.text) == letter_count(verb.parts[infinitive])) {
      verb.parts[infinitive] = typed.text;
    }
    return verb;
  }
  return std::nullopt;
}

std::optional<Word> verb_numbered(const std::string& head, int number) {
  for (const VerbShape& shape : verb_shapes) {
    // Some books count capiō as a fifth conjugation.
    const bool is_mixed = number == 5 && shape.conjugation == Conjugation::third_io;
    if (number != 0 && (shape.number == number || is_mixed) && ends_in(head, without_macrons(shape.first)))
      return verb_of(head, shape);
  }
  return std::nullopt;
}

std::vector<FirstPerson> first_persons_of(const std::string& typed, bool has_lengths) {
  std::vector<FirstPerson> found;
  for (const VerbShape& shape : verb_shapes) {
    if (!ends_in(typed, without_macrons(shape.infinitive))) continue;
    std::string stem = drop_letters(typed, letter_count(shape.infinitive));
    if (shape.conjugation == Conjugation::esse && is_one_of(stem, "de in prod")) {
      // These prefixes are long before sum.
      stem = with_last_vowel(stem.ends_with('d') ? drop_letters(stem, 1) : stem, has_lengths);
    }
    const std::string head = stem + without_macrons(shape.first);
    const bool is_impersonal = is_one_of(stem + "et", impersonal_verbs) || is_one_of(stem + "it", impersonal_verbs);
    if (head.ends_with('t') && !is_one_of(head, impersonal_verbs)) continue;
    // Only the length of the e tells -ēre from -ere, and -ērī from the -ī of querī.
    const bool has_long_e = typed.ends_with("ēre") || drop_letters(typed, 1).ends_with("ēr");
    const bool wants_long_e = shape.conjugation == Conjugation::second;
    const bool has_other_length = has_long_e != wants_long_e && (has_long_e || has_lengths);
    const bool is_regular_shape = shape.conjugation <= Conjugation::fourth || shape.conjugation == Conjugation::ire;
    const bool has_stem = is_regular_shape || stem.empty() || is_prefix(stem);
    found.push_back({.text = head,
                     .number = shape.number,
                     .is_likely = has_stem && suits(stem, shape) && !has_other_length &&
                                  head.ends_with('t') == (is_impersonal && shape.infinitive.ends_with("re"))});
  }
  return found;
}

}  // namespace ludus::latin
