#pragma once

#include <set>

#include "server/games/bog/glossary.hpp"

namespace ludus::games::bog {

// The words on a board, and who has found each.
class Solution {
 public:
  struct Worth {
    int64_t words = 0;
    int64_t points = 0;
  };

  explicit Solution(const Dealt& dealt);

  // Null unless the words are Latin.
  const Glossary* glossary() const { return dealt_->glossary ? &*dealt_->glossary : nullptr; }

  bool has(const std::string& word) const;
  bool is_unfit(std::string_view word) const;
  std::span<const Seat> finders_of(std::string_view word) const;  // in order of seat

  void add_word(const std::string& word) { added_.insert(word); }
  void add_finder(const std::string& word, Seat seat);

  // For a reader with those finds. A word that is unfit for a class scores, but is listed only for its finder.
  std::vector<ListedWord> list_for(std::span<const Found> finds) const;
  Worth worth_for(std::span<const Found> finds) const;

  // Under a syllabus the list has only forms that the class has met. These are the other words among the finds.
  std::vector<ListedWord> beyond_syllabus_in(std::span<const Found> finds) const;

 private:
  // Copies of a round share these.
  struct DealtWords {
    WordList common;
    WordList rare;
    WordList unfit;
    WordList unoffered;
    int64_t points = 0;  // of the first two
    std::optional<Glossary> glossary;
    bool keeps_to_syllabus = false;
  };

  static DealtWords english_words_of(const Dealt& dealt);
  static DealtWords latin_words_of(const Dealt& dealt, const LatinDealt& latin_words);

  ListedWord listed(std::string_view word, bool is_common) const;
  std::vector<std::string_view> further_words_for(std::span<const Found> finds) const;

  std::shared_ptr<const DealtWords> dealt_;
  std::set<std::string> added_;  // to the list since the deal, by approval or by being found
  std::map<std::string, std::vector<Seat>, std::less<>> finders_;
};

}  // namespace ludus::games::bog
