#pragma once

#include <span>
#include <string_view>

#include "common/latin/lexicon.hpp"

// The Latin of data/latin/unfit.txt. A player may play it, but a game never offers or draws it.
namespace ludus::latin {

// Whether the word is obscene, and so all its forms.
bool is_unfit(const Word& word);

// Whether the skeleton reads as a slur or an obscenity in English.
bool is_unfit_spelling(std::string_view letters);

// It takes the readings of one spelling, which is unfit in itself or if all its words are.
bool is_unfit(std::span<const Reading> readings);

}  // namespace ludus::latin
