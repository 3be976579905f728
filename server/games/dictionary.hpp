#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "common/words/word_trie.hpp"

namespace ludus::games {

// The words that Bog is played with. It never changes, and can be used on any thread.
class Dictionary {
 public:
  struct Index {
    WordTrie trie;
    std::vector<bool> is_common;  // by node
    std::array<size_t, 26> letter_counts{};
  };

  // The one that was compiled in.
  static const Dictionary& built_in();

  // From sorted words of the letters a to z, each followed by a line feed.
  explicit Dictionary(std::string lines) : Dictionary(std::move(lines), {}) {}

  std::string_view lines() const { return lines_; }
  size_t size() const { return size_; }

  // The first call builds it, which is too slow for the main thread.
  const Index& index() const;

 private:
  Dictionary(std::string owned, std::string_view compiled_in);

  std::string owned_;
  std::string_view lines_;
  size_t size_;
  mutable std::once_flag indexed_;
  mutable std::unique_ptr<const Index> index_;
};

// Whether a pupil can be expected to know the word.
bool is_common_word(std::string_view word);

}  // namespace ludus::games
