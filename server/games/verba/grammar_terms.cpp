#include "server/games/verba/grammar_terms.hpp"

#include <algorithm>

#include "common/latin/grammar.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/games/verba/meanings.hpp"

namespace ludus::games::verba {
namespace {

// A term is one of the `words`, or starts with one of the `stems`. The longest stem wins. Schools that teach in other
// languages mostly use the Latin terms, so the stems suit those too.
struct Term {
  std::string_view tags;
  std::string_view words;
  std::string_view stems;
};

constexpr auto known_terms = std::to_array<Term>({
    {"nom", "", "nom"},
    {"gen", "gen", "genit genet"},
    {"dat", "", "dat"},
    {"acc", "", "acc akk acus"},
    {"abl", "", "abl"},
    {"voc", "", "voc vok"},
    {"loc", "", "loc lok"},
    {"sg", "s sg ev", "sing enkel einzahl"},
    {"pl", "p pl mv", "plur meerv mehrzahl"},
    {"m", "m", "masc mask masch mann"},
    {"f", "f", "fem vrouw weibl"},
    {"n", "n", "neut onzij"},
    {"1", "1 first", "erst eerst"},
    {"2", "2 second", "zweit tweed"},
    {"3", "3 third", "dritt derd"},
    {"pres", "", "pres pras praes"},
    {"impf", "impf ipf", "imperf imparf"},
    {"fut", "", "fut"},
    {"perf", "pf", "perf parf"},
    {"plup", "plpf pqp pqpf", "plup plusq plq piucch"},
    {"futp", "", "futp"},
    {"perf impf", "past", ""},
    {"ind", "", "ind"},
    {"subj", "conj sbj", "subj konj conjunc coniunc congiunt"},
    {"imp", "impv", "impera"},
    {"imp impf", "imp imper", ""},
    {"inf", "", "inf"},
    {"ptc", "ptc ptcp ppl", "part"},
    {"perf.pass.ptc", "ppp", ""},
    {"pres.act.ptc", "ppa pap", ""},
    {"ger", "ger", "gerund"},
    {"gdv", "gdv", "gerundiv"},
    {"sup", "", "supin"},
    {"sup superl", "sup", ""},
    {"act", "", "act akt attiv"},
    {"pass", "", "pass pasiv"},
    {deponent_tag, "", "dep"},
    {"comp", "", "comp komp"},
    {"superl", "", "super"},
    {"adv", "", "adv"},
});

// The word's tags as the table has them, or nothing.
std::string_view tags_called(std::string_view word) {
  std::string_view tags;
  size_t longest = 0;
  for (const Term& term : known_terms) {
    if (is_listed(word, term.words)) return term.tags;
    for (const std::string_view stem : split(term.stems, ' ')) {
      if (stem.size() <= longest || !word.starts_with(stem)) continue;
      longest = stem.size();
      tags = term.tags;
    }
  }
  return tags;
}

// Some names of tenses are two words.
std::string_view tense_called(const std::string& first, const std::string& second) {
  const std::string_view tags = tags_called(first);
  if (tags == "fut" && is_listed(second, "ii ex exactum anterieur")) return "futp";
  if (tags_called(second) != "perf") return "";
  if (is_listed(first, "past plu plus plusquam")) return "plup";
  if (tags == "pres") return "perf";
  return tags == "fut" ? "futp" : "";
}

// A digit is a word of its own, as in "3pl", and accents are dropped. The "p" of "3p sg" stands for "person".
Texts words_of_reading(std::string_view typed) {
  std::string text;
  for (const char32_t character : to_code_points(decompose(fold(typed)))) {
    if (character >= '0' && character <= '9')
      text += {' ', static_cast<char>(character), ' '};
    else if (character >= 'a' && character <= 'z')
      text += static_cast<char>(character);
    else if (!is_accent(character))
      text += ' ';
  }
  Texts words = words_between_spaces(text);
  std::erase_if(words, [](const std::string& word) { return is_listed(word, "st nd rd th"); });
  const auto is_number = [](const std::string& word) { return word != "p" && is_listed(tags_called(word), "sg pl"); };
  if (std::ranges::any_of(words, is_number)) std::erase(words, "p");
  return words;
}

}  // namespace

Terms terms_in(std::string_view typed) {
  const Texts words = words_of_reading(typed);
  Terms terms;
  for (size_t place = 0; place < words.size(); ++place) {
    const std::string next = place + 1 < words.size() ? words[place + 1] : "";
    std::string_view tags = tags_called(words[place]);
    if (const std::string_view tense = tense_called(words[place], next); !tense.empty()) {
      tags = tense;
      ++place;
    }
    // The number of a declension or a conjugation is no person.
    if (next.starts_with("decl") || next.starts_with("dekl") || next.starts_with("conjug")) continue;
    if (tags.empty()) continue;
    for (const std::string_view each : split(tags, '.')) {
      const std::vector<std::string_view> either = split(each, ' ');
      terms.emplace(either.begin(), either.end());
    }
  }
  return terms;
}

std::string_view feature_of(const std::string& tag) {
  const auto has = [&tag](const auto& tags) { return std::ranges::count(tags, tag) > 0; };
  if (has(latin::case_tags)) return "case";
  if (has(latin::number_tags)) return "number";
  if (has(latin::gender_tags)) return "gender";
  if (has(latin::tense_tags)) return "tense";
  if (has(latin::mood_tags)) return "mood";
  if (has(latin::voice_tags)) return "voice";
  if (has(latin::degree_tags)) return "degree";
  return has_digit(tag) ? "person" : "part of speech";
}

}  // namespace ludus::games::verba
