#pragma once

#include "common/random/random.hpp"

namespace ludus::games {

// What deals a game, by its option `seed`.
inline Random random_from(std::optional<int64_t> seed) {
  return seed ? Random::seeded(static_cast<uint64_t>(*seed)) : Random::unpredictable();
}

}  // namespace ludus::games
