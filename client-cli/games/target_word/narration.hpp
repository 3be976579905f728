#pragma once

// Target Word in plain mode.

#include "client-cli/games/game.hpp"

namespace ludus::client::target_word {

Texts describe_position(const Room& room);
Texts narrate(const Room& before, const Room& after);
std::vector<GameCommand> note_commands();

}  // namespace ludus::client::target_word
