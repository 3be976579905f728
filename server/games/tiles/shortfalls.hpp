#pragma once

#include "server/games/vocabulary.hpp"

#include <memory>

namespace ludus::games::tiles {

// A sentence for each layout and built-in level that the vocabulary cannot fill, or fills poorly.
std::vector<std::string> shortfalls_of(const std::shared_ptr<const Vocabulary>& vocabulary);

}  // namespace ludus::games::tiles
