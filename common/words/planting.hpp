#pragma once

#include <string>
#include <vector>

#include "common/random/random.hpp"
#include "common/words/grid.hpp"

namespace ludus {

// A grid that holds as many of the words as a quick search can fit in, with no cube used twice in a word. The cells
// that they leave free have the letters of `filler`. The words have only the letters a to z.
Grid plant(std::vector<std::string> words, const Grid& filler, Random& random);

}  // namespace ludus
