#include "common/words/solver.hpp"

#include <algorithm>
#include <utility>

#include "common/words/path.hpp"

namespace ludus {
namespace {

// This is more than ten times what the best grids need with an English dictionary.
constexpr size_t most_steps = 100'000;

}  // namespace

void Solver::CellsByLetters::fill(const Grid& grid) {
  for (unsigned letter = 0; letter < 26; ++letter) {
    auto& part = parts_[letter / part_bits];
    const size_t filled = size_t{1} << (letter % part_bits);
    const Cells cells = grid.cells_with(static_cast<char>('a' + letter));
    for (size_t others = 0; others < filled; ++others) part[filled + others] = part[others] | cells;
  }
}

Cells Solver::CellsByLetters::operator()(uint32_t letters) const {
  const auto part = [&](unsigned index) { return parts_[index][(letters >> (index * part_bits)) % (1U << part_bits)]; };
  return part(0) | part(1) | part(2) | part(3);
}

Solver::Solver(const WordTrie& trie) : trie_(trie), is_listed_(trie.nodes().size()) { make_room(Grid::max_cells); }

std::span<const WordTrie::NodeId> Solver::solve(const Grid& grid, PathRules rules) {
  cells_showing_.fill(grid);
  words_.clear();
  if (rules.reuse != Reuse::none) {
    follow_every_prefix(grid, rules);
  } else if (!follow_every_path(grid, rules.bare_q)) {
    // The grid repeats letters so much that its paths are past counting. Its words are among those that reuse allows.
    follow_every_prefix(grid, {Reuse::apart, rules.bare_q});
    std::erase_if(words_, [&](NodeId word) {
      return trie_.nodes()[word].word_length() > 2 * grid.size() || !find_path(grid, trie_.spelling(word), rules);
    });
  }
  return words_;
}

// The search without reuse. Gives up, and returns false, if there are too many paths.
//
// A depth-first search spends its time on jumps that the processor cannot predict, and waits for one node at a time.
// So this one takes a step on all open paths in turn, and has no such jump: it writes every result, and keeps it by
// advancing a count.
bool Solver::follow_every_path(const Grid& grid, bool bare_q) {
  const WordTrie::Node root = trie_.nodes()[WordTrie::root];
  open_branches_ = 0;
  words_reached_ = 0;
  for (size_t cell = 0; cell < grid.size(); ++cell) {
    neighbours_[cell] = grid.touching(1U << cell);
    if (root.has(grid.letters()[cell])) branches_[open_branches_++] = {root, 0, 1U << cell};
  }
  for (const size_t last_step = steps_taken_ + most_steps; open_branches_ > 0;) {
    steps_taken_ += open_branches_;
    if (steps_taken_ > last_step) return false;
    make_room(words_reached_ + 3 * open_branches_);
    branch_out(take_steps(grid.letters(), bare_q));
  }
  keep_once(std::span(reached_).first(words_reached_));
  return true;
}

// Moves each open branch on to one of its untried cells, and closes those that have no other.
std::span<const Solver::Step> Solver::take_steps(std::string_view letters, bool bare_q) {
  const WordTrie::Node* const nodes = trie_.nodes().data();
  Step* last = steps_.data();
  Branch* kept = branches_.data();
  for (const Branch branch : std::span(branches_).first(open_branches_)) {
    const auto cell = static_cast<uint32_t>(std::countr_zero(branch.untried));
    const char letter = letters[cell];
    const Cells rest = branch.untried & (branch.untried - 1);
    Step step{branch.node.child(letter), branch.used | (branch.untried ^ rest), neighbours_[cell]};
    __builtin_prefetch(&nodes[step.node]);
    *kept = {branch.node, branch.used, rest};
    kept += rest != 0 ? 1 : 0;
    if (letter == 'q') [[unlikely]] {
      if (bare_q) *last++ = step;
      if (!nodes[step.node].has('u')) continue;
      step.node = nodes[step.node].child('u');
    }
    *last++ = step;
  }
  open_branches_ = static_cast<size_t>(kept - branches_.data());
  return {steps_.data(), last};
}

// Notes the steps that end a word, and opens a branch for each that can go on.
void Solver::branch_out(std::span<const Step> steps) {
  const WordTrie::Node* const nodes = trie_.nodes().data();
  NodeId* reached = &reached_[words_reached_];
  Branch* kept = &branches_[open_branches_];
  for (const Step step : steps) {
    const WordTrie::Node node = nodes[step.node];
    const Cells untried = cells_showing_(node.letters()) & step.neighbours & ~step.used;
    *reached = step.node;
    reached += node.is_word() ? 1 : 0;
    *kept = {node, step.used, untried};
    kept += untried != 0 ? 1 : 0;
  }
  words_reached_ = static_cast<size_t>(reached - reached_.data());
  open_branches_ = static_cast<size_t>(kept - branches_.data());
}

void Solver::make_room(size_t entries) {
  if (entries <= branches_.size()) return;
  branches_.resize(2 * entries);
  steps_.resize(2 * entries);
  reached_.resize(2 * entries);
}

// The search with reuse. How a path got to a cell then makes no difference, so all paths that spell a prefix are
// followed at once, as the set of cells where they end. No prefix is visited twice, whatever the grid.
void Solver::follow_every_prefix(const Grid& grid, PathRules rules) {
  const std::span<const WordTrie::Node> nodes = trie_.nodes();
  struct Prefix {
    NodeId node;
    Cells untried;
  };
  std::vector<Prefix> open{{WordTrie::root, cells_showing_(nodes[WordTrie::root].letters())}};
  const auto arrive = [&](NodeId node, Cells within_reach) {
    ++steps_taken_;
    if (nodes[node].is_word()) words_.push_back(node);
    open.push_back({node, within_reach & cells_showing_(nodes[node].letters())});
  };

  while (!open.empty()) {
    Prefix prefix = open.back();
    open.pop_back();
    while (prefix.untried != 0) {
      const char letter = grid.letters()[static_cast<size_t>(std::countr_zero(prefix.untried))];
      const Cells ends = prefix.untried & grid.cells_with(letter);
      const Cells within_reach = grid.step_from(ends, rules.reuse);
      const NodeId child = nodes[prefix.node].child(letter);
      prefix.untried &= ~ends;
      if (letter != 'q') {
        arrive(child, within_reach);
        continue;
      }
      // With a bare q, "qu" can be one cube or two. Both ways go on together.
      const Cells own_us = rules.bare_q ? within_reach & grid.cells_with('u') : 0;
      if (rules.bare_q) arrive(child, within_reach & ~own_us);
      if (nodes[child].has('u')) arrive(nodes[child].child('u'), grid.step_from(ends | own_us, rules.reuse));
    }
  }
}

void Solver::keep_once(std::span<NodeId> reached) {
  size_t kept = 0;
  for (const NodeId word : reached) {
    reached[kept] = word;
    kept += std::exchange(is_listed_[word], 1) ^ 1U;
  }
  words_.assign(reached.data(), reached.data() + kept);
  for (const NodeId word : words_) is_listed_[word] = 0;
}

}  // namespace ludus
