#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/words/grid.hpp"

namespace ludus {

// Cells in the order used, each counted from 0, row by row. The qu face is one cell.
using Path = std::vector<uint8_t>;

// A path that spells the text, if there is one. Only the letters a to z can be spelled.
//
// Real words need a few guesses. A long text made up for a grid of two or three letters can need many thousands, so a
// caller that cannot wait may limit them, and then gets nothing for such a text.
std::optional<Path> find_path(const Grid& grid, std::string_view word, PathRules rules, size_t max_guesses = SIZE_MAX);

}  // namespace ludus
