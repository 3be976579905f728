#include <algorithm>

#include "common/latin/entries/readers.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

Parse adjective_with(size_t used, int declension, const std::string& stem, std::vector<std::string> parts,
                     Numbers numbers = Numbers::both) {
  return {used, Word{.part = Part::adjective,
                     .parts = std::move(parts),
                     .stem = stem,
                     .declension = declension,
                     .numbers = numbers}};
}

bool has_ending(const Token* typed, const std::string& stem, std::string_view ending) {
  return is_end_of(typed, stem + std::string(ending)) && letter_count(typed->text) >= ending.size();
}

// Bonus, bona, bonum. The rest may be left out if something else says that it is an adjective.
Parse read_us_adjective(const Candidate& candidate) {
  const std::string& name = candidate.head().text;
  const std::string stem = drop_letters(name, 2);
  const std::string_view neuter = is_one_of(name, "alius") ? "ud" : "um";
  size_t used = 0;
  if (has_ending(candidate.part(1), stem, "a")) {
    if (has_ending(candidate.part(2), stem, neuter)) {
      used = 3;
    } else if (candidate.part(1)->has_hyphen && candidate.marks(2).genders.empty()) {
      used = 2;
    }
  }
  const bool has_genitive = candidate.part(1) && is_end_of(candidate.part(1), stem + "i");
  // Central European books write "clārus 3" for its three endings.
  const Marks marks = candidate.marks(1);
  const bool has_three = marks.number == 3 && !marks.part && marks.genders.empty() && !is_third_declension_in_us(name);
  const bool is_labelled = (marks.is_of(Part::adjective) || (has_three && !candidate.stray_word(1))) && !has_genitive &&
                           !is_one_of(name, "plus vetus");
  if (used == 0 && (is_labelled || ends_in(name, "issimus errimus"))) used = 1;
  if (used == 0) return {};
  return adjective_with(used, 1, stem, {stem + "us", stem + "a", stem + std::string(neuter)});
}

// Miser, misera, miserum; pulcher, pulchra, pulchrum; ācer, ācris, ācre.
Parse read_er_adjective(const Candidate& candidate) {
  const std::string& name = candidate.head().text;
  const Token* last = candidate.part(2);
  if (const auto stem = stem_of_er_word(name, candidate.part(1), "a"); stem && has_ending(last, *stem, "um")) {
    return adjective_with(3, 1, *stem, {name, *stem + "a", *stem + "um"});
  }
  if (const auto stem = stem_of_er_word(name, candidate.part(1), "is"); stem && has_ending(last, *stem, "e")) {
    return adjective_with(3, 3, *stem, {name, *stem + "is", *stem + "e"});
  }
  if (last && candidate.part(1)->text == "a" && last->text == "um") {
    return {.used = 3, .problem = "Write the feminine in full, to show whether the e stays: misera, but pulchra."};
  }
  return {};
}

// Fortis, forte and fortior, fortius, either of which may repeat the first for the feminine.
Parse read_two_endings(const Candidate& candidate, std::string_view first, std::string_view neuter) {
  const std::string base = drop_letters(candidate.head().text, 2);
  const size_t place = has_ending(candidate.part(1), base, first) ? 2 : 1;
  if (!has_ending(candidate.part(place), base, neuter) || std::ranges::none_of(skeleton(base), is_vowel)) return {};
  return adjective_with(place + 1, 3, first == "or" ? base + "ōr" : base,
                        {base + std::string(first), base + std::string(neuter)});
}

// Paucī, paucae, pauca; trēs, tria; plūrēs, plūra; duo, duae, duo.
Parse read_plural_adjective(const Candidate& candidate) {
  const std::string& name = candidate.head().text;
  if (ends_in(name, "es")) {
    const std::string stem = drop_letters(name, 2);
    const std::string neuter = stem + (ends_in(stem, "plur") ? "a" : "ia");
    const size_t place = has_ending(candidate.part(1), stem, "es") ? 2 : 1;
    const Token* typed = candidate.part(place);
    if (!is_end_of(typed, neuter) || (typed->text == "a" && !typed->has_hyphen && candidate.may_have_meaning()))
      return {};
    return adjective_with(place + 1, 3, stem, {stem + "ēs", neuter}, Numbers::plural_only);
  }
  const std::string stem = drop_letters(name, 1);
  if (!has_ending(candidate.part(1), stem, "ae")) return {};
  if (is_one_of(name, "ambo duo") && has_ending(candidate.part(2), stem, "o")) {
    const std::string spelt = stem == "du" ? "duo" : "ambō";
    return adjective_with(3, 1, stem, {spelt, stem + "ae", spelt}, Numbers::plural_only);
  }
  if (!ends_in(name, "i") || !has_ending(candidate.part(2), stem, "a")) return {};
  return adjective_with(3, 1, stem, {stem + "ī", stem + "ae", stem + "a"}, Numbers::plural_only);
}

}  // namespace

Parse read_adjective(const Candidate& candidate) {
  const std::string& name = candidate.head().text;
  if (letter_count(name) < 3) return {};
  if (ends_in(name, "us")) return read_us_adjective(candidate);
  if (ends_in(name, "er ur")) return read_er_adjective(candidate);
  if (ends_in(name, "is")) return read_two_endings(candidate, "is", "e");
  if (ends_in(name, "ior minor")) return read_two_endings(candidate, "or", "us");
  return read_plural_adjective(candidate);
}

}  // namespace ludus::latin
