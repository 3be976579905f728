#pragma once

#include <memory>

#include "server/games/latin_options.hpp"
#include "server/games/library.hpp"
#include "server/games/vocabulary.hpp"

namespace ludus::games {

// The Latin of one room. Some words are dealt, in the forms that the class has met. Beside them are the rest of their
// list and the built-in words, whose readings count too. A copy keeps all of them alive.
class LatinWords {
 public:
  // Which built-in words are dealt when the options have no vocabulary, no chapters and no syllabus.
  enum class Unchosen : uint8_t { ranked_words, all_words };

  // Both throw a `bad_option` Refusal if the vocabulary or a chapter is not there. Without a vocabulary the built-in
  // words are dealt.
  LatinWords(const LatinOptions& options, const Library& library, Unchosen unchosen = Unchosen::ranked_words);
  LatinWords(std::shared_ptr<const Vocabulary> vocabulary, const LatinOptions& options,
             Unchosen unchosen = Unchosen::ranked_words);

  // The whole list, and then the built-in words if the list is another.
  const latin::Lexicon& listed() const { return vocabulary_ ? vocabulary_->lexicon : latin::Lexicon::built_in(); }
  std::vector<const latin::Lexicon*> lexicons() const;

  const Chapters& listed_chapters() const;
  const std::vector<std::string>& chapters() const { return chapters_; }  // those that were chosen
  const std::optional<latin::Syllabus>& syllabus() const { return syllabus_; }

  // The words of the chosen chapters whose declension or conjugation the class has met.
  const std::vector<const latin::Word*>& dealt() const { return dealt_; }
  bool deals(const latin::Word& word) const { return listed().has(word) && is_dealt_[listed().place_of(word)]; }

  // Those of the chosen chapters. They have no forms, and are not among the words that are dealt.
  const std::vector<const latin::Word*>& phrases() const { return phrases_; }

  // Whether the word is dealt, and the class has met the form's grammar. The form may still be a rare one.
  bool is_known(const latin::Reading& reading) const;

  // Among all the lexicons, in their order.
  std::vector<latin::Reading> readings_of(std::string_view spelling, latin::Match match) const;

  // The refusal "LIST is too small for LACK", which ends in what to do about it. The parameters fill its places.
  Refusal too_small_for(const std::string& lack, Json params) const;

 private:
  std::string title() const;  // to start a refusal with

  std::shared_ptr<const Vocabulary> vocabulary_;
  std::optional<latin::Syllabus> syllabus_;
  std::vector<std::string> chapters_;
  std::vector<const latin::Word*> dealt_;
  std::vector<const latin::Word*> phrases_;
  std::vector<bool> is_dealt_;  // by place in the list
};

}  // namespace ludus::games
