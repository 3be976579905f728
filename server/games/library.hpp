#pragma once

#include <array>
#include <memory>
#include <string>
#include <unordered_set>

#include "common/words/word_list.hpp"

namespace ludus::games {

inline constexpr size_t shortest_target = 3;
inline constexpr size_t longest_target = 6;

// The targets that have been drawn.
using UsedWords = std::unordered_set<std::string>;

// The words that games are played with. A copy is cheap and never changes, so it can go to another thread.
class Library {
 public:
  // The lists that were compiled in.
  static const Library& built_in();

  // The dictionary's words of one length. None is offensive.
  static const WordList& dictionary(size_t length);
  static bool is_offensive(std::string_view word);

  // Those of them that the server itself may put on a class's screen.
  static const WordList& polite_words(size_t length);

  const WordList& targets(size_t length) const { return *targets_.at(length); }
  Library with_targets(size_t length, WordList targets) const;

  // Whether the dictionary or the target list has the word, which must be of a target's length.
  bool knows(std::string_view word) const;

 private:
  Library() = default;

  std::array<std::shared_ptr<const WordList>, longest_target + 1> targets_;
};

}  // namespace ludus::games
