#pragma once

#include "server/games/bog/options.hpp"
#include "server/games/bog/round.hpp"

namespace ludus::games::bog {

// These keep the view of a finished round well inside a connection's send queue.
inline constexpr size_t max_board_words = 12'000;
inline constexpr size_t max_board_letters = 150'000;

// A board is picked to hold so many, where it can.
inline constexpr size_t wanted_common_words = 25;

[[noreturn]] void refuse_crowded_board(size_t words, size_t letters);
[[noreturn]] void refuse_barren_board(const Options& options);

// The board and all its words, for no seats as yet. Slow. Throws a Refusal.
Dealt deal_board(const Options& options, const Library& library);

}  // namespace ludus::games::bog
