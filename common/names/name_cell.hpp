#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludus {

// A cell that holds a name or a part of one, less all that was written beside it.
struct NameCell {
  std::string name;  // empty if nothing is left
  bool has_several_commas = false;
  bool was_turned = false;         // from "Surname, First name"
  bool lost_data = false;          // an e-mail address, a date or a number
  std::vector<std::string> notes;  // such as "dyslexic"; they are never stored
};

NameCell read_name_cell(std::string_view cell);

// Whether the text starts with a word that schools note beside a name, such as "EHCP".
bool is_known_note(std::string_view text);

// How many words of a capitalised name are in lower case and no particles, as in "Ada Byron is new". They may be a
// note.
size_t stray_words_in(std::string_view name);

// Whether a name has a word all in capitals, which is a note in some lists and the surname in others.
bool has_word_in_capitals(std::string_view name);

// Whether a name has the "?" or the "Ã«" that a wrong encoding leaves.
bool has_lost_letters(std::string_view name);

}  // namespace ludus
