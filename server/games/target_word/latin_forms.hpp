#pragma once

#include <functional>

#include "common/latin/lexicon.hpp"
#include "server/games/library.hpp"

// Latin as Target Word spells it: in small letters without macrons, with v but with no j.
namespace ludus::games::target_word {

// It leaves u and v as they were typed.
std::string plain_spelling(std::string_view typed);

// For letters that are no Latin word: whether they are rude in English, as typed or with u for v.
bool is_rude_text(std::string_view typed, const Library& library);

// Visits each of a word's forms that is one word of so many letters, with its spelling.
void for_each_form_of_length(const latin::Lexicon& lexicon, const latin::Word& word, size_t length,
                             const std::function<void(const latin::Reading&, std::string)>& visit);

// Those of all its words, sorted and each once.
std::vector<std::string> all_forms(const latin::Lexicon& lexicon, size_t length);

void sort_without_repeats(std::vector<std::string>& words);

// The words of one of a LatinStock's lists.
std::vector<std::string_view> words_in(std::string_view list);

}  // namespace ludus::games::target_word
