#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace ludus {

// Random numbers that are either repeatable from a seed, on every platform, or not predictable at all.
class Random {
 public:
  static Random seeded(uint64_t seed) { return Random(seed); }
  static Random unpredictable() { return Random(std::nullopt); }

  uint64_t next();

  // A uniform number from 0 to bound - 1. The standard distributions differ between libraries, so we use our own.
  size_t below(size_t bound);

 private:
  explicit Random(std::optional<uint64_t> state) : state_(state) {}

  std::optional<uint64_t> state_;
};

}  // namespace ludus
