#pragma once

// The parts of which game.cpp makes the game.

#include "client-cli/games/game.hpp"

namespace ludus::client::bog {

// narration.cpp
Texts describe_position(const Room& room);

// Says nothing of the others' counts, which change too often.
Texts narrate(const Room& before, const Room& after);

Texts review_sentences(const Room& room, const Json& review);
std::vector<GameCommand> commands();

// play_screen.cpp
std::unique_ptr<Screen> make_play_screen(Party& party, MessageBar& messages);

// players_screen.cpp. The standings of a finished round, from which each player's words can be opened.
std::unique_ptr<Screen> make_players_screen(const Room& room, const OpenScreen& open);

// words_screen.cpp. The words of a finished round beside its board, which shows the path of the chosen one. Given a
// seat, it opens on that player's words.
std::unique_ptr<Screen> make_words_screen(const Room& room, std::optional<size_t> seat);

}  // namespace ludus::client::bog
