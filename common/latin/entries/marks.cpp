#include "common/latin/entries/marks.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

using Tokens = std::span<const Token>;

// Tokens are in standard spelling, so the English words here have i for j too.
constexpr std::string_view case_words = "acc accusative dat dative abl ablative gen genitive";

bool has_word(Tokens tokens, size_t place, std::string_view list) {
  return place < tokens.size() && tokens[place].piece == tokens.front().piece && is_one_of(tokens[place].text, list);
}

size_t read_gender(Tokens tokens, Marks& marks) {
  const auto add = [&marks](Gender gender) {
    if (std::ranges::count(marks.genders, gender) == 0) marks.genders.push_back(gender);
  };
  const std::string& word = tokens.front().text;
  const bool is_common = is_one_of(word, "c comm mf");
  const bool is_masculine = is_common || is_one_of(word, "m masc masculine mpl");
  const bool is_feminine = is_common || is_one_of(word, "f fem feminine fpl");
  const bool is_neuter = is_one_of(word, "n nt neut neuter npl");
  // Beside another gender, an n stands for "noun".
  const bool is_alternative = tokens.front().follows_slash;
  if ((is_masculine || is_feminine) && !is_alternative) std::erase(marks.genders, Gender::neuter);
  if (is_masculine) add(Gender::masculine);
  if (is_feminine) add(Gender::feminine);
  if (is_neuter && (marks.genders.empty() || is_alternative)) add(Gender::neuter);
  if (!is_masculine && !is_feminine && !is_neuter) return 0;
  return has_word(tokens, 1, "and") && has_word(tokens, 2, "m f masc fem masculine feminine") ? 2 : 1;
}

// "+ dat.", "with the ablative", "+ acc. and dat.", "+ inf."
size_t read_government(Tokens tokens, Marks& marks) {
  const std::string& word = tokens.front().text;
  size_t place = has_word(tokens, 1, "the") ? 2 : 1;
  if (word != "+" && !(is_one_of(word, "with w takes c") && has_word(tokens, place, case_words))) return 0;
  for (; has_word(tokens, place, case_words) || has_word(tokens, place, "+ and inf infin infinitive ut subi case");
       ++place) {
    if (has_word(tokens, place, "acc accusative")) {
      marks.takes_accusative = true;
    } else if (has_word(tokens, place, case_words) && marks.governs.empty()) {
      marks.governs = tokens[place].text.substr(0, 3);
    }
  }
  return place;
}

size_t read_usage(Tokens tokens, Marks& marks) {
  const std::string& word = tokens.front().text;
  if (is_one_of(word, "no rare") && has_word(tokens, 1, "passive pass")) {
    marks.passive = word == "no" ? Passive::none : Passive::rare;
    return 2;
  }
  if (is_one_of(word, "no rare") && has_word(tokens, 1, "plural pl")) {
    marks.numbers = word == "no" ? Numbers::singular_only : Numbers::rare_plural;
    return 2;
  }
  if (is_one_of(word, "passive tr trans transitive vt")) {
    marks.passive = Passive::usual;
  } else if (is_one_of(word, "intr intrans intransitive")) {
    // Beside "transitive" it names a second use.
    marks.passive = marks.passive.value_or(Passive::none);
  } else if (is_one_of(word, "sg sing singular")) {
    marks.numbers = marks.numbers.value_or(Numbers::singular_only);
  } else if (is_one_of(word, "pl plur plural")) {
    marks.numbers = Numbers::plural_only;
  } else {
    return 0;
  }
  return has_word(tokens, 1, "only") ? 2 : 1;
}

size_t read_number(Tokens tokens, Marks& marks) {
  const Token& token = tokens.front();
  constexpr auto numerals = std::to_array<std::string_view>({"i", "ii", "iii", "iv"});
  const auto numeral = std::ranges::find(numerals, token.text) - numerals.begin();
  const bool is_alone_in_brackets = token.is_bracketed && (tokens.size() == 1 || !tokens[1].is_bracketed);
  const bool is_numeral = numeral < std::ssize(numerals) && (is_alone_in_brackets || numeral >= 2);
  if (!is_numeral && !token.is_number()) return 0;
  if (is_numeral) {
    marks.number = static_cast<int>(numeral) + 1;
  } else if (letter_count(token.text) == 1 || ends_in(token.text, "1st 2nd 3rd 4th 5th")) {
    marks.number = token.text[0] - '0';
  }
  return has_word(tokens, 1, "coni coniugation decl declension io") ? 2 : 1;
}

size_t read_label(Tokens tokens, Marks& marks) {
  const std::string& word = tokens.front().text;
  if (is_one_of(word, "noun subst")) {
    marks.part = Part::noun;
  } else if (is_one_of(word, "adi adiective superl superlative comparative compar")) {
    marks.part = Part::adjective;
  } else if (is_one_of(word, "verb vb") || word == "v") {
    marks.part = Part::verb;
  } else if (is_one_of(word,
                       "adv adverb prep preposition coni coniunction pron pronoun interi interiection indecl "
                       "indeclinable numeral enclitic particle")) {
    marks.is_other_part = true;
  } else if (is_one_of(word, "gen genitive")) {
    marks.has_genitive_label = true;
  } else if (word == "semi" || word == "i") {
    return has_word(tokens, 1, "dep deponent stem") ? 2 : 0;
  } else {
    return is_one_of(word, "dep deponent semidep semideponent irr irreg irregular impers impersonal defective") ? 1 : 0;
  }
  return 1;
}

}  // namespace

size_t read_mark(std::span<const Token> tokens, Marks& marks) {
  if (tokens.front().has_hyphen || tokens.front().text.empty()) return 0;
  for (const auto reader : {read_government, read_gender, read_usage, read_number, read_label}) {
    if (const size_t length = reader(tokens, marks); length > 0) return length;
  }
  return 0;
}

}  // namespace ludus::latin
