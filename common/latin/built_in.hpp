#pragma once

#include <vector>

#include "common/latin/word.hpp"

namespace ludus::latin {

// data/latin/vocabulary.txt, read at the first call.
const std::vector<Word>& built_in_words();

}  // namespace ludus::latin
