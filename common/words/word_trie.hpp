#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ludus {

// An immutable set of words as a tree of prefixes, eight bytes a prefix. A node's children lie side by side, so a bit
// for each letter and one index stand in for 26 pointers. Shorter prefixes come first, which keeps those that every
// search needs in the processor's cache.
class WordTrie {
 public:
  using NodeId = uint32_t;
  static constexpr NodeId root = 0;

  class Node {
   public:
    static constexpr size_t longest_counted = 63;

    // A bit for each letter that can follow; bit 0 is a.
    uint32_t letters() const { return bits_ & (letter_bit('z' + 1) - 1); }
    bool has(char letter) const { return (bits_ & letter_bit(letter)) != 0; }

    // The node must have that letter.
    NodeId child(char letter) const {
      return first_child_ + static_cast<NodeId>(std::popcount(bits_ & (letter_bit(letter) - 1)));
    }

    // 0 if the prefix is no word. Longer words count as longest_counted.
    size_t word_length() const { return bits_ >> length_shift; }
    bool is_word() const { return word_length() != 0; }

   private:
    friend class WordTrie;
    static constexpr unsigned length_shift = 26;
    static uint32_t letter_bit(int letter) { return 1U << static_cast<unsigned>(letter - 'a'); }

    uint32_t bits_ = 0;
    NodeId first_child_ = 0;
  };

  // The words must be sorted, and have only the letters a to z. Repeats are ignored.
  explicit WordTrie(std::span<const std::string_view> words);

  std::span<const Node> nodes() const { return nodes_; }

  // The node of a word of the letters a to z, if the trie has that word.
  std::optional<NodeId> find(std::string_view word) const;

  // The prefix that the node stands for.
  std::string spelling(NodeId node) const;

 private:
  std::vector<Node> nodes_;
};

}  // namespace ludus
