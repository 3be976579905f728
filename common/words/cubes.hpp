#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "common/random/random.hpp"
#include "common/words/grid.hpp"

namespace ludus {

// Shuffles and rolls the classic cubes for a grid with a side of 4 or 5.
Grid roll_cubes(size_t side, Random& random);

// What a word of three letters or more is worth.
constexpr int points_for(size_t letters) {
  constexpr std::array by_length{0, 0, 0, 1, 1, 2, 3, 5, 11};
  return by_length[std::min(letters, by_length.size() - 1)];
}

}  // namespace ludus
