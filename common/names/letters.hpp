#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludus {

// The text in lower case and without accents, as it is typed on a keyboard that lacks them.
std::u32string plain_letters(std::string_view text);

// Its words in plain letters. Blanks and punctuation part them, except that apostrophes are dropped.
std::vector<std::string> plain_words(std::string_view text);

bool is_ascii_digit(char32_t character);
bool is_apostrophe(char32_t character);

}  // namespace ludus
