#include "common/latin/entries/draft.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

constexpr size_t most_parts = 9;
constexpr size_t longest_meaning = 120;

}  // namespace

bool is_end_of(const Token* typed, std::string_view word) {
  return typed && is_latin_word(typed->text) && skeleton(word).ends_with(skeleton(typed->text));
}

Draft::Draft(std::span<const std::u32string> columns, std::span<const Token> tokens, size_t start)
    : columns_(columns), tokens_(tokens), is_mark_(tokens.size()), parts_{start} {
  find_marks();
  find_parts(start);
}

void Draft::find_marks() {
  for (size_t place = 0; place < tokens_.size();) {
    Marks ignored;
    const size_t length = place == parts_.front() ? 0 : read_mark(tokens_.subspan(place), ignored);
    std::fill_n(is_mark_.begin() + static_cast<std::ptrdiff_t>(place), length, true);
    place += std::max<size_t>(length, 1);
  }
}

// "I" is the ending -ī after a spreadsheet has corrected it, unless it starts a meaning such as "I love".
bool Draft::is_english_i(size_t place) const {
  if (tokens_[place].text != "i" || tokens_[place].has_hyphen || place + 1 == tokens_.size()) return false;
  const Token& next = tokens_[place + 1];
  return next.piece == tokens_[place].piece && !next.follows_comma && !next.has_hyphen && !is_mark_[place + 1] &&
         !ends_in(next.text, "ae tus sus");
}

// Brackets hold parts only straight after the head, as in "ingēns (ingentis)". Later ones hold remarks.
void Draft::find_parts(size_t start) {
  bool are_parts_bracketed = true;
  for (size_t place = start + 1; place < tokens_.size() && parts_.size() < most_parts; ++place) {
    if (is_mark_[place]) continue;
    if (is_english_i(place)) break;
    are_parts_bracketed = are_parts_bracketed && tokens_[place].is_bracketed;
    if (are_parts_bracketed || !tokens_[place].is_bracketed) parts_.push_back(place);
  }
}

bool Draft::is_piece_of_marks(size_t piece) const {
  for (size_t place = 0; place < tokens_.size(); ++place) {
    if (tokens_[place].piece == piece && !is_mark_[place]) return false;
  }
  return true;
}

// The first token after the parts that is no mark, remark, other spelling or labelled genitive.
size_t Draft::end_of_entry(size_t used) const {
  const size_t last = parts_[used - 1];
  size_t place = last + 1;
  for (; place < tokens_.size(); ++place) {
    const Token& token = tokens_[place];
    const bool is_remark = token.piece == tokens_[last].piece &&
                           ((token.is_bracketed && (token.has_hyphen || has_macron(token.text))) ||
                            (token.follows_slash && used > 1 && token.text[0] == head().text[0]) ||
                            (is_mark_[place - 1] && token.has_hyphen && is_one_of(token.text, "ium um")) ||
                            (tokens_[place - 1].text == "gen" && ends_in(token.text, "is ius")));
    if (!is_mark_[place] && !token.is_gap() && !is_remark) break;
  }
  return place;
}

Marks Draft::marks(size_t used) const {
  const size_t end = end_of_entry(used);
  Marks marks;
  for (size_t place = 0; place < tokens_.size(); ++place) {
    if (!is_mark_[place]) continue;
    const Token& token = tokens_[place];
    const bool is_in_entry = place > parts_.front() && place < end;
    // In a meaning, "+ dat." may be about one sense, or about the indirect object.
    const bool is_government = is_one_of(token.text, "+ with w takes");
    const bool counts = is_in_entry || (token.is_bracketed && !is_government) || is_piece_of_marks(token.piece);
    Marks ignored;
    const int number = marks.number;
    place += std::max<size_t>(read_mark(tokens_.subspan(place), counts ? marks : ignored), 1) - 1;
    // Elsewhere a number may be that of a chapter.
    if (!is_in_entry || token.piece != tokens_[parts_[used - 1]].piece) marks.number = number;
  }
  return marks;
}

const Token* Draft::stray_word(size_t used) const {
  const size_t end = end_of_entry(used);
  if (end == tokens_.size() || tokens_[end].piece != tokens_[parts_[used - 1]].piece) return nullptr;
  const Token& word = tokens_[end];
  const bool follows_mark = is_mark_[end - 1];
  const bool is_before_gender = end + 1 < tokens_.size() && tokens_[end + 1].piece == word.piece &&
                                !tokens_[end + 1].is_bracketed && is_one_of(tokens_[end + 1].text, "m f n");
  const bool is_part_of_phrase = used == 1 && !follows_mark && !word.follows_comma && !word.is_bracketed;
  const bool is_complete = follows_mark || (used >= 3 && ends_in(tokens_[parts_[used - 1]].text, "um us e"));
  const bool is_like_head = word.follows_comma && !is_complete && word.text.starts_with(first_letters(head().text, 3));
  return has_macron(word.text) || (word.has_hyphen && !follows_mark) || is_before_gender || is_part_of_phrase ||
                 is_like_head
             ? &word
             : nullptr;
}

bool Draft::has_macrons(size_t used) const {
  return std::ranges::any_of(std::span(parts_).first(used),
                             [this](size_t place) { return has_macron(tokens_[place].text); });
}

// To the end of the token's column, or to the entry if that comes later in it.
std::string Draft::text_from(size_t place) const {
  const Token& first = tokens_[place];
  std::u32string_view text = columns_[first.column];
  if (head().column == first.column && head().offset > first.offset) text = text.substr(0, head().offset);
  const bool opens_bracket = first.offset > 0 && text[first.offset - 1] == U'(';
  text.remove_prefix(first.offset - (opens_bracket ? 1 : 0));
  text = text.substr(0, text.find_last_not_of(U" \t,;:=-–—\"") + 1);
  if (opens_bracket && text.find(U')') == text.size() - 1) text = text.substr(1, text.size() - 2);
  std::u32string shown(text.substr(0, longest_meaning));
  std::ranges::replace(shown, U'\t', U' ');
  return printable(to_utf8(shown));
}

std::string Draft::meaning(size_t used) const {
  if (const size_t end = end_of_entry(used); end < tokens_.size()) return text_from(end);
  // Flashcards may have the meaning first.
  for (size_t place = 0; place < parts_.front(); ++place) {
    if (!is_mark_[place] && !tokens_[place].is_gap()) return text_from(place);
  }
  return "";
}

}  // namespace ludus::latin
