#pragma once

#include <string>
#include <string_view>

#include "client-cli/games/bog/state.hpp"

namespace ludus::client::bog {

// As much of a text as the board can spell.
struct Trace {
  Path path;
  size_t letters = 0;  // how many, from the start
};

// For a word that is being typed, so a last Q stands for the Qu cube. Letter case does not matter.
Trace trace_typing(const Board& board, std::string_view typed);

// Empty if the whole word cannot be formed.
Path path_of(const Board& board, std::string_view word);

// "V in row 3, column 1; A in row 4, column 1".
std::string describe_path(const Board& board, const Path& path);

}  // namespace ludus::client::bog
