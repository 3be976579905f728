#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "common/words/grid.hpp"

namespace ludus::bench {

struct BoardScore {
  size_t words = 0;
  size_t points = 0;

  bool operator==(const BoardScore&) const = default;
};

// The baseline for the Bog solver, after the design of Dan Vanderkam's hybrid-boggle: a depth-first search of a four
// by four grid, over a trie with 26 pointers in each node.
class PointerTrie {
 public:
  explicit PointerTrie(std::span<const std::string_view> words);

  BoardScore score(const Grid& grid);

 private:
  struct Node {
    bool is_word = false;
    uint64_t last_search = 0;  // so that a word counts once, and no mark has to be cleared
    std::array<std::unique_ptr<Node>, 26> children;
  };

  template <int Cell>
  void enter(const Node& parent, size_t length, Cells used);
  template <int Cell>
  void visit(Node& node, size_t length, Cells used);

  Node root_;
  uint64_t search_ = 0;
  std::array<size_t, 16> letters_{};
  BoardScore score_;
};

}  // namespace ludus::bench
