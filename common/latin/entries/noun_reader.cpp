#include <fmt/format.h>

#include <algorithm>

#include "common/latin/entries/readers.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

enum class Sex : uint8_t { any, neuter, not_neuter };

struct NounShape {
  std::string_view nominative;
  std::string_view genitive;
  int declension;
  Sex sex;
  bool is_plural = false;
};

constexpr auto noun_shapes = std::to_array<NounShape>({
    {"a", "ae", 1, Sex::not_neuter},
    {"ae", "ārum", 1, Sex::not_neuter, true},
    {"us", "ī", 2, Sex::not_neuter},
    {"um", "ī", 2, Sex::neuter},
    {"ī", "ōrum", 2, Sex::not_neuter, true},
    {"a", "ōrum", 2, Sex::neuter, true},
    {"us", "ūs", 4, Sex::not_neuter},
    {"ū", "ūs", 4, Sex::neuter},
    {"ūs", "uum", 4, Sex::not_neuter, true},
    {"ua", "uum", 4, Sex::neuter, true},
    {"iēs", "iēī", 5, Sex::not_neuter},
    {"ēs", "eī", 5, Sex::not_neuter},
    {"ēs", "um", 3, Sex::not_neuter, true},
    {"ēs", "ium", 3, Sex::not_neuter, true},
    {"ia", "ium", 3, Sex::neuter, true},
    {"a", "um", 3, Sex::neuter, true},
});

constexpr auto greek_shapes = std::to_array<NounShape>({
    {"ās", "ae", 1, Sex::not_neuter},
    {"ēs", "ae", 1, Sex::not_neuter},
    {"ē", "ēs", 1, Sex::not_neuter},
    {"ē", "ae", 1, Sex::not_neuter},
    {"os", "ī", 2, Sex::not_neuter},
    {"on", "ī", 2, Sex::neuter},
    {"ō", "ūs", 3, Sex::not_neuter},
});

struct ShapedNoun {
  Word word;
  Sex sex = Sex::any;
};

ShapedNoun noun_of(const std::string& nominative, const NounShape& shape) {
  const std::string stem = drop_letters(nominative, letter_count(shape.nominative));
  Word noun{.parts = {stem + std::string(shape.nominative), stem + std::string(shape.genitive)},
            .stem = shape.nominative == "iēs" ? stem + "i" : stem,
            .declension = shape.declension,
            .numbers = shape.is_plural ? Numbers::plural_only : Numbers::both};
  return {std::move(noun), is_one_of(nominative, "cetus pelagus virus volgus vulgus") ? Sex::any : shape.sex};
}

std::optional<ShapedNoun> noun_by_shape(const std::string& nominative, const Token& typed,
                                        std::span<const NounShape> shapes) {
  for (const NounShape& shape : shapes) {
    if (!ends_in(nominative, without_macrons(shape.nominative)) || letter_count(nominative) < 3) continue;
    ShapedNoun noun = noun_of(nominative, shape);
    const bool has_ending =
        letter_count(typed.text) >= letter_count(shape.genitive) - (shape.nominative == "iēs" ? 1 : 0);
    // The genitive of fīlius may be given as fīlī.
    const bool is_merged = shape.genitive == "ī" && noun.word.stem.ends_with('i') && is_end_of(&typed, noun.word.stem);
    if (is_merged || (has_ending && is_end_of(&typed, noun.word.parts[1]))) return noun;
  }
  return std::nullopt;
}

// Some endings of the third declension are always long, which tells whether macrons were left out.
std::string with_long_ending(const std::string& nominative, const std::string& stem) {
  const bool is_long = ends_in(nominative, "o ns") || (ends_in(nominative, "tas") && ends_in(stem, "tat")) ||
                       (ends_in(nominative, "es") && skeleton(drop_letters(nominative, 2)) == skeleton(stem));
  return is_long ? with_last_vowel(nominative, true) : nominative;
}

ShapedNoun third_declension_noun(const std::string& typed_nominative, const std::string& genitive) {
  std::string stem = drop_letters(genitive, 2);
  const std::string nominative = with_long_ending(typed_nominative, stem);
  const bool is_long =
      (nominative.ends_with("iō") && stem.ends_with("ion")) || (nominative.ends_with("tās") && stem.ends_with("tat"));
  if (is_long) stem = with_last_vowel(stem, true);
  Sex sex = Sex::any;
  if (ends_in(nominative, "e ma")) sex = Sex::neuter;
  if (ends_in(nominative, "o x is es as os or ns rs bs ps ms") || is_one_of(nominative, "augur fur turtur vultur")) {
    if (!is_one_of(nominative, "ador aequor aes cor marmor os vas")) sex = Sex::not_neuter;
  }
  return {{.parts = {nominative, stem + "is"}, .stem = stem, .declension = 3}, sex};
}

std::optional<ShapedNoun> noun_with_genitive(const std::string& nominative, const Token* typed) {
  if (!typed) return std::nullopt;
  if (is_one_of(nominative, "vis") && (typed->is_gap() || is_one_of(typed->text, "vis vim viris"))) {
    return ShapedNoun{{.parts = {"vīs", "vīs"}, .stem = "vīr", .declension = 3}, Sex::not_neuter};
  }
  if (is_one_of(nominative, "res") && is_one_of(typed->text, "rerum"))
    return noun_of(nominative, {"ēs", "ērum", 5, Sex::not_neuter, true});
  if (auto noun = noun_by_shape(nominative, *typed, noun_shapes)) return noun;
  if (ends_in(nominative, "er ir")) {
    if (const auto stem = stem_of_er_word(nominative, typed, "i")) {
      return ShapedNoun{{.parts = {nominative, *stem + "ī"}, .stem = *stem, .declension = 2}, Sex::not_neuter};
    }
  }
  const auto genitive = third_genitive(nominative, *typed);
  return genitive ? std::optional(third_declension_noun(nominative, *genitive)) : std::nullopt;
}

// "rose, roses" has such endings too, so only an entry with a gender or a sign of Latin is taken for Greek.
std::optional<ShapedNoun> greek_noun(const Candidate& candidate) {
  const std::string& nominative = candidate.head().text;
  const Token* typed = candidate.part(1);
  if (!typed || nominative.ends_with("ōs")) return std::nullopt;
  if (candidate.marks(2).genders.empty() && !typed->has_hyphen && !candidate.has_macrons(2)) return std::nullopt;
  if (ends_in(nominative, "eus") && ends_in(typed->text, "eos") && is_end_of(typed, drop_letters(nominative, 2) + "os"))
    return noun_by_shape(nominative, {.text = "ī"}, noun_shapes);
  return noun_by_shape(nominative, *typed, greek_shapes);
}

// "toga, f." and "dōnum, n." can be of one declension only, and "hortus (2), m." says which it is.
std::optional<ShapedNoun> noun_without_genitive(const std::string& nominative, const Marks& marks) {
  if (marks.genders.empty()) return std::nullopt;
  const bool is_neuter = marks.genders.front() == Gender::neuter;
  for (const NounShape& shape : noun_shapes) {
    const bool is_sure = shape.declension == 1 || shape.nominative == "um" || shape.declension == marks.number;
    if (is_sure && shape.declension != 3 && shape.is_plural == (marks.numbers == Numbers::plural_only) &&
        shape.sex != (is_neuter ? Sex::not_neuter : Sex::neuter) &&
        ends_in(nominative, without_macrons(shape.nominative))) {
      return noun_of(nominative, shape);
    }
  }
  return std::nullopt;
}

bool looks_like_adjective(const Word& word, const Marks& marks) {
  const std::string& name = word.headword();
  if (word.declension != 3 || word.numbers == Numbers::plural_only || marks.is_of(Part::noun)) return false;
  if (marks.is_of(Part::adjective)) return true;
  if (ends_in(name, "o is e en tas") || word.stem.ends_with("ūt")) return false;
  const bool is_one_syllable = std::ranges::count_if(without_macrons(name), is_vowel) == 1;
  const bool is_known_noun =
      is_one_of(name,
                "adulescens auceps cliens cohors forceps fornax infans manceps municeps occidens "
                "oriens rudens serpens thorax torrens tridens");
  const bool has_usual_ending = ends_in(name, "ax ox felix pernix plex ns rs ceps ior minor color");
  return marks.has_genitive_label || (has_usual_ending && !is_one_syllable && !is_known_noun) ||
         is_one_of(name,
                   "caelebs compos degener deses dispar dives hebes immemor impar inops locuples memor par pauper "
                   "plus sospes superstes teres trux uber vetus vigil");
}

Word adjective_from(Word word) {
  word.part = Part::adjective;
  if (ends_in(word.headword(), "ax")) {
    word.stem = with_last_vowel(word.stem, true);
    word.parts = {with_last_vowel(word.headword(), true), word.stem + "is"};
  }
  if (ends_in(word.headword(), "ior minor")) {
    word.stem = with_last_vowel(word.headword(), true);
    word.parts[1] = drop_letters(word.headword(), 2) + "us";
  }
  return word;
}

Parse with_gender(ShapedNoun noun, const Marks& marks, size_t used) {
  Word& word = noun.word;
  if ((marks.genders.empty() || is_one_of(word.headword(), "plus")) && looks_like_adjective(word, marks)) {
    return {used, adjective_from(std::move(word))};
  }
  word.genders = marks.genders;
  if (word.genders.empty() && noun.sex == Sex::neuter) word.genders = {Gender::neuter};
  if (word.genders.empty()) {
    return {.used = used,
            .problem = word.declension == 3 ? "Add the gender (m., f. or n.), or \"adj.\" if it is an adjective."
                                            : "Add the gender: m., f. or n.",
            .guess = std::move(word)};
  }
  const bool is_neuter = std::ranges::count(word.genders, Gender::neuter) > 0;
  if (is_neuter && word.genders.size() > 1) {
    return {.used = used, .problem = "A neuter has other endings. Give it a line of its own for each gender."};
  }
  if (noun.sex == (is_neuter ? Sex::not_neuter : Sex::neuter)) {
    return {.used = used,
            .problem = fmt::format("A noun with these endings is {} neuter. Check the gender.",
                                   is_neuter ? "never" : "always")};
  }
  if (word.numbers == Numbers::both && marks.numbers != Numbers::plural_only) {
    word.numbers = marks.numbers.value_or(Numbers::both);
  }
  word.is_place = marks.is_place;
  return {used, std::move(word)};
}

}  // namespace

std::optional<Word> noun_with(const std::string& nominative, const Token& genitive, Gender gender) {
  std::optional<ShapedNoun> noun = noun_with_genitive(nominative, &genitive);
  return noun ? with_gender(std::move(*noun), {.genders = {gender}, .part = Part::noun}, 2).word : std::nullopt;
}

Parse read_noun(const Candidate& candidate) {
  const std::string& nominative = candidate.head().text;
  const Token* second = candidate.part(1);
  // "there is" would be a neuter like mare.
  const bool is_english = second && second->text == "is" && !second->has_hyphen && !second->follows_comma &&
                          ends_in(nominative, "e") && candidate.marks(2).genders.empty();
  if (is_english) return {};
  if (auto noun = noun_with_genitive(nominative, second)) return with_gender(std::move(*noun), candidate.marks(2), 2);
  if (auto noun = greek_noun(candidate)) return with_gender(std::move(*noun), candidate.marks(2), 2);

  const bool is_ending = second && (second->has_hyphen || is_one_of(second->text, "ae i is"));
  if (second && nominative.ends_with("ōs") && (is_ending || !candidate.marks(2).genders.empty()) &&
      ends_in(second->text, "o i")) {
    return {.used = 2, .problem = "This looks like a Greek noun in -ōs, and the games do not decline those."};
  }
  if (is_ending && ends_in(second->text, "i is")) {
    return {.used = 2, .problem = "That ending does not settle the stem. Write the genitive in full."};
  }
  const Marks marks = candidate.marks(1);
  if (auto noun = noun_without_genitive(nominative, marks)) return with_gender(std::move(*noun), marks, 1);
  if (!marks.genders.empty()) return {.used = 1, .problem = "Add the genitive, as in \"rēx, rēgis, m.\""};
  return {};
}

}  // namespace ludus::latin
