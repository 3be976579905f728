#include "common/names/disguise.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "common/names/letters.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

bool is_a_to_z(char32_t character) { return character >= U'a' && character <= U'z'; }

// The letters that a digit, a symbol or a letter of another script is used for.
std::string letters_like(char32_t character) {
  static const std::map<char, std::u32string_view> look_alikes{
      {'a', U"4@*#аαɑᴀ"}, {'b', U"8вьβʙ"}, {'c', U"(<¢©*сϲᴄ"}, {'d', U"ԁᴅ"},        {'e', U"3€*#еєεᴇ"},
      {'f', U"ƒꜰ"},       {'g', U"69ɡɢ"},  {'h', U"#*нһηʜ"},   {'i', U"1!|¡*#іιɪ"}, {'j', U"јᴊ"},
      {'k', U"кκᴋ"},      {'l', U"1|ʟ"},   {'m', U"мμᴍ"},      {'n', U"пиηνɴ"},     {'o', U"0*#оοσᴏ"},
      {'p', U"рρᴘ"},      {'r', U"®гяʀ"},  {'s', U"5$§*ѕꜱ"},   {'t', U"7+†тτᴛ"},    {'u', U"*#@υμцᴜ"},
      {'v', U"νᴠ"},       {'w', U"шωᴡ"},   {'x', U"×хχ"},      {'y', U"¥уγυʏ"},     {'z', U"2ζᴢ"}};
  std::string letters;
  for (const auto& [letter, signs] : look_alikes) {
    if (signs.find(character) != std::u32string::npos) letters += letter;
  }
  return letters;
}

// Letters in squares, in black circles and from flags, which folding leaves as they are.
char32_t out_of_its_box(char32_t character) {
  for (const char32_t boxed_a : {U'\U0001F150', U'\U0001F170', U'\U0001F1E6'}) {
    if (character >= boxed_a && character < boxed_a + 26) return U'a' + (character - boxed_a);
  }
  return character;
}

bool is_greek_or_cyrillic(char32_t character) { return character >= 0x0370 && character <= 0x052F; }

}  // namespace

DisguisedName::DisguisedName(std::string_view name) {
  // A name that is all Greek or Cyrillic imitates nothing.
  const bool has_latin = std::ranges::any_of(plain_letters(name), is_a_to_z);
  bool follows_gap = true;
  bool follows_small_letter = false;
  for (const char32_t written : to_code_points(name)) {
    for (const char32_t character : plain_letters(to_utf8(std::u32string(1, out_of_its_box(written))))) {
      if (is_apostrophe(character)) continue;
      Sign sign{.is_letter = is_letter(character), .is_disguise = !is_a_to_z(character), .follows_gap = follows_gap};
      if (!sign.is_disguise) {
        sign.letters = static_cast<char>(character);
      } else if (has_latin || !is_greek_or_cyrillic(character)) {
        sign.letters = letters_like(character);
      }
      follows_gap = !sign.is_letter && sign.letters.empty();
      if (follows_gap) continue;
      sign.is_edge = sign.follows_gap || !sign.is_letter || !signs_.back().is_letter ||
                     (follows_small_letter && is_capital(written));
      // The last of several capitals starts a word, as in "IsATwit".
      if (!sign.is_edge && !follows_small_letter && !is_capital(written)) signs_.back().is_edge = true;
      follows_small_letter = !is_capital(written);
      signs_.push_back(std::move(sign));
    }
  }
}

bool DisguisedName::is_plain(size_t from, size_t to) const {
  for (size_t place = from; place < to; ++place) {
    if (signs_[place].is_disguise || (place > from && is_edge(place))) return false;
  }
  return true;
}

bool DisguisedName::has_letters(size_t from, size_t to) const {
  return std::ranges::any_of(std::span(signs_).subspan(from, to - from), &Sign::is_letter);
}

void DisguisedName::exempt(size_t from, size_t to) {
  for (size_t place = from; place < to; ++place) signs_[place].letters.clear();
}

bool DisguisedName::stands_alone(size_t place) const {
  return signs_[place].follows_gap && (place + 1 == size() || signs_[place + 1].follows_gap);
}

bool DisguisedName::continues(size_t place, char letter, size_t from, Licence licence) const {
  if (place >= size() || signs_[place].letters.find(letter) == std::string::npos) return false;
  return place == from || !signs_[place].follows_gap || licence.across_gaps ||
         (stands_alone(place - 1) && stands_alone(place));
}

std::vector<size_t> DisguisedName::ends_of(std::string_view word, size_t from, Licence licence) const {
  if (!continues(from, word.front(), from, licence)) return {};
  std::vector<size_t> ends{from};
  while (!word.empty() && !ends.empty()) {
    const char letter = word.front();
    const size_t needed = std::min(word.find_first_not_of(letter), word.size());
    word.remove_prefix(needed);
    std::vector<size_t> further;
    for (const size_t start : ends) {
      for (size_t run = 1; continues(start + run - 1, letter, from, licence); ++run) {
        const bool is_enough = run == needed || (run > needed && (run > 2 || licence.doubling));
        if (is_enough && std::ranges::find(further, start + run) == further.end()) further.push_back(start + run);
      }
    }
    ends = std::move(further);
  }
  // Numbers and rows of stars spell nothing.
  std::erase_if(ends, [&](size_t end) { return !has_letters(from, end); });
  return ends;
}

}  // namespace ludus
