#include "server/games/verba/meanings.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::games::verba {
namespace {

constexpr std::u32string_view sense_separators = U",;\n、，；،؛•|";
constexpr std::u32string_view opening_brackets = U"([{（【";
constexpr std::u32string_view closing_brackets = U")]}）】";

// They include the words that mark an infinitive, and those that a verb is quoted with.
constexpr std::string_view english_articles = "a an the to i he she it";
constexpr std::string_view other_articles =
    "der die das ein eine zu ich er sie es de het een te ik hij le la les l un une je j el los las una il lo gli uno o "
    "os "
    "as um uma en ett att ο η το οι τα";

// These stand among the senses in many books.
constexpr std::string_view grammar_labels =
    "sg. sing. pl. plur. m. f. n. adj. adv. conj. prep. pron. indecl. gen. dat. acc. abl.";

constexpr size_t longest_shown_meaning = 70;
constexpr size_t longest_shown_sense = 110;

// Most characters are small letters, which are in none of the sets.
bool is_in(std::u32string_view set, char32_t character) {
  return (character < 'a' || character > 'z') && set.find(character) != std::u32string_view::npos;
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

// Follows how deep in brackets each character of a text is. A bracket is inside itself.
class Brackets {
 public:
  bool enclose(char32_t character) {
    if (is_in(opening_brackets, character)) ++depth_;
    const bool is_inside = depth_ > 0;
    if (is_inside && is_in(closing_brackets, character)) --depth_;
    return is_inside;
  }

 private:
  size_t depth_ = 0;
};

// What follows a plus is the case that the word takes.
std::u32string without_asides(std::u32string_view sense) {
  std::u32string kept;
  Brackets brackets;
  for (const char32_t character : sense) {
    if (!brackets.enclose(character)) kept += character;
  }
  return kept.substr(0, kept.find('+'));
}

bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }

// Hebrew and Arabic are mostly typed without their vowel signs.
bool is_optional_mark(char32_t character) {
  return is_accent(character) || (character >= 0x591 && character <= 0x5C7) ||
         (character >= 0x64B && character <= 0x65F);
}

std::string without_marks(const std::string& text) {
  if (is_ascii(text)) return text;
  std::u32string letters = to_code_points(decompose(text));
  std::erase_if(letters, is_optional_mark);
  return to_utf8(letters);
}

Texts words_in(std::u32string_view text) {
  std::u32string spaced(text);
  std::erase_if(spaced, [](char32_t one) { return one == '(' || one == ')'; });  // as in "(an)schauen"
  std::ranges::replace_if(spaced, [](char32_t one) { return !is_letter(one) && !is_digit(one); }, U' ');
  return words_between_spaces(to_utf8(spaced));
}

void add_wording(std::vector<Wording>& wordings, const Texts& words, bool is_english) {
  if (words.empty()) return;
  const auto is_article = [is_english](const std::string& word) {
    return is_listed(word, english_articles) || (!is_english && is_listed(word, other_articles));
  };
  Wording wording{.words = " "};
  std::string articles;
  for (const std::string& word : words) {
    if (wording.key.empty() && &word != &words.back() && is_article(word)) {
      articles += word;
    } else {
      const bool is_to_be =
          is_english && wording.key.empty() && (word == "am" || word == "is" || (word == "m" && articles == "i"));
      wording.words += (is_to_be ? "be" : word) + ' ';
      wording.key += is_to_be ? "be" : word;
    }
  }
  if (std::ranges::count(wordings, wording.key, &Wording::key) > 0) return;
  wording.plain = without_marks(wording.key);
  wording.plain_with_article = articles + wording.plain;
  wordings.push_back(std::move(wording));
}

// "look at/after" is also "look at" and "look after", and "big/large dog" is "big dog" and "large dog".
void add_wordings(std::vector<Wording>& wordings, std::u32string_view text, bool is_english) {
  add_wording(wordings, words_in(text), is_english);
  const size_t first = text.find('/');
  if (first == std::u32string_view::npos) return;
  const size_t start = text.rfind(' ', first) + 1;
  const size_t end = std::min(text.find(' ', first), text.size());
  for (size_t from = start; from < end;) {
    const size_t to = std::min(text.find('/', from), end);
    const std::u32string one = std::u32string(text.substr(0, start)).append(text.substr(from, to - from));
    add_wording(wordings, words_in(one + std::u32string(text.substr(end))), is_english);
    from = to + 1;
  }
  for (size_t from = 0; from < text.size();) {
    const size_t to = std::min(text.find('/', from), text.size());
    add_wording(wordings, words_in(text.substr(from, to - from)), is_english);
    from = to + 1;
  }
}

// A Chinese character is a word, and another digit makes another number.
bool is_more_than_a_letter(char32_t character) {
  return is_digit(character) || (character >= 0x3400 && character <= 0x9FFF) || character >= 0x10000;
}

bool continues_a_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// One letter is changed, added or left out, or two change places. A whole list is searched with this, so it decodes
// only what differs.
bool differ_by_a_slip(std::string_view first, std::string_view second) {
  constexpr size_t most_bytes_in_a_letter = 3;
  if (first.size() > second.size()) std::swap(first, second);
  if (second.size() - first.size() > most_bytes_in_a_letter) return false;
  auto start = static_cast<size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
  if (start == second.size()) return true;
  while (continues_a_letter(second[start])) --start;
  auto end = static_cast<size_t>(
      std::mismatch(first.rbegin(), first.rend() - static_cast<std::ptrdiff_t>(start), second.rbegin()).first -
      first.rbegin());
  while (end > 0 && continues_a_letter(first[first.size() - end])) --end;
  const std::string_view rest_of_first = first.substr(start, first.size() - start - end);
  const std::string_view rest_of_second = second.substr(start, second.size() - start - end);
  if (latin::letter_count(rest_of_second) > 2 || latin::letter_count(first) < 2) return false;

  const std::u32string one = to_code_points(rest_of_first);
  const std::u32string other = to_code_points(rest_of_second);
  if (std::ranges::any_of(one + other, is_more_than_a_letter)) return false;
  return std::max(one.size(), other.size()) == 1 || (one.size() == 2 && other == std::u32string{one[1], one[0]});
}

// "1. road 2. way" has its senses numbered.
bool starts_with_a_number(std::u32string_view text) {
  return text.size() > 2 && is_digit(text[0]) && (text[1] == '.' || text[1] == ')') && text[2] == ' ';
}

}  // namespace

Texts words_between_spaces(std::string_view text) {
  Texts words;
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

Texts senses_in(std::string_view meaning) {
  const std::u32string text = to_code_points(meaning);
  const bool is_numbered = starts_with_a_number(text);
  std::vector<std::u32string> pieces(1);
  Brackets brackets;
  for (std::u32string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    const bool is_outside = !brackets.enclose(rest.front());
    const bool is_number = is_numbered && starts_with_a_number(rest);
    const bool is_inside_a_figure =
        rest.size() > 1 && is_digit(rest[1]) && !pieces.back().empty() && is_digit(pieces.back().back());
    if (is_outside && (is_number || rest.starts_with(U" / "))) {
      rest.remove_prefix(2);
      pieces.emplace_back();
    } else if (is_outside && is_in(sense_separators, rest.front()) && !is_inside_a_figure) {
      pieces.emplace_back();
    } else {
      pieces.back() += rest.front();
      if (is_outside && (rest.starts_with(U"? ") || rest.starts_with(U"! "))) pieces.emplace_back();
    }
  }
  Texts senses;
  for (const std::u32string& piece : pieces) {
    std::string sense = trim(to_utf8(piece));
    if (!sense.empty() && !(sense.ends_with('.') && is_listed(sense, grammar_labels)))
      senses.push_back(std::move(sense));
  }
  return senses;
}

std::string aside_in(std::string_view meaning) {
  const size_t start = meaning.find('(');
  if (start == std::string_view::npos || meaning.substr(start).starts_with("(+")) return "";
  return ascii_lower(meaning.substr(start, meaning.find(')', start) - start));
}

std::string shortened(std::string_view meaning) {
  if (display_width(meaning) <= longest_shown_meaning) return std::string(meaning);
  std::string shown;
  for (const std::string& sense : senses_in(meaning)) {
    if (!shown.empty() && display_width(shown) + display_width(sense) > longest_shown_meaning) break;
    shown += (shown.empty() ? "" : ", ") + sense;
  }
  const std::u32string letters = to_code_points(shown);
  return letters.size() <= longest_shown_sense ? shown : to_utf8(letters.substr(0, longest_shown_sense)) + "…";
}

// A slip in a word of more than two letters leaves its start or its end as it was.
bool Wording::is_a_slip_from(const Wording& other) const {
  const bool share_an_edge =
      !plain.empty() && (other.plain.starts_with(plain.front()) || other.plain.ends_with(plain.back()));
  if (!share_an_edge && latin::letter_count(plain) > 2) return false;
  return differ_by_a_slip(plain, other.plain) || differ_by_a_slip(plain_with_article, other.plain_with_article);
}

std::vector<Wording> wordings_of(std::string_view sense, bool is_english) {
  const std::string folded = is_ascii(sense) ? ascii_lower(sense) : fold(sense);
  const std::u32string text = to_code_points(folded);
  std::vector<Wording> wordings;
  const std::u32string core = without_asides(text);
  add_wordings(wordings, core, is_english);
  if (core != text) add_wordings(wordings, text, is_english);
  // A meaning may be nothing but signs or pictures.
  if (wordings.empty() && !trim(folded).empty()) add_wording(wordings, {trim(folded)}, is_english);
  return wordings;
}

std::vector<Wording> wordings_of(std::span<const std::string> senses, bool is_english) {
  std::vector<Wording> all;
  for (const std::string& sense : senses) std::ranges::move(wordings_of(sense, is_english), std::back_inserter(all));
  return all;
}

}  // namespace ludus::games::verba
