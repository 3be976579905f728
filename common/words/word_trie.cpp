#include "common/words/word_trie.hpp"

#include <algorithm>

namespace ludus {
namespace {

using Words = std::span<const std::string_view>;

size_t count_prefixes(Words words) {
  size_t prefixes = 1;
  std::string_view previous;
  for (const std::string_view word : words) {
    prefixes += static_cast<size_t>(word.end() - std::ranges::mismatch(word, previous).in1);
    previous = word;
  }
  return prefixes;
}

}  // namespace

WordTrie::WordTrie(Words words) {
  nodes_.reserve(count_prefixes(words));
  // A level holds, for each prefix of one length, the words that start with it.
  std::vector<Words> level{words};
  std::vector<Words> next_level;
  for (size_t length = 0; !level.empty(); ++length) {
    const size_t next_level_start = nodes_.size() + level.size();
    for (Words rest : level) {
      Node& node = nodes_.emplace_back();
      node.first_child_ = static_cast<NodeId>(next_level_start + next_level.size());
      for (; !rest.empty() && rest.front().size() == length; rest = rest.subspan(1)) {
        node.bits_ = static_cast<uint32_t>(std::min(length, Node::longest_counted)) << Node::length_shift;
      }
      while (!rest.empty()) {
        const char letter = rest.front()[length];
        const auto end = std::ranges::find_if(rest, [&](std::string_view word) { return word[length] != letter; });
        node.bits_ |= Node::letter_bit(letter);
        next_level.emplace_back(rest.begin(), end);
        rest = {end, rest.end()};
      }
    }
    level.swap(next_level);
    next_level.clear();
  }
}

std::optional<WordTrie::NodeId> WordTrie::find(std::string_view word) const {
  NodeId node = root;
  for (const char letter : word) {
    if (!nodes_[node].has(letter)) return std::nullopt;
    node = nodes_[node].child(letter);
  }
  return nodes_[node].is_word() ? std::optional(node) : std::nullopt;
}

// Nodes have no link to their parent. But children come in the order of their parents, so it can be searched for.
std::string WordTrie::spelling(NodeId node) const {
  std::string letters;
  while (node != root) {
    const auto parent = std::ranges::upper_bound(nodes_, node, {}, &Node::first_child_) - 1;
    uint32_t later_letters = parent->letters();
    for (NodeId sibling = parent->first_child_; sibling < node; ++sibling) later_letters &= later_letters - 1;
    letters += static_cast<char>('a' + std::countr_zero(later_letters));
    node = static_cast<NodeId>(parent - nodes_.begin());
  }
  std::ranges::reverse(letters);
  return letters;
}

}  // namespace ludus
