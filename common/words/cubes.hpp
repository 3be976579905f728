#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "common/random/random.hpp"
#include "common/words/grid.hpp"

namespace ludus {

// Shuffles and rolls the classic cubes for a grid with a side of 4 or 5.
Grid roll_cubes(size_t side, Random& random);

// The same with our cubes for Latin, which have u for v and i for j.
Grid roll_latin_cubes(size_t side, Random& random);

using LetterCounts = std::array<size_t, 26>;

// How often each letter is drawn for a Latin board, with q for qu.
const LetterCounts& latin_letter_counts();

// Draws each letter in proportion to its count.
Grid draw_letters(size_t side, const LetterCounts& letter_counts, Random& random);

// What a word of three letters or more is worth.
constexpr int points_for(size_t letters) {
  constexpr std::array by_length{0, 0, 0, 1, 1, 2, 3, 5, 11};
  return by_length[std::min(letters, by_length.size() - 1)];
}

}  // namespace ludus
