#include "bench/pointer_trie.hpp"

#include <utility>

#include "common/words/cubes.hpp"

namespace ludus::bench {
namespace {

constexpr bool are_neighbours(int cell, int other) {
  const int rows = cell / 4 - other / 4;
  const int columns = cell % 4 - other % 4;
  return cell != other && rows * rows <= 1 && columns * columns <= 1;
}

// Calls visit.operator()<CELL>() for each cell, with no loop left at run time.
template <class Visit>
void for_each_cell(Visit visit) {
  [&]<int... Cell>(std::integer_sequence<int, Cell...>) {
    (visit.template operator()<Cell>(), ...);
  }(std::make_integer_sequence<int, 16>());
}

}  // namespace

PointerTrie::PointerTrie(std::span<const std::string_view> words) {
  for (const std::string_view word : words) {
    Node* node = &root_;
    for (size_t i = 0; node && i < word.size(); ++i) {
      // The qu face is one step, and a word with any other q cannot be formed.
      if (word[i] == 'q' && word.substr(i, 2) != "qu") {
        node = nullptr;
        continue;
      }
      std::unique_ptr<Node>& child = node->children[static_cast<size_t>(word[i] - 'a')];
      if (!child) child = std::make_unique<Node>();
      node = child.get();
      if (word[i] == 'q') ++i;
    }
    if (node) node->is_word = true;
  }
}

template <int Cell>
[[gnu::always_inline]] inline void PointerTrie::enter(const Node& parent, size_t length, Cells used) {
  if ((used & 1U << Cell) != 0) return;
  if (Node* node = parent.children[letters_[Cell]].get()) visit<Cell>(*node, length, used);
}

// Each cell has a function of its own, with its neighbours spelled out, to make the baseline as fast as it can be.
template <int Cell>
void PointerTrie::visit(Node& node, size_t length, Cells used) {
  length += letters_[Cell] == 'q' - 'a' ? 2 : 1;
  if (node.is_word && node.last_search != search_) {
    node.last_search = search_;
    ++score_.words;
    score_.points += static_cast<size_t>(points_for(length));
  }
  for_each_cell([&]<int Other>() {
    if constexpr (are_neighbours(Cell, Other)) enter<Other>(node, length, used | 1U << Cell);
  });
}

BoardScore PointerTrie::score(const Grid& grid) {
  for (size_t cell = 0; cell < letters_.size(); ++cell)
    letters_[cell] = static_cast<size_t>(grid.letters()[cell] - 'a');
  ++search_;
  score_ = {};
  for_each_cell([this]<int Cell>() { enter<Cell>(root_, 0, 0); });
  return score_;
}

}  // namespace ludus::bench
