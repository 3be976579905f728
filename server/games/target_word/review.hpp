#pragma once

#include "server/games/target_word/messages.hpp"

namespace ludus::games::target_word {

// Slow. The review points into the arguments.
ReviewedHunt review_of(std::string_view target, std::span<const Probe> probes, const Library& library);

}  // namespace ludus::games::target_word
