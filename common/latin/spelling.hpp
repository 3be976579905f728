#pragma once

#include <string>
#include <string_view>

namespace ludus::latin {

// Typed Latin as the engine spells it: lower case, i for j, ae for its ligature, and a macron for any mark of length.
// Breves and stress accents are dropped.
std::string standard_spelling(std::string_view typed);

// What was typed in a game of letters, as a skeleton. Each typed letter stays one, and j is i.
std::string skeleton_of_typed(std::string_view typed);

// The rest take standard spelling.

bool is_latin_word(std::string_view text);
bool has_macron(std::string_view text);
std::string without_macrons(std::string_view text);
std::string capitalised(std::string_view word);

// A skeleton has no macrons, u for v, and one byte for each letter.
std::string skeleton(std::string_view text);

// Takes the first letter off a text that is not empty, and gives it as a skeleton has it.
char take_letter(std::string_view& text);

// Lists are words without macrons, separated by spaces. Words are compared by their skeletons.
bool is_one_of(std::string_view word, std::string_view list);
bool ends_in(std::string_view word, std::string_view list);

bool is_vowel(char letter_of_skeleton);

// These count letters, not bytes.
size_t letter_count(std::string_view word);
std::string first_letters(std::string_view word, size_t count);
std::string drop_letters(std::string_view word, size_t count);  // from the end

// The word with its last vowel made long or short.
std::string with_last_vowel(std::string_view word, bool is_long);

// The word from its last vowel or diphthong on, without macrons: what makes two endings sound alike.
std::string rhyme_of(std::string_view word);

}  // namespace ludus::latin
