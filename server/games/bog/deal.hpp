#pragma once

#include "server/games/bog/options.hpp"
#include "server/games/game.hpp"

namespace ludus::games::bog {

// These keep the view of a finished round well inside a connection's send queue.
inline constexpr size_t max_board_words = 12'000;
inline constexpr size_t max_board_letters = 150'000;

// What a search for the path of a text that a player made up may cost: about a millisecond.
inline constexpr size_t guesses_for_typed_text = 300;

// The deal event, less its `seats`: the rules, the board and all its words. Slow. Throws a Refusal.
Event deal_board(const Options& options, const Library& library);

}  // namespace ludus::games::bog
