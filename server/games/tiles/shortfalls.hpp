#pragma once

#include "server/games/vocabulary.hpp"

#include <memory>

namespace ludus::games::tiles {

// Sentences that say which games the vocabulary cannot fill, and how the others fit themselves to it.
std::vector<std::string> shortfalls_of(const std::shared_ptr<const Vocabulary>& vocabulary);

}  // namespace ludus::games::tiles
