#pragma once

#include <unordered_map>

#include "server/games/latin_words.hpp"
#include "server/games/verba/meanings.hpp"

namespace ludus::games::verba {

// What a room's words mean. A list gives a sense or two, so each word that is also built in borrows the built-in
// senses: to be accepted if the list is in English, and in any language to keep its synonyms from being wrong choices.
class Glossary {
 public:
  explicit Glossary(const LatinWords& words);

  // Whether the list mostly agrees with the built-in meanings.
  bool is_english() const { return is_english_; }

  // These take a word of the list, or a built-in one.
  Texts accepted_senses(const latin::Word& word) const;
  bool may_mean_the_same(const latin::Word& one, const latin::Word& other) const;
  bool is_in_third_person(const latin::Word& word) const;  // as its meaning has it

  // The words whose own meaning has a sense of that word's come first. The others are right, but are not listed.
  struct Synonyms {
    std::vector<const latin::Word*> listed;
    std::vector<const latin::Word*> further;
  };
  Synonyms synonyms_of(const latin::Word& word) const;

  // The list's other senses that one slip would make of these.
  Texts senses_near(const Texts& senses) const;

  // The senses of a lexicon's words, ready to compare.
  struct Senses {
    Senses(const latin::Lexicon& lexicon, bool is_english);

    std::vector<std::vector<Wording>> by_word;
    std::unordered_multimap<std::string, size_t> words_by_key;
  };

 private:
  std::vector<size_t> built_in_twins_of(const latin::Word& word) const;
  const std::vector<Wording>& own_wordings(const latin::Word& word) const;
  Texts english_keys(const latin::Word& word) const;
  bool agrees_with_built_in() const;

  const LatinWords& words_;
  bool is_english_;
  std::shared_ptr<const Senses> listed_;
};

}  // namespace ludus::games::verba
