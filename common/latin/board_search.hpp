#pragma once

#include <string>
#include <vector>

#include "common/latin/lexicon.hpp"
#include "common/words/grid.hpp"

namespace ludus::latin {

// Letters that are Latin, with their readings.
struct Spelling {
  std::string letters;  // a skeleton
  std::vector<Reading> readings;
};

// Finds the forms of words on a grid that has u for v and i for j. It needs no index: few stems are on any one grid,
// and only their endings are tried.
class BoardSearch {
 public:
  BoardSearch(Grid grid, PathRules rules, size_t min_length);

  void try_word(const Lexicon& lexicon, const Word& word);

  // Each spelling once, in order, with the readings in the order in which the words were tried.
  std::vector<Spelling> found() const;

 private:
  // Where the paths that spell some letters end, if cubes could be used again.
  struct Reach {
    Cells ends = 0;
    size_t letters = 0;
    bool is_on_q = false;

    bool is_lost() const { return ends == 0 && letters > 0; }
  };

  Reach follow(Reach reach, std::string_view text) const;

  Grid grid_;
  PathRules rules_;
  size_t min_length_;
  std::vector<Reach> stems_;  // of the word that is being tried
  std::vector<Reading> likely_;
};

}  // namespace ludus::latin
