#pragma once

#include <functional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "common/latin/inflect.hpp"

namespace ludus::latin {

// One way to understand a spelling. It points into its lexicon.
struct Reading {
  const Word* word = nullptr;
  Slot slot;
  Use use = Use::dealt;
  std::string_view stem;
  std::string_view ending;

  std::string text() const { return std::string(stem).append(ending); }
};

// How closely a form must match a spelling, which is standard and has nothing that the match ignores.
enum class Match : uint8_t { exact, without_macrons, skeleton };

// Words with all their forms, which can be looked up by spelling. A verb has hundreds of forms, so a word keeps only
// its stems, and shares a table of endings with all that inflect alike.
class Lexicon {
 public:
  struct Ending {
    Slot slot;
    Use use = Use::dealt;
    uint16_t stem = 0;  // its place among the word's
    std::string text;

    bool operator==(const Ending&) const = default;
  };

  using SharedEnding = std::reference_wrapper<const Ending>;

  explicit Lexicon(std::vector<Word> words);
  Lexicon(const Lexicon&) = delete;
  Lexicon& operator=(const Lexicon&) = delete;

  // Made at the first call.
  static const Lexicon& built_in();

  std::span<const Word> words() const { return words_; }
  bool has(const Word& word) const;  // this very one
  size_t place_of(const Word& word) const { return static_cast<size_t>(&word - words_.data()); }

  // It is false if any word was typed without its macrons.
  bool shows_lengths() const;

  // Each form of one of these words is a stem and an ending. The endings are in the order of `inflect`.
  std::span<const std::string> stems_of(const Word& word) const { return inflections_[place_of(word)].stems; }
  std::span<const SharedEnding> endings_of(const Word& word) const { return table_of(word).endings; }

  template <class Visitor>
  void for_each_form(const Word& word, const Visitor& visit) const {
    for (const Ending& ending : endings_of(word)) visit(reading_of(word, ending));
  }

  // They come in the order of the words, and of each word's forms.
  std::vector<Reading> readings_of(std::string_view spelling, Match match) const;

 private:
  using HashedPlaces = std::vector<std::pair<uint32_t, uint32_t>>;  // sorted: the hash of a skeleton, and a place

  struct EndingHash {
    size_t operator()(const Ending& ending) const;
  };

  struct Table {
    std::vector<SharedEnding> endings;
    HashedPlaces by_text;
  };

  struct Inflection {
    std::vector<std::string> stems;
    uint32_t table = 0;
  };

  explicit Lexicon(std::span<const Word> lasting_words) : words_(lasting_words) { inflect_words(); }
  void inflect_words();
  void add_table(std::span<const Ending* const> endings);

  const Table& table_of(const Word& word) const { return tables_[inflections_[place_of(word)].table]; }

  Reading reading_of(const Word& word, const Ending& ending) const {
    return {&word, ending.slot, ending.use, stems_of(word)[ending.stem], ending.text};
  }

  std::vector<Word> own_words_;
  std::span<const Word> words_;                     // those, or the built-in ones
  std::unordered_set<Ending, EndingHash> endings_;  // most are in many tables
  std::vector<Inflection> inflections_;             // by word
  std::vector<Table> tables_;
  HashedPlaces words_by_stem_;
};

}  // namespace ludus::latin
