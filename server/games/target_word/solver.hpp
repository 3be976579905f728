#pragma once

#include <string_view>
#include <vector>

#include "common/words/word_list.hpp"

namespace ludus::games::target_word {

using Candidates = std::vector<std::string_view>;

// The probe that finds one of the candidates soonest on average, as far as a search of some milliseconds can tell. It
// is one of the candidates, of which there must be at least one, or a word of the dictionary.
std::string_view best_probe(const Candidates& candidates, const WordList& dictionary);

}  // namespace ludus::games::target_word
