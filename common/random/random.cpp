#include "common/random/random.hpp"

#include <unistd.h>

#include <stdexcept>

namespace ludus {

uint64_t Random::next() {
  uint64_t value = 0;
  if (!state_) {
    if (getentropy(&value, sizeof value) != 0) {
      throw std::runtime_error("The system has no source of random numbers.");
    }
    return value;
  }
  // SplitMix64. Changing it would change the deal of every seed.
  value = *state_ += 0x9e3779b97f4a7c15;
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

size_t Random::below(size_t bound) {
  const uint64_t limit = UINT64_MAX - UINT64_MAX % bound;
  uint64_t value = next();
  while (value >= limit) value = next();
  return static_cast<size_t>(value % bound);
}

}  // namespace ludus
