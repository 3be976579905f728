#pragma once

#include <array>
#include <span>
#include <vector>

#include "common/words/grid.hpp"
#include "common/words/word_trie.hpp"

namespace ludus {

// Finds all of a trie's words on grids. It keeps its working memory from grid to grid, so use one for many.
class Solver {
 public:
  // The trie must outlive the solver.
  explicit Solver(const WordTrie& trie);

  // Each word on the grid once, in no particular order. The result lasts until the next call.
  std::span<const WordTrie::NodeId> solve(const Grid& grid, PathRules rules);

  // The steps taken on all grids so far: a measure of work that is the same on every machine.
  size_t steps_taken() const { return steps_taken_; }

 private:
  using NodeId = WordTrie::NodeId;

  // A path so far, and the cells by which it has yet to be continued.
  struct Branch {
    WordTrie::Node node;
    Cells used;
    Cells untried;
  };

  // A path that has just moved to a cell with these neighbours.
  struct Step {
    NodeId node;
    Cells used;
    Cells neighbours;
  };

  // This finds the cells that show one of a set of letters, by look-up in four parts.
  class CellsByLetters {
   public:
    void fill(const Grid& grid);
    Cells operator()(uint32_t letters) const;

   private:
    static constexpr unsigned part_bits = 7;
    std::array<std::array<Cells, 1U << part_bits>, 4> parts_{};
  };

  bool follow_every_path(const Grid& grid, bool bare_q);
  std::span<const Step> take_steps(std::string_view letters, bool bare_q);
  void branch_out(std::span<const Step> steps);
  void follow_every_prefix(const Grid& grid, PathRules rules);
  void make_room(size_t entries);
  void keep_once(std::span<NodeId> reached);

  const WordTrie& trie_;
  CellsByLetters cells_showing_;
  std::vector<NodeId> words_;
  size_t steps_taken_ = 0;

  // follow_every_path uses these. The vectors have room to spare, and the counts say how much of them is in use.
  std::array<Cells, Grid::max_cells> neighbours_{};
  std::vector<Branch> branches_;
  size_t open_branches_ = 0;
  std::vector<Step> steps_;
  std::vector<NodeId> reached_;
  size_t words_reached_ = 0;
  std::vector<uint8_t> is_listed_;  // by node
};

}  // namespace ludus
