#pragma once

// Solvers that know the rules of the Latin games, and nothing of how a deal was made. They share no code with the
// games.

#include <vector>

#include "common/latin/grammar.hpp"
#include "protocol/json.hpp"

namespace ludus::test {

// The tiles to take at each step, by their places in the deal. Empty if no way was found.
using Solution = std::vector<std::vector<size_t>>;

struct StackedTile {
  int x = 0;
  int y = 0;
  int z = 0;
  bool is_noun = false;
  std::vector<latin::Slot> readings;  // none for PRAEMIUM
};

Solution solve_dracones(const std::vector<StackedTile>& tiles);

// Whether a player clears the layout who sees every match, takes the highest, and does not plan ahead.
bool is_cleared_from_the_top(const std::vector<StackedTile>& tiles);

struct VerbTile {
  int colour = 0;
  std::vector<latin::Slot> readings;
};

bool are_a_group(const VerbTile& one, const VerbTile& two, const VerbTile& three);
Solution solve_parimpar(const std::vector<VerbTile>& tiles);

// Whether a player clears the table who takes the first group that they see, and claims when there is none.
bool is_cleared_without_a_plan(const std::vector<VerbTile>& tiles);

// The `tiles` of a stored deal, with their readings inside the level.
std::vector<StackedTile> stacked_tiles(const Json& tiles);
std::vector<VerbTile> verb_tiles(const Json& tiles);

}  // namespace ludus::test
