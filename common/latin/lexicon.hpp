#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/latin/inflect.hpp"

namespace ludus::latin {

// One way to understand a spelling. It points into its lexicon.
struct Reading {
  std::string_view text;
  const Word* word = nullptr;
  Slot slot;
  Use use = Use::dealt;
};

// Words with all their forms, which can be looked up by spelling.
class Lexicon {
 public:
  explicit Lexicon(std::vector<Word> words);
  Lexicon(const Lexicon&) = delete;
  Lexicon& operator=(const Lexicon&) = delete;

  // Made at the first call.
  static const Lexicon& built_in();

  std::span<const Word> words() const { return words_; }

  // It is false if any word was typed without its macrons.
  bool shows_lengths() const;

  // They come in the order of the words.
  std::span<const Reading> readings() const { return readings_; }

  // The spelling is standard. Without `macrons` it must have none, and those of the forms are ignored.
  std::vector<const Reading*> readings_of(std::string_view spelling, bool macrons) const;

 private:
  std::vector<Word> words_;
  std::string texts_;
  std::vector<Reading> readings_;
  std::vector<std::pair<uint32_t, uint32_t>> index_;  // sorted: a hash of the text without macrons, and its reading
};

}  // namespace ludus::latin
