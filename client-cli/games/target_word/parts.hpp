#pragma once

// The parts of which game.cpp makes the game.

#include "client-cli/games/game.hpp"

namespace ludus::client::target_word {

// narration.cpp
Texts describe_position(const Room& room);
Texts narrate(const Room& before, const Room& after);
std::vector<GameCommand> note_commands();

// play_screen.cpp
std::unique_ptr<Screen> make_play_screen(Party& party, MessageBar& messages);

// review.cpp. Both start with the viewer's own hunt.
Texts review_page(const Room& room, const Json& review);
Texts review_sentences(const Room& room, const Json& review);

// transcript.cpp. The probes of a running game. The server has a transcript only once the game is over.
Texts transcript_so_far(const Room& room);

}  // namespace ludus::client::target_word
