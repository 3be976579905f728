#pragma once

#include <optional>

#include "common/latin/entries/marks.hpp"

namespace ludus::latin {

// A row seen as an entry that starts at one of its tokens. Nothing says where the Latin ends and the meaning begins, so
// a reader takes as many parts as fit its grammar, and then asks what the rest says.
class Draft {
 public:
  Draft(std::span<const std::u32string> columns, std::span<const Token> tokens, size_t start);

  const Token& head() const { return tokens_[parts_.front()]; }

  // The words from the head on, less the marks among them. Null past the last.
  const Token* part(size_t place) const { return place < parts_.size() ? &tokens_[parts_[place]] : nullptr; }

  // These take the number of parts that belong to the entry.
  Marks marks(size_t used) const;
  std::string meaning(size_t used) const;
  bool has_macrons(size_t used) const;

  // A word after them that cannot be the start of the meaning, but looks like more of the entry; or null.
  const Token* stray_word(size_t used) const;

 private:
  void find_marks();
  void find_parts(size_t start);
  bool is_english_i(size_t place) const;
  bool is_piece_of_marks(size_t piece) const;
  size_t end_of_entry(size_t used) const;
  std::string text_from(size_t place) const;

  std::span<const std::u32string> columns_;
  std::span<const Token> tokens_;
  std::vector<bool> is_mark_;
  std::vector<size_t> parts_;
};

// What a reader makes of a draft.
struct Attempt {
  size_t used = 0;           // 0 if the draft is not of the reader's kind
  std::optional<Word> word;  // with a problem, it lacks some forms
  std::string problem;       // a sentence that says what to add
};

// Whether what was typed is the whole of that word, or its end, macrons aside.
bool is_end_of(const Token* typed, std::string_view word);

}  // namespace ludus::latin
