#pragma once

#include "server/games/target_word/messages.hpp"

namespace ludus::games::target_word {

// A computer player's next probe, from what a person would know. Nothing if no word that it knows can be its target.
std::optional<Play> choose_probe(size_t length, const std::vector<Probe>& probes, Strength strength,
                                 const Library& library, Random& random);

}  // namespace ludus::games::target_word
