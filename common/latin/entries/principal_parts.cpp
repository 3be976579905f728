#include "common/latin/entries/principal_parts.hpp"

#include "common/latin/entries/conjugations.hpp"
#include "common/latin/entries/stem_changes.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// The verbs of the first and fourth conjugations that grammars list as irregular, with the forms that compounds take.
constexpr std::string_view irregular_first = "crepo cubo do domo frico iuvo lavo mico poto seco sono sto tono veto";
constexpr std::string_view irregular_fourth =
    "amicio aperio farcio fercio ferio fulcio haurio operio perio raucio saepio salio sancio sarcio sentio sepelio "
    "silio "
    "venio vincio metior ordior orior perior sentior";

// The endings that do not start with the long vowel of the first or second conjugation.
std::optional<std::string> on_bare_stem(const Word& verb, const std::string& ending) {
  using enum Conjugation;
  const Conjugation kind = verb.conjugation;
  const std::string& stem = verb.stem;
  // "-vī" is no "-uī", although u and v are one letter elsewhere.
  if (ending.starts_with('v') && !stem.ends_with('u')) return std::nullopt;
  // These change in the perfect or the supine: requīsīvī, dēsiī, imposuī, incubuī, genuī, sustentum, ēreptum, dictum,
  // agnitum.
  if (kind == third && ends_in(stem, "quir quaer sin lin pon cumb gign")) return std::nullopt;
  if (is_one_of(ending, "tum tus") && (ends_in(stem, "in ip") || stem.ends_with("īc") || stem.ends_with("ūc"))) {
    return std::nullopt;
  }
  if (kind == third && ends_in(stem, "sc") && is_one_of(ending, "ivi itum itus")) return std::nullopt;
  // A stem in u shares it with the ending: statuō, statuī, statūtum.
  if (stem.ends_with('u') && !stem.ends_with("qu") && is_one_of(ending, "ui utum utus"))
    return drop_letters(stem, 1) + ending;
  if (ends_in(stem, "esc") && is_one_of(ending, "ui")) return drop_letters(stem, 3) + ending;
  if (is_one_of(ending, "ivi") || (kind == fourth && is_one_of(ending, "itum itus iturus iturum"))) {
    return stem + "ī" + without_macrons(ending).substr(1);
  }
  if (is_one_of(ending, "ui ii itum itus iturus iturum")) return stem + ending;
  if (is_one_of(ending, "i") && kind == third && ends_in(stem, "nd rt u lv rr")) return stem + ending;
  if (is_one_of(ending, "tum tus") && ends_in(stem, "c p n l r") && !ends_in(stem, "sc")) return stem + ending;
  return std::nullopt;
}

// "-āvī", "-uī", "-itum": endings that go on the present stem as it is.
std::optional<std::string> on_present_stem(const Word& verb, const std::string& ending) {
  using enum Conjugation;
  const Conjugation kind = verb.conjugation;
  const std::string& stem = verb.stem;
  if (kind == ire) {
    if (is_one_of(ending, "ivi")) return stem + "īvī";
    return is_one_of(ending, "ii itum itus iturus iturum") ? std::optional(stem + ending) : std::nullopt;
  }
  if (is_one_of(ending, "avi atum atus aturus aturum")) {
    return kind == first ? std::optional(stem + "ā" + without_macrons(ending).substr(1)) : std::nullopt;
  }
  if (is_one_of(ending, "evi etum etus")) {
    if (kind != second && !ends_in(stem, "esc")) return std::nullopt;
    return drop_letters(stem, kind == second ? 0 : 3) + "ē" + without_macrons(ending).substr(1);
  }
  return on_bare_stem(verb, ending);
}

// "-dāvī" for laudō: the end of the stem, and then such an ending.
std::optional<std::string> overlapping_present_stem(const Word& verb, const std::string& typed) {
  for (size_t overlap = 0; overlap + 1 < std::max<size_t>(letter_count(typed), 2); ++overlap) {
    const std::string start = first_letters(typed, overlap);
    const std::string ending = typed.substr(start.size());
    if (!skeleton(verb.stem).ends_with(skeleton(start)) ||
        (overlap > 0 && is_one_of(ending, verb.conjugation == Conjugation::third ? "tum tus ii" : "tum tus")))
      continue;
    const auto whole = on_present_stem(verb, ending);
    if (whole && skeleton(*whole).ends_with(skeleton(typed))) return whole;
  }
  return std::nullopt;
}

// "-tinuī" for retineō: the part of the simple verb. The longest prefix wins, so that reddō gives red-didī.
std::optional<std::string> after_prefix(const Word& verb, const std::string& typed) {
  const std::string first = skeleton(verb.parts[first_person]);
  const std::string part = skeleton(typed);
  if (verb.conjugation == Conjugation::esse && part.starts_with("fu")) {
    return (verb.stem == "ab" ? "ā" : verb.stem) + typed;
  }
  if (verb.conjugation == Conjugation::ferre) {
    const std::string prefix = drop_letters(verb.stem, 3);
    const bool is_stable = is_stable_prefix_of_fero(prefix) || (part == "tuli" && is_one_of(prefix, "con in"));
    if (!is_stable || !is_one_of(part, "tuli latum latus")) return std::nullopt;
    return prefix + typed;
  }
  // After re-, a doubled syllable leaves a doubled letter, as in reppulī.
  const bool doubles = part == "posci" || (first.starts_with("re") && is_one_of(part, "peri puli tudi"));
  if (doubles || part.size() < 3 || is_one_of(part, "sum sus tum tus ctum psi ptum")) return std::nullopt;
  for (size_t cut = std::min(letter_count(verb.stem), first.size()); cut-- > 1;) {
    const bool is_root_vowel = is_vowel(without_macrons(verb.stem)[cut]) && is_vowel(without_macrons(typed)[0]);
    const bool starts_root =
        is_root_vowel ? part.size() > 2 && !is_one_of(part, "avi evi ivi atum etum itum") : first[cut] == part[0];
    if (!starts_root || !is_prefix(first.substr(0, cut))) continue;
    // Assistō has astitī.
    return first_letters(verb.stem, first.starts_with("ass") && part.starts_with("st") ? 1 : cut) + typed;
  }
  return std::nullopt;
}

// Whether the part has the first two letters of the verb's longer prefix, but not the whole of it.
bool starts_like_prefix(std::string_view first, std::string_view part) {
  for (size_t length = first.size() - 1; length > 2; --length) {
    if (is_prefix(first.substr(0, length)))
      return part.starts_with(first.substr(0, 2)) && !part.starts_with(first.substr(0, length));
  }
  return false;
}

}  // namespace

std::optional<std::string> whole_part(const Word& verb, const Token& typed) {
  const std::string first = skeleton(verb.parts[first_person]);
  const std::string part = skeleton(typed.text);
  // "posuī" starts as postpōnō does, but lacks its prefix.
  if (auto whole = typed.has_hyphen ? std::nullopt : after_prefix(verb, typed.text);
      whole && starts_like_prefix(first, part))
    return whole;
  const bool is_borrowed = first == "incipio" && part.starts_with("coep");
  if (!typed.has_hyphen && part.size() > 3 && (is_borrowed || part.starts_with(first.substr(0, 2)))) return typed.text;

  if (auto whole = overlapping_present_stem(verb, typed.text)) return whole;
  if (auto whole = on_changed_stem(verb, typed.text)) return whole;
  if (auto whole = after_prefix(verb, typed.text)) return whole;
  if (typed.has_hyphen) return std::nullopt;
  const bool changes_its_start = is_one_of(first, "ago eo fero fio sum tollo") || first.ends_with("fero");
  return part.size() > 2 && (part[0] == first[0] || changes_its_start) ? std::optional(typed.text) : std::nullopt;
}

bool is_stable_prefix_of_fero(std::string_view prefix) {
  return is_one_of(prefix, "ante circum de per prae pro trans");
}

bool is_regular(const Word& verb) {
  const std::string& first = verb.parts[first_person];
  if (verb.conjugation == Conjugation::first)
    return !is_compound_of(first, irregular_first) || is_one_of(first, "dimico sedo");
  return verb.conjugation == Conjugation::fourth && !is_compound_of(first, irregular_fourth) && !ends_in(first, "urio");
}

}  // namespace ludus::latin
