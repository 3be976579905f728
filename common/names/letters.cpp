#include "common/names/letters.hpp"

#include <map>

#include "common/text/unicode.hpp"

namespace ludus {
namespace {

bool parts_words(char32_t character) {
  if (character < 0xC0) return !is_letter(character) && !is_ascii_digit(character);
  const bool is_general_punctuation = character >= 0x2010 && character <= 0x205E;
  return is_blank(character) || is_general_punctuation ||
         std::u32string_view(U"−、。・،").find(character) != std::u32string::npos;
}

}  // namespace

bool is_ascii_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

bool is_apostrophe(char32_t character) {
  return std::u32string_view(U"'`´‘’‛′ʹʻʼʾʿ").find(character) != std::u32string::npos;
}

std::u32string plain_letters(std::string_view text) {
  // Unicode does not take these apart.
  static const std::map<char32_t, std::u32string_view> respelled{{U'æ', U"ae"}, {U'œ', U"oe"}, {U'ø', U"o"},
                                                                 {U'ł', U"l"},  {U'đ', U"d"},  {U'ð', U"d"},
                                                                 {U'þ', U"th"}, {U'ı', U"i"},  {U'ħ', U"h"}};
  std::u32string plain;
  for (const char32_t character : to_code_points(decompose(fold(text)))) {
    if (const auto found = respelled.find(character); found != respelled.end()) {
      plain += found->second;
    } else if (!is_accent(character)) {
      plain += character;
    }
  }
  return plain;
}

std::vector<std::string> plain_words(std::string_view text) {
  std::u32string characters = to_code_points(text);
  std::erase_if(characters, is_apostrophe);
  std::vector<std::string> words(1);
  for (const char32_t character : plain_letters(to_utf8(characters))) {
    if (!parts_words(character)) {
      words.back() += to_utf8({&character, 1});
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

}  // namespace ludus
