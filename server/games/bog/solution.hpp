#pragma once

#include <set>

#include "server/games/bog/messages.hpp"

namespace ludus::games::bog {

// The words on a board, and who has found each.
class Solution {
 public:
  struct Worth {
    int64_t words = 0;
    int64_t points = 0;
  };

  explicit Solution(const Dealt& dealt);

  bool has(const std::string& word) const;
  std::span<const Seat> finders_of(std::string_view word) const;  // in order of seat

  void add_word(const std::string& word) { approved_.insert(word); }
  void add_finder(const std::string& word, Seat seat);

  // For a reader with those finds. A word that is unfit for a class scores, but is listed only for its finder.
  std::vector<ListedWord> list_for(std::span<const Found> finds) const;
  Worth worth_for(std::span<const Found> finds) const;

 private:
  // Copies of a round share these.
  struct DealtWords {
    WordList common;
    WordList rare;
    WordList unfit;
    int64_t points = 0;  // of the first two
  };

  std::vector<std::string_view> further_words_for(std::span<const Found> finds) const;

  std::shared_ptr<const DealtWords> dealt_;
  std::set<std::string> approved_;  // since the deal
  std::map<std::string, std::vector<Seat>, std::less<>> finders_;
};

}  // namespace ludus::games::bog
