#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ludus {

inline constexpr char32_t replacement_character = 0xFFFD;

bool is_valid_utf8(std::string_view text);

// Bytes that are not UTF-8 each become the replacement character.
std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);

// Composed form (NFC).
std::string normalise(std::string_view text);

// Each accent becomes a character of its own, after its letter (NFD).
std::string decompose(std::string_view text);

// A form in which texts are equal if they differ only in case, character width or invisible characters.
std::string fold(std::string_view text);

// A letter of any script, or an accent.
bool is_letter(char32_t character);
bool is_capital(char32_t character);

// A mark that `decompose` takes off a Latin, Greek or Cyrillic letter. The vowel signs of Devanagari are none.
bool is_accent(char32_t character);
bool has_capital(std::string_view text);

// Whether the character moves the cursor, starts an escape sequence or changes the direction of writing.
bool is_control(char32_t character);

// Whether the character leaves no mark: a space of any kind, a joiner, a filler.
bool is_blank(char32_t character);

// No-break spaces become plain ones. Word processors put them round dashes and before colons.
std::string with_plain_spaces(std::string_view text);

// The text without blanks at either end.
std::string trim(std::string_view text);

// Valid UTF-8 that is safe in a terminal or a log: each control becomes the replacement character.
std::string printable(std::string_view text);

// The start of somebody's input, printable and short enough to quote in a message.
std::string excerpt(std::string_view text);

// The number of terminal columns that the text takes.
size_t display_width(std::string_view text);

}  // namespace ludus
