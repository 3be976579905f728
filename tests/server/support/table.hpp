#pragma once

#include "tests/server/support/rig.hpp"

namespace ludus::test {

// A Rig with three players who have said hello.
class Table : public Rig {
 protected:
  // Options that give the seats SEE, CAT and DOG, in that order.
  static Json known_targets(size_t seats) {
    std::vector<std::string> words = {"see", "cat", "dog"};
    words.resize(seats);
    return {{"targets", words}};
  }

  Client& ada = player("Ada");
  Client& ben = player("Ben");
  Client& cy = player("Cy");
};

}  // namespace ludus::test
