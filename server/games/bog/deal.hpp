#pragma once

#include "server/games/bog/options.hpp"
#include "server/games/bog/round.hpp"

namespace ludus::games::bog {

// These keep the view of a finished round well inside a connection's send queue.
inline constexpr size_t max_board_words = 12'000;
inline constexpr size_t max_board_letters = 150'000;

// The board and all its words, for no seats as yet. Slow. Throws a Refusal.
Dealt deal_board(const Options& options, const Library& library);

}  // namespace ludus::games::bog
