#pragma once

#include <span>
#include <string_view>

#include "server/games/verba/question.hpp"

// How the meanings of a list, in any language, are taken apart and compared.
namespace ludus::games::verba {

Texts words_between_spaces(std::string_view text);

// "road, way (of life)" has two senses. They keep their spelling.
Texts senses_in(std::string_view meaning);

// What its first brackets hold, unless that is the case that the word takes.
std::string aside_in(std::string_view meaning);

// As many of the senses as a phone has room for.
std::string shortened(std::string_view meaning);

// One way to say a sense, without letter case, punctuation or a leading article.
struct Wording {
  std::string words;  // with a space before and after each
  std::string key;    // without spaces; equal for wordings that count as the same

  // A slip is looked for in these, which have no accents either.
  std::string plain;
  std::string plain_with_article;

  bool is_a_slip_from(const Wording& other) const;
};

// With and without what is in brackets, and with each of the words that a slash parts. Other languages' articles are
// English words, so they are kept if the list is known to be in English.
std::vector<Wording> wordings_of(std::string_view sense, bool is_english);
std::vector<Wording> wordings_of(std::span<const std::string> senses, bool is_english);

}  // namespace ludus::games::verba
