#include "common/latin/entries/known_words.hpp"

#include <algorithm>

#include "common/latin/built_in.hpp"
#include "common/latin/entries/conjugations.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

constexpr size_t shortest_root = 3;

// The numbers of letters after which a prefix may end, the largest first.
std::vector<size_t> prefix_lengths(std::string_view word) {
  const std::string letters = skeleton(word);
  std::vector<size_t> lengths;
  for (size_t cut = letters.size() - std::min(letters.size(), shortest_root); cut > 0; --cut) {
    if (is_prefix(letters.substr(0, cut))) lengths.push_back(cut);
  }
  return lengths;
}

std::string without_first(std::string_view word, size_t letters) {
  return std::string(word.substr(first_letters(word, letters).size()));
}

std::string third_person_of(const Word& verb) {
  using enum Conjugation;
  if (verb.conjugation == first || verb.conjugation == dare) return verb.stem + "at";
  return verb.stem + (verb.conjugation == second ? "et" : "it");
}

// A compound loses the doubled syllable of cucurrī or tetigī, or changes its prefix as ferō's and sum's do.
// Some verbs only look like compounds, or go their own way.
bool lends_its_parts(const Word& verb, size_t prefix) {
  const std::string perfect_part = skeleton(without_first(verb.parts[perfect], prefix));
  const bool doubles = perfect_part.size() > 3 && perfect_part[0] == perfect_part[2] && perfect_part != "didi";
  const bool keeps_prefix = std::ranges::all_of(verb.parts, [&](const std::string& part) {
    return part.empty() || first_letters(part, prefix) == first_letters(verb.stem, prefix);
  });
  return verb.conjugation <= Conjugation::fourth && keeps_prefix && !doubles && perfect_part != "steti" &&
         !is_one_of(verb.headword(), prefix == 0 ? "lego tollo" : "aperio cognosco intellego") &&
         (prefix == 0 || letter_count(verb.headword()) > prefix + shortest_root);
}

}  // namespace

KnownWords::KnownWords(std::span<const Word> words) {
  for (const Word& word : words) {
    if (!is_inflected(word.part)) {
      for (const std::string& part : word.parts) minor_words_.emplace(skeleton(part), &word);
      continue;
    }
    by_headword_.emplace(skeleton(word.headword()), &word);
    if (word.part != Part::verb) continue;
    by_infinitive_.emplace(skeleton(word.parts[infinitive]), &word);
    const bool is_like_amo = word.conjugation <= Conjugation::dare || word.conjugation == Conjugation::ire;
    if (is_like_amo && !word.is_deponent()) by_third_person_.emplace(skeleton(third_person_of(word)), &word);
    by_root_.emplace(skeleton(word.headword()), &word);
    for (const size_t cut : prefix_lengths(word.headword()))
      by_root_.emplace(skeleton(word.headword()).substr(cut), &word);
  }
}

const KnownWords& KnownWords::built_in() {
  static const KnownWords known(built_in_words());
  return known;
}

std::vector<const Word*> KnownWords::find(const Index& index, std::string_view text) {
  std::vector<const Word*> found;
  for (auto [one, end] = index.equal_range(skeleton(text)); one != end; ++one) found.push_back(one->second);
  return found;
}

bool KnownWords::has_verb_like(std::string_view first_person) const {
  const std::string letters = skeleton(first_person);
  return by_root_.contains(letters) || std::ranges::any_of(prefix_lengths(letters), [&](size_t cut) {
           return by_root_.contains(letters.substr(cut));
         });
}

std::optional<Word> KnownWords::like_its_relatives(const Word& verb) const {
  for (const size_t cut : prefix_lengths(verb.headword())) {
    const std::string root = without_first(verb.headword(), cut);
    for (const Word* relative : find(by_root_, root)) {
      const size_t its_prefix = letter_count(relative->headword()) - letter_count(root);
      const bool has_same_lengths = !has_macron(verb.stem) || relative->headword().ends_with(root);
      if (relative->conjugation != verb.conjugation || !has_same_lengths || !lends_its_parts(*relative, its_prefix))
        continue;
      Word completed = verb;
      for (const size_t place : {first_person, infinitive, perfect, supine}) {
        const std::string& part = relative->parts[place];
        completed.parts[place] =
            part.empty() ? "" : first_letters(verb.headword(), cut) + without_first(part, its_prefix);
      }
      return completed;
    }
  }
  return std::nullopt;
}

bool may_mean(const Word& known, std::string_view meaning) {
  std::string words = fold(meaning);
  std::ranges::replace_if(words, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  std::string its_words = known.meaning;
  std::ranges::replace(its_words, ',', ' ');
  return meaning.empty() || std::ranges::any_of(split(words, ' '), [&its_words](std::string_view word) {
           return word.size() > 1 && !is_listed(word, "to of up the") && is_listed(word, its_words);
         });
}

}  // namespace ludus::latin
