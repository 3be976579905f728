#pragma once

// Bog in plain mode.

#include "client-cli/games/game.hpp"

namespace ludus::client::bog {

Texts describe_position(const Room& room);

// Says nothing of the others' counts, which change too often.
Texts narrate(const Room& before, const Room& after);

Texts review_sentences(const Room& room, const Json& review);
std::vector<GameCommand> commands();

}  // namespace ludus::client::bog
