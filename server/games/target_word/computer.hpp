#pragma once

#include "server/games/target_word/wordbook.hpp"

namespace ludus::games::target_word {

// A computer player's next probe, from what a person would know. Nothing if no word that it knows can be its target.
std::optional<Play> choose_probe(const Wordbook& wordbook, const std::vector<Probe>& played, Strength strength,
                                 const Library& library, Random& random);

}  // namespace ludus::games::target_word
