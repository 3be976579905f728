#include "common/latin/spelling.hpp"

#include <algorithm>
#include <array>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

constexpr std::string_view short_vowels = "aeiouy";
constexpr auto long_vowels = std::to_array<std::string_view>({"ā", "ē", "ī", "ō", "ū", "ȳ"});
constexpr auto long_capitals = std::to_array<std::string_view>({"Ā", "Ē", "Ī", "Ō", "Ū", "Ȳ"});
constexpr size_t long_vowel_bytes = 2;

constexpr char32_t macron = U'\u0304';
constexpr char32_t breve = U'\u0306';
constexpr std::u32string_view other_length_marks = U"\u0302\u0308\u0305";  // circumflex, diaeresis, overline
constexpr std::u32string_view stress_accents = U"\u0300\u0301";

// Which long vowel the text starts with, or npos.
size_t leading_long_vowel(std::string_view text) {
  if (static_cast<unsigned char>(text.front()) < 0x80) return std::string_view::npos;
  const auto* const found = std::ranges::find(long_vowels, text.substr(0, long_vowel_bytes));
  return found == long_vowels.end() ? std::string_view::npos : static_cast<size_t>(found - long_vowels.begin());
}

bool is_same_letter(char one, char other) { return (one == 'v' ? 'u' : one) == (other == 'v' ? 'u' : other); }

template <class Test>
bool any_listed(std::string_view list, Test test) {
  for (size_t end = 0; !list.empty(); list.remove_prefix(std::min(end + 1, list.size()))) {
    end = std::min(list.find(' '), list.size());
    if (test(list.substr(0, end))) return true;
  }
  return false;
}

}  // namespace

std::string standard_spelling(std::string_view typed) {
  std::string folded = fold(typed);
  // Where one spelling has prōjiciō, the other has a single i.
  if (const size_t place = folded.find("jic"); place != std::string::npos) folded.erase(place, 1);
  std::u32string letters;
  for (const char32_t character : to_code_points(decompose(folded))) {
    if (character == macron || other_length_marks.find(character) != std::u32string_view::npos) {
      if (!letters.ends_with(macron)) letters += macron;
    } else if (character == breve) {
      // With both marks, the vowel may be either, and school books leave it short.
      if (letters.ends_with(macron)) letters.pop_back();
    } else if (character == U'æ' || character == U'œ') {
      letters += character == U'æ' ? U"ae" : U"oe";
    } else if (stress_accents.find(character) == std::u32string_view::npos) {
      letters += character == U'j' ? U'i' : character;
    }
  }
  return normalise(to_utf8(letters));
}

std::string skeleton_of_typed(std::string_view typed) {
  std::string letters = fold(trim(typed));
  std::ranges::replace(letters, 'j', 'i');
  return skeleton(standard_spelling(letters));
}

bool is_latin_word(std::string_view text) { return !text.empty() && is_lower_letters(without_macrons(text)); }

bool has_macron(std::string_view text) { return without_macrons(text).size() != text.size(); }

std::string without_macrons(std::string_view text) {
  std::string plain(text);
  size_t length = 0;
  while (!text.empty()) {
    const size_t vowel =
        static_cast<unsigned char>(text.front()) < 0x80 ? std::string_view::npos : leading_long_vowel(text);
    plain[length++] = vowel == std::string_view::npos ? text.front() : short_vowels[vowel];
    text.remove_prefix(vowel == std::string_view::npos ? 1 : long_vowel_bytes);
  }
  plain.resize(length);
  return plain;
}

std::string capitalised(std::string_view word) {
  if (word.empty()) return "";
  const size_t vowel = leading_long_vowel(word);
  if (vowel == std::string_view::npos) return ascii_upper(word.substr(0, 1)).append(word.substr(1));
  return std::string(long_capitals.at(vowel)).append(word.substr(long_vowel_bytes));
}

std::string skeleton(std::string_view text) {
  std::string plain = without_macrons(text);
  std::ranges::replace(plain, 'v', 'u');
  return plain;
}

char take_letter(std::string_view& text) {
  const size_t vowel = leading_long_vowel(text);
  const char letter = vowel == std::string_view::npos ? text.front() : short_vowels[vowel];
  text.remove_prefix(vowel == std::string_view::npos ? 1 : long_vowel_bytes);
  return letter == 'v' ? 'u' : letter;
}

bool is_one_of(std::string_view word, std::string_view list) {
  const std::string plain = without_macrons(word);
  return any_listed(list, [&plain](std::string_view one) { return std::ranges::equal(plain, one, is_same_letter); });
}

bool ends_in(std::string_view word, std::string_view list) {
  const std::string plain = without_macrons(word);
  return any_listed(list, [&plain](std::string_view ending) {
    return ending.size() <= plain.size() && std::equal(ending.rbegin(), ending.rend(), plain.rbegin(), is_same_letter);
  });
}

bool is_vowel(char letter_of_skeleton) { return short_vowels.find(letter_of_skeleton) != std::string_view::npos; }

size_t letter_count(std::string_view word) {
  const auto starts_a_letter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  return static_cast<size_t>(std::ranges::count_if(word, starts_a_letter));
}

std::string first_letters(std::string_view word, size_t count) {
  size_t end = 0;
  for (; count > 0 && end < word.size(); --count) {
    end += leading_long_vowel(word.substr(end)) == std::string_view::npos ? 1 : long_vowel_bytes;
  }
  return std::string(word.substr(0, end));
}

std::string drop_letters(std::string_view word, size_t count) {
  const size_t length = letter_count(word);
  return first_letters(word, length - std::min(count, length));
}

std::string with_last_vowel(std::string_view word, bool is_long) {
  const std::string plain = without_macrons(word);
  const size_t place = plain.find_last_of(short_vowels);
  if (place == std::string::npos) return std::string(word);
  const size_t vowel = short_vowels.find(plain[place]);
  return first_letters(word, place)
      .append(is_long ? long_vowels.at(vowel) : short_vowels.substr(vowel, 1))
      .append(plain, place + 1);
}

std::string rhyme_of(std::string_view word) {
  std::string plain = without_macrons(word);
  const size_t vowel = plain.find_last_of(short_vowels);
  if (vowel == std::string::npos) return plain;
  return plain.substr(plain.ends_with("ae") ? vowel - 1 : vowel);
}

}  // namespace ludus::latin
