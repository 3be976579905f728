#pragma once

#include <optional>

#include "common/latin/entries/marks.hpp"

namespace ludus::latin {

// A text seen as an entry that starts at its first token. A reader takes as many parts as fit its grammar, and then
// asks what the rest says.
class Candidate {
 public:
  // `given` holds where the text's own marks are silent.
  Candidate(std::u32string_view text, std::vector<Token> tokens, Marks given, bool may_have_meaning);

  std::span<const Token> tokens() const { return tokens_; }
  bool is_mark(size_t place) const { return is_mark_[place]; }
  const Token& head() const { return tokens_.front(); }
  bool may_have_meaning() const { return may_have_meaning_; }

  // The words from the head on, less the marks among them. Null past the last.
  const Token* part(size_t place) const { return place < parts_.size() ? &tokens_[parts_[place]] : nullptr; }

  // The candidate with other parts in place of its first `replaced`, and with a label if one is given.
  Candidate with_parts(size_t replaced, std::vector<Token> parts, std::optional<Part> label = std::nullopt) const;

  // These take the number of parts that belong to the entry.
  Marks marks(size_t used) const;
  std::string meaning(size_t used) const;
  bool has_macrons(size_t used) const;

  // The marks among and after all the parts that stand before this token.
  Marks marks_before(size_t end) const;

  // A word after them that cannot be the start of the meaning, but looks like more of the entry; or null.
  const Token* stray_word(size_t used) const;

  // What follows them, if it is joined on as a second entry would be.
  std::optional<Candidate> second_entry(size_t used) const;

  // The text as it was typed, from one token up to another or to the end.
  std::string text_between(size_t first, size_t end) const;

 private:
  void find_marks();
  void find_parts();
  bool is_english_i(size_t place) const;
  size_t end_of_other_spellings() const;
  bool follows_label(size_t place, size_t used) const;
  bool is_remark(size_t place, size_t used) const;
  bool is_in_prose(size_t place, size_t used) const;
  size_t end_of_entry(size_t used) const;

  std::u32string_view text_;
  std::vector<Token> tokens_;
  Marks given_;
  bool may_have_meaning_;
  std::vector<bool> is_mark_;
  std::vector<size_t> parts_{0};
};

// What a reader makes of a candidate.
struct Parse {
  size_t used = 0;            // 0 if the candidate is not of the reader's kind
  std::optional<Word> word;   // with a problem, it lacks some forms
  std::string problem;        // a sentence that says what to add
  std::optional<Word> guess;  // a noun that lacks only its gender
};

// Whether what was typed is the whole of that word, or its end, macrons aside.
bool is_end_of(const Token* typed, std::string_view word);

}  // namespace ludus::latin
