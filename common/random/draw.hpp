#pragma once

#include <utility>
#include <vector>

#include "common/random/random.hpp"

namespace ludus {

// Goes through the items in a random order until one passes the test, and gives it, or null. It shuffles only as far as
// it looks.
template <class Item, class Test>
const Item* draw_if(std::vector<Item>& items, Random& random, Test passes) {
  for (size_t next = 0; next < items.size(); ++next) {
    std::swap(items[next], items[next + random.below(items.size() - next)]);
    if (passes(items[next])) return &items[next];
  }
  return nullptr;
}

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
  draw_if(items, random, [](const Item&) { return false; });
}

}  // namespace ludus
