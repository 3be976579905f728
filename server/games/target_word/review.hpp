#pragma once

#include "server/games/target_word/wordbook.hpp"

namespace ludus::games::target_word {

// Slow. The review points into the target.
ReviewedHunt review_of(const Wordbook& wordbook, std::string_view target, std::span<const Probe> probes,
                       const Library& library);

}  // namespace ludus::games::target_word
