#include "common/latin/entries/marks.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

using Tokens = std::span<const Token>;

// Tokens are in standard spelling, so the English words here have i for j too.
constexpr std::string_view accusative_words = "acc accusative accusatif accusativo ak akk akkusativ";
constexpr std::string_view case_words =
    "acc accusative accusatif accusativo ak akk akkusativ dat dative datif dativ dativo abl ablative ablatif ablativ "
    "ablativo gen genitive genitif genitiv genitivo";
constexpr std::string_view clause_words = "aci coni ind indicative inf infin infinitive koni subi subiunctive ut";

struct Label {
  Part part;
  std::string_view words;   // as they stand beside an entry
  std::string_view starts;  // of the first word in a column of such labels
};

// Adverbs come before verbs and adjectives, and nouns last, because of how their starts overlap.
constexpr auto labels = std::to_array<Label>({
    {Part::adverb, "adv adverb adverbe adverbium avv biiw bw", "adv avv biiw bw przys"},
    {Part::adjective, "adi adiective adiectif adiektiv agg bn bnw superl superlative comparative compar",
     "adi agg biiv bn przym compar superl"},
    {Part::pronoun, "pron pronoun pronom pronomen vnw", "pron vnw voorn zaim relativ demonstr"},
    {Part::preposition, "prep preposition prp prap praep praposition vz", "prep prp prap praep vz voorz przyi"},
    {Part::conjunction, "coni coniunction conionction cong koni koniunktion subi subiunktion vw",
     "coni cong koni subi vw voeg spoi"},
    {Part::numeral, "numeral numerale", "num card zahl telw licz"},
    {Part::other, "interi interiection indecl indekl indeclinable invariable enclitic particle partikel phrase",
     "inter excl inde invar encl partic partik phrase wendung expr other misc defect"},
    {Part::verb, "verb vb verbe ww", "verb vb ww werkw czas depon"},
    {Part::noun, "noun subst substantiv znw", "noun nom subst sost sust zn zelfst rzecz name eigenn proper"},
});

bool has_word(Tokens tokens, size_t place, std::string_view list) {
  return place < tokens.size() && tokens[place].piece == tokens.front().piece && is_one_of(tokens[place].text, list);
}

size_t read_gender_after(Tokens tokens, Marks& marks, bool follows_and) {
  const auto add = [&marks](Gender gender) {
    if (std::ranges::count(marks.genders, gender) == 0) marks.genders.push_back(gender);
  };
  const std::string& word = tokens.front().text;
  const bool is_common = is_one_of(word, "c comm mf mfpl");
  const bool is_masculine = is_common || is_one_of(word, "m masc masculine masculin mask maskulin mpl");
  const bool is_feminine = is_common || is_one_of(word, "f fem feminine feminin fpl");
  const bool is_neuter = is_one_of(word, "n nt neut neutr neuter neutre npl");
  // Beside another gender, an n stands for "noun".
  const bool is_alternative = tokens.front().follows_slash || follows_and;
  if ((is_masculine || is_feminine) && !is_alternative) std::erase(marks.genders, Gender::neuter);
  if (is_masculine) add(Gender::masculine);
  if (is_feminine) add(Gender::feminine);
  if (is_neuter && (marks.genders.empty() || is_alternative)) add(Gender::neuter);
  if (!is_masculine && !is_feminine && !is_neuter) return 0;
  if (word.ends_with("pl")) marks.numbers = Numbers::plural_only;
  const bool has_another =
      has_word(tokens, 1, "and und et en") && has_word(tokens, 2, "m f n masc fem masculine feminine");
  return has_another ? 2 + read_gender_after(tokens.subspan(2), marks, true) : 1;
}

size_t read_gender(Tokens tokens, Marks& marks) { return read_gender_after(tokens, marks, false); }

// German books number the cases: "2.F." is the genitive.
std::string_view case_numbered(Tokens tokens, size_t place) {
  if (!has_word(tokens, place, "2 3 4 6") || !has_word(tokens, place + 1, "f fall")) return "";
  constexpr auto tags = std::to_array<std::string_view>({"gen", "dat", "acc", "", "abl"});
  return tags.at(static_cast<size_t>(tokens[place].text[0] - '2'));
}

// The German "m." is "mit" before a case, but a gender in "rēx m., Gen. rēgis".
bool is_mit(Tokens tokens) {
  if (!is_one_of(tokens.front().text, "m") || tokens.size() < 2) return false;
  const bool has_genitive_next =
      has_word(tokens, 1, "gen") && tokens.size() > 2 && tokens[2].bracket == tokens[1].bracket;
  return tokens[1].bracket == tokens.front().bracket && !tokens[1].follows_comma && !has_genitive_next;
}

// "+ dat.", "with the ablative", "+ acc. and dat.", "m. Abl.", "+ inf."
size_t read_government(Tokens tokens, Marks& marks) {
  const std::string& word = tokens.front().text;
  size_t place = has_word(tokens, 1, "the") ? 2 : 1;
  const bool has_object =
      has_word(tokens, place, case_words) || has_word(tokens, place, clause_words) || !case_numbered(tokens, 1).empty();
  if (word != "+" && !(has_object && (is_one_of(word, "with w takes c mit met avec con") || is_mit(tokens)))) return 0;
  const auto govern = [&](std::string_view tag) {
    // German books mark the accusative where it is a surprise, which says little about a passive.
    if (tag == "acc") marks.takes_accusative = word != "m" && word != "mit";
    if (tag != "acc" && marks.governs.empty()) marks.governs = tag;
  };
  for (;; ++place) {
    if (const std::string_view tag = case_numbered(tokens, place); !tag.empty()) {
      govern(tag);
      ++place;
    } else if (has_word(tokens, place, case_words)) {
      govern(has_word(tokens, place, accusative_words) ? "acc" : tokens[place].text.substr(0, 3));
    } else if (!has_word(tokens, place, "+ and case") && !has_word(tokens, place, clause_words)) {
      return place;
    }
  }
}

// "gen." or "2.F." before the genitive, and the like before other forms.
size_t read_case_label(Tokens tokens, Marks& marks) {
  const bool is_numbered = !case_numbered(tokens, 0).empty() && tokens.front().is_bracketed() && tokens.size() > 2 &&
                           tokens[2].bracket == tokens.front().bracket && !has_word(tokens, 2, "pl");
  if (is_numbered) return 2;
  if (has_word(tokens, 0, "gen genitive genitiv")) marks.has_genitive_label = true;
  if (!has_word(tokens, 0, case_words) && !has_word(tokens, 0, "genpl nom voc vok")) return 0;
  return has_word(tokens, 1, "sg sing pl plur") ? 2 : 1;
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
  } else if (is_one_of(word, "sg sing singular ev")) {
    marks.numbers = marks.numbers.value_or(Numbers::singular_only);
  } else if (is_one_of(word, "pl plur plural pluriel mv")) {
    marks.numbers = Numbers::plural_only;
  } else {
    return 0;
  }
  return has_word(tokens, 1, "only") ? 2 : 1;
}

// Anywhere but alone in square brackets, the word is a meaning.
size_t read_place(Tokens tokens, Marks& marks) {
  const Token& token = tokens.front();
  const bool is_last = tokens.size() == 1 || tokens[1].bracket != token.bracket || tokens[1].follows_comma;
  if (token.text != "place" || !token.is_in_square_brackets || !is_last) return 0;
  marks.is_place = true;
  return 1;
}

size_t read_number(Tokens tokens, Marks& marks) {
  const Token& token = tokens.front();
  constexpr auto numerals = std::to_array<std::string_view>({"i", "ii", "iii", "iv"});
  const auto numeral = std::ranges::find(numerals, token.text) - numerals.begin();
  const bool is_alone_in_brackets = token.is_bracketed() && (tokens.size() == 1 || tokens[1].bracket != token.bracket);
  const bool is_numeral = numeral < std::ssize(numerals) && (is_alone_in_brackets || numeral >= 2);
  if (!is_numeral && !token.is_number()) return 0;
  // "3/4" is the mixed conjugation.
  if (token.follows_slash && marks.number != 0) return 1;
  if (is_numeral) {
    marks.number = static_cast<int>(numeral) + 1;
  } else if (letter_count(token.text) == 1 || ends_in(token.text, "1st 2nd 3rd 4th 5th")) {
    marks.number = token.text[0] - '0';
  }
  return has_word(tokens, 1, "coni coniugation koni decl dekl declension io") ? 2 : 1;
}

size_t read_label(Tokens tokens, Marks& marks) {
  const std::string& word = tokens.front().text;
  for (const Label& label : labels) {
    if (!is_one_of(word, label.words) && (word != "v" || label.part != Part::verb)) continue;
    // "Adj., indecl." is not inflected, and "Präp. m. Akk., Adv." is what comes first.
    if (!marks.is_other_part()) marks.part = label.part;
    return 1;
  }
  if (word == "semi" || word == "i") return has_word(tokens, 1, "dep deponent stem") ? 2 : 0;
  constexpr std::string_view of_no_use =
      "dep deponent deponens semidep semideponent irr irreg irregular reg regular impers impersonal defective";
  return is_one_of(word, of_no_use) ? 1 : 0;
}

void translate_dutch_gender(Token& token) {
  if (token.text == "v" || token.text == "o") token.text = token.text == "v" ? "f" : "n";
}

std::vector<Token> tokens_of_cell(std::string_view cell) {
  constexpr size_t longest_label = 100;
  return cell.size() > longest_label ? std::vector<Token>() : tokens_of(to_code_points(cell));
}

}  // namespace

size_t read_mark(std::span<const Token> tokens, Marks& marks) {
  if (tokens.front().has_hyphen || tokens.front().text.empty()) return 0;
  for (const auto reader :
       {read_government, read_case_label, read_gender, read_usage, read_place, read_number, read_label}) {
    if (const size_t length = reader(tokens, marks); length > 0) return length;
  }
  return 0;
}

void translate_dutch_genders(std::span<Token> tokens) {
  const std::string& head = tokens.front().text;
  for (size_t place = 1; place < std::min<size_t>(tokens.size(), 4); ++place) {
    const std::string& before = tokens[place - 1].text;
    const bool follows_genitive = place == 2 && ends_in(before, "ae i is us um") && !is_one_of(head, "duo ambo") &&
                                  !(ends_in(head, "or") && ends_in(before, "i"));
    const bool follows_noun = follows_genitive || (place == 1 && ends_in(head, "a ae um") && head != "sum");
    if (!tokens[place].has_hyphen && (follows_noun || (before == "m" && tokens[place].text == "v"))) {
      translate_dutch_gender(tokens[place]);
    }
  }
}

std::optional<Marks> marks_of_gender_cell(std::string_view cell) {
  std::vector<Token> tokens = tokens_of_cell(cell);
  std::ranges::for_each(tokens, translate_dutch_gender);
  Marks marks;
  for (size_t place = 0; place < tokens.size();) {
    const size_t length = read_mark(Tokens(tokens).subspan(place), marks);
    if (length == 0) return std::nullopt;
    place += length;
  }
  return marks;
}

Marks marks_of_part_cell(std::string_view cell) {
  const std::vector<Token> tokens = tokens_of_cell(cell);
  Marks marks;
  if (tokens.empty()) return marks;
  const std::string first = without_macrons(tokens.front().text);
  const auto* const label = std::ranges::find_if(labels, [&first](const Label& one) {
    return std::ranges::any_of(split(one.starts, ' '), [&first](auto start) { return first.starts_with(start); });
  });
  std::optional<Part> part = label == labels.end() ? std::nullopt : std::optional(label->part);
  if (first == "n" || first == "v") part = first == "n" ? Part::noun : Part::verb;
  if (Marks first_mark; !part && read_mark(tokens, first_mark) == 0) return marks;
  for (size_t place = part ? 1 : 0; place < tokens.size();) {
    place += std::max<size_t>(read_mark(Tokens(tokens).subspan(place), marks), 1);
  }
  // A later word may say that it does not change, but in "Verb: 1st conj." it is no conjunction.
  if (part && marks.part != Part::other && marks.part != Part::pronoun) marks.part = part;
  if (!marks.part && !marks.genders.empty()) marks.part = Part::noun;
  return marks;
}

}  // namespace ludus::latin
