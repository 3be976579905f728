#pragma once

#include <map>
#include <optional>
#include <span>

#include "common/latin/word.hpp"

namespace ludus::latin {

// Words by their parts. Macrons make no difference to a search. It points into the words that it is given.
class KnownWords {
 public:
  explicit KnownWords(std::span<const Word> words);

  static const KnownWords& built_in();

  // These give nouns, adjectives and verbs.
  std::vector<const Word*> called(std::string_view headword) const { return find(by_headword_, headword); }
  std::vector<const Word*> with_infinitive(std::string_view text) const { return find(by_infinitive_, text); }
  std::vector<const Word*> with_third_person(std::string_view text) const { return find(by_third_person_, text); }

  // The words of the other parts of speech that have this among their parts.
  std::vector<const Word*> minor_words_spelt(std::string_view text) const { return find(minor_words_, text); }

  // Whether a verb with this first person is known, or differs from a known one only in its prefix.
  bool has_verb_like(std::string_view first_person) const;

  // The verb with the later parts of a known one that differs from it only in its prefix.
  std::optional<Word> like_its_relatives(const Word& verb) const;

 private:
  using Index = std::multimap<std::string, const Word*>;
  static std::vector<const Word*> find(const Index& index, std::string_view text);

  Index by_headword_;
  Index minor_words_;
  Index by_infinitive_;
  Index by_third_person_;
  Index by_root_;  // a verb's first person, without its prefix if it has one
};

// Whether a list gives no meaning, or one that shares a word with the known word's.
bool may_mean(const Word& known, std::string_view meaning);

}  // namespace ludus::latin
