#include "common/latin/entries/tokens.hpp"

#include <algorithm>

#include "common/latin/entries/small_words.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

bool is_any(char32_t character, std::u32string_view characters) {
  return characters.find(character) != std::u32string_view::npos;
}

bool is_dash(char32_t character) { return is_any(character, U"-‐‑‒–—―−~"); }

bool is_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

// What an encoding without macrons leaves of a long vowel stays in its word, so that the loss can be reported.
bool is_in_word(char32_t character) { return is_letter(character) || is_any(character, U"?\uFFFD\u00AD"); }

bool is_question_word(std::string_view word) {
  return class_of_small_word(word) || is_one_of(word, "qualis quale quantus quanta quantum quotus uter utra");
}

// A dash after a whole word sets off its meaning.
bool may_be_stem(const std::string& word) {
  return !ends_in(word, "a e i o um us is") || word.ends_with("īs") || word.ends_with("aus") || word.ends_with("ūs");
}

class Scanner {
 public:
  explicit Scanner(std::u32string_view text) : text_(text) {}

  std::vector<Token> scan() && {
    while (place_ < text_.size()) {
      const char32_t character = text_[place_];
      if (is_in_word(character) || is_digit(character) || optional_letters() > 0) {
        scan_word();
      } else if (is_dash(character)) {
        scan_dash();
      } else {
        scan_punctuation(character);
        ++place_;
      }
    }
    return std::move(tokens_);
  }

 private:
  char32_t at(size_t place) const { return place < text_.size() ? text_[place] : U'\0'; }

  void start_piece() { next_.piece = tokens_.empty() ? 0 : tokens_.back().piece + 1; }

  void add(std::string text, size_t offset) {
    next_.text = std::move(text);
    next_.offset = offset;
    next_.is_in_square_brackets = next_.is_bracketed() && last_bracket_ == U'[';
    tokens_.push_back(next_);
    next_ = {.piece = next_.piece, .bracket = next_.bracket};
  }

  // The length of brackets here that hold letters of a word, as in "ātri(ī)" and "-(i)ī" but not "puella(f)".
  size_t optional_letters() const {
    if (at(place_) != U'(') return 0;
    size_t end = place_ + 1;
    while (is_letter(at(end))) ++end;
    const std::string letters = standard_spelling(to_utf8(text_.substr(place_ + 1, end - place_ - 1)));
    const bool is_joined = is_letter(at(end + 1)) || (is_letter(at(place_ - 1)) && is_one_of(letters, "i"));
    return at(end) == U')' && is_joined && letter_count(letters) <= 2 ? end + 1 - place_ : 0;
  }

  void scan_word() {
    const size_t start = place_;
    const bool is_number = is_digit(text_[start]);
    std::u32string letters;
    while (true) {
      if (const size_t length = optional_letters(); length > 0 && !is_number) {
        letters += text_.substr(place_ + 1, length - 2);
        place_ += length;
      } else if (is_in_word(at(place_)) || (is_number && is_digit(at(place_)))) {
        letters += text_[place_++];
      } else {
        break;
      }
    }
    std::string word = standard_spelling(to_utf8(letters));
    if (const std::string asked = word.substr(0, word.find_last_not_of('?') + 1); is_question_word(asked)) word = asked;
    // Between commas, "or" is a deponent's ending.
    const bool is_ending =
        next_.follows_comma && (place_ == text_.size() || at(place_) == U',' || at(place_ + 1) == U'(');
    // At the start of a piece it is the meaning of a word such as "aut".
    const bool starts_piece = !tokens_.empty() && tokens_.back().piece != next_.piece;
    if ((word == "or" || word == "oder" || word == "ou") && !next_.has_hyphen && !is_ending && !starts_piece) {
      next_.follows_slash = true;
      return;
    }
    next_.has_capital = letters.size() > 1 && is_capital(letters[0]) && !is_capital(letters[1]);
    if (word.find_first_not_of('?') != std::string::npos) add(std::move(word), start);
  }

  bool is_before_lone_ending(size_t start) const {
    size_t end = start;
    while (is_letter(at(end))) ++end;
    const std::string word = standard_spelling(to_utf8(text_.substr(start, end - start)));
    // These two may also start an English meaning.
    const bool is_last = at(end) != U' ' && next_.follows_comma;
    return (is_last && is_one_of(word, "a i")) ||
           is_one_of(word,
                     "ae us is ei um e arum orum ium onis inis oris atis ere ire avi atum ui itum disse sisse uisse");
  }

  // A dash is a hyphen before an ending, a gap among the commas, or else a separator.
  void scan_dash() {
    const size_t start = place_;
    while (is_dash(at(place_))) ++place_;
    const bool follows_word = is_letter(at(start - 1));
    const bool is_joined = is_in_word(at(place_)) || optional_letters() > 0;
    if (is_joined ? !follows_word || text_[start] == U'-' : at(place_) == U' ' && is_before_lone_ending(place_ + 1)) {
      next_.has_hyphen = true;
    } else if (follows_word && !tokens_.empty() && may_be_stem(tokens_.back().text)) {
      tokens_.back().is_stem = true;
    } else if (next_.follows_comma || at(place_) == U',' || (place_ == text_.size() && !tokens_.empty())) {
      add(gap, start);
    } else {
      start_piece();
    }
  }

  void scan_punctuation(char32_t character) {
    if (is_any(character, U":=\t→")) start_piece();
    if (is_any(character, U",;‚")) next_.follows_comma = true;
    if (is_any(character, U"/&|")) next_.follows_slash = true;
    if (is_any(character, U"([{")) {
      next_.bracket = ++brackets_;
      last_bracket_ = character;
    }
    if (is_any(character, U")]}")) next_.bracket = 0;
    if (character == U'+') add("+", place_);
  }

  std::u32string_view text_;
  std::vector<Token> tokens_;
  size_t brackets_ = 0;
  char32_t last_bracket_ = U'(';
  size_t place_ = 0;
  Token next_;
};

}  // namespace

std::vector<Token> tokens_of(std::u32string_view text) { return Scanner(text).scan(); }

}  // namespace ludus::latin
