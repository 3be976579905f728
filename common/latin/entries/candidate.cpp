#include "common/latin/entries/candidate.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

constexpr size_t most_parts = 9;
constexpr std::string_view prepositions_after_verbs = "a ab ad cum de e ex in pro";

}  // namespace

bool is_end_of(const Token* typed, std::string_view word) {
  return typed && is_latin_word(typed->text) && skeleton(word).ends_with(skeleton(typed->text));
}

Candidate::Candidate(std::u32string_view text, std::vector<Token> tokens, Marks given, bool may_have_meaning)
    : text_(text),
      tokens_(std::move(tokens)),
      given_(std::move(given)),
      may_have_meaning_(may_have_meaning),
      is_mark_(tokens_.size()) {
  translate_dutch_genders(tokens_);
  find_marks();
  find_parts();
}

void Candidate::find_marks() {
  for (size_t place = 1; place < tokens_.size();) {
    Marks ignored;
    const size_t length = read_mark(std::span(tokens_).subspan(place), ignored);
    std::fill_n(is_mark_.begin() + static_cast<std::ptrdiff_t>(place), length, true);
    place += std::max<size_t>(length, 1);
  }
  // In "abl. and acc.", the middle word starts no meaning.
  for (size_t place = 2; place + 1 < tokens_.size(); ++place) {
    const Token& word = tokens_[place];
    const Token& next = tokens_[place + 1];
    const bool joins = is_one_of(word.text, "and und") && !next.follows_comma && next.bracket == word.bracket &&
                       next.piece == tokens_[place - 1].piece;
    if (joins && is_mark_[place - 1] && is_mark_[place + 1]) is_mark_[place] = true;
  }
}

// "I" is the ending -ī after a spreadsheet has corrected it, unless it starts a meaning such as "I love".
bool Candidate::is_english_i(size_t place) const {
  if (!may_have_meaning_ || tokens_[place].text != "i" || tokens_[place].has_hyphen || place + 1 == tokens_.size()) {
    return false;
  }
  const Token& next = tokens_[place + 1];
  return next.piece == tokens_[place].piece && !next.follows_comma && !next.has_hyphen && !is_mark_[place + 1] &&
         !ends_in(next.text, "ae tus sus");
}

// The place after "(cōda)" in "cauda (cōda), -ae", or after "honor" in "honōs/honor, honōris"; or else 1. Without more
// of the entry after them, such words are parts, as in "ingēns (ingentis)" and "meus/mea/meum".
size_t Candidate::end_of_other_spellings() const {
  if (tokens_.size() < 3 || is_mark_[1] || (!tokens_[1].is_bracketed() && !tokens_[1].follows_slash)) return 1;
  const Token& first = tokens_[1];
  size_t end = 2;
  while (end < tokens_.size() && first.is_bracketed() && tokens_[end].bracket == first.bracket) ++end;
  if (end == tokens_.size()) return 1;
  const Token& next = tokens_[end];
  const bool is_word = !may_have_meaning_ && !is_one_of(next.text, prepositions_after_verbs);
  const bool is_part = !is_mark_[end] && (next.follows_comma || next.has_hyphen || is_word);
  const bool is_alike = first.is_bracketed() || first.text.back() == head().text.back() ||
                        first.text.starts_with(first_letters(head().text, 3));
  const bool goes_on = !next.is_bracketed() && !next.follows_slash && next.piece == first.piece;
  return goes_on && is_alike && (is_part || (next.is_number() && end == 2 && !ends_in(first.text, "is"))) ? end : 1;
}

// Brackets hold parts only straight after the head, as in "ingēns (ingentis)". Later ones hold remarks.
void Candidate::find_parts() {
  bool are_parts_bracketed = true;
  for (size_t place = end_of_other_spellings(); place < tokens_.size() && parts_.size() < most_parts; ++place) {
    if (is_mark_[place]) continue;
    if (is_english_i(place)) break;
    are_parts_bracketed = are_parts_bracketed && tokens_[place].is_bracketed();
    if (are_parts_bracketed || !tokens_[place].is_bracketed()) parts_.push_back(place);
  }
}

Candidate Candidate::with_parts(size_t replaced, std::vector<Token> parts, std::optional<Part> label) const {
  const Token& last = tokens_[parts_[replaced - 1]];
  for (Token& token : parts) {
    token.piece = last.piece;
    token.bracket = 0;
  }
  parts.front().offset = head().offset;
  for (size_t place = 1; place < tokens_.size(); ++place) {
    const auto found = std::ranges::find(parts_, place);
    if (found != parts_.end() && found < parts_.begin() + static_cast<std::ptrdiff_t>(replaced)) continue;
    parts.push_back(tokens_[place]);
    if (found != parts_.end()) parts.back().bracket = 0;
  }
  Marks given = given_;
  if (label) given.part = label;
  given.number = marks(1).number;
  return {text_, std::move(parts), std::move(given), may_have_meaning_};
}

// From a label such as "Abl." or "Pl." on, an entry lists odd forms.
bool Candidate::follows_label(size_t place, size_t used) const {
  for (size_t label = parts_[used - 1] + 1; label < place; ++label) {
    const Token& token = tokens_[label];
    const bool is_government = is_one_of(tokens_[label - 1].text, "+ m mit with") && !token.follows_comma;
    const bool is_case = is_one_of(token.text, "gen genpl dat acc akk abl nom voc vok") && !is_government;
    if (is_mark_[label] && !token.is_bracketed() &&
        (is_case || (token.text == "pl" && !is_mark_[label + 1] && !tokens_[label + 1].follows_comma)))
      return true;
  }
  return false;
}

// Another spelling, a form after its label, or the preposition that a verb takes.
bool Candidate::is_remark(size_t place, size_t used) const {
  const Token& token = tokens_[place];
  const Token& before = tokens_[place - 1];
  const bool is_before_government = place + 1 < tokens_.size() && is_mark_[place + 1];
  if (is_one_of(token.text, prepositions_after_verbs) && (is_before_government || (!may_have_meaning_ && used > 1))) {
    return used > 1 || token.is_bracketed();
  }
  if (token.is_bracketed() && (!may_have_meaning_ || token.has_hyphen || has_macron(token.text))) return true;
  if (!may_have_meaning_ && follows_label(place, used)) return true;
  if (token.piece != tokens_[parts_[used - 1]].piece) return false;
  const bool is_spelt_alike = token.has_hyphen || (used > 3 && !ends_in(token.text, "o or")) ||
                              token.text[0] == head().text[0] || token.text[0] == before.text[0];
  const bool has_endings = !token.has_hyphen && place + 1 < tokens_.size() && tokens_[place + 1].has_hyphen &&
                           !tokens_[place + 1].is_bracketed();
  return (token.follows_slash && used > 1 && is_spelt_alike && !has_endings && !is_mark_[place - 1]) ||
         (used > 1 && !may_have_meaning_ && token.text == head().text && !token.follows_slash) ||
         (is_mark_[place - 1] && token.has_hyphen && is_one_of(token.text, "ium um")) ||
         (before.text == "gen" && ends_in(token.text, "is ius")) ||
         (used > 2 && is_one_of(token.text, "sum est") && ends_in(before.text, "us um"));
}

// The first token after the parts that is no mark or remark.
size_t Candidate::end_of_entry(size_t used) const {
  size_t place = parts_[used - 1] + 1;
  while (place < tokens_.size() && (is_mark_[place] || tokens_[place].is_gap() || is_remark(place, used))) ++place;
  return place;
}

// Whether the token shares its brackets with words that are no part of the entry, as in "(in pl. also n.)".
bool Candidate::is_in_prose(size_t place, size_t used) const {
  for (size_t other = parts_[used - 1] + 1; other < tokens_.size() && tokens_[place].is_bracketed(); ++other) {
    if (tokens_[other].bracket == tokens_[place].bracket && !is_mark_[other] && !tokens_[other].has_hyphen) return true;
  }
  return false;
}

Marks Candidate::marks(size_t used) const {
  const size_t end = end_of_entry(used);
  Marks marks;
  for (size_t place = end_of_other_spellings(); place < end; ++place) {
    if (!is_mark_[place]) continue;
    // After "ad", a case is that of the preposition.
    const bool is_of_preposition =
        place > 1 && is_one_of(tokens_[place - 1].text, prepositions_after_verbs) && place - 1 > parts_[used - 1];
    Marks ignored;
    const int number = marks.number;
    const bool is_beside_parts = tokens_[place].piece == tokens_[parts_[used - 1]].piece;
    const bool is_of_odd_form = follows_label(place, used) && place + 1 < tokens_.size() && !is_mark_[place + 1] &&
                                !tokens_[place + 1].follows_comma;
    const bool counts = !is_of_preposition && !is_of_odd_form && !is_in_prose(place, used);
    place += std::max<size_t>(read_mark(std::span(tokens_).subspan(place), counts ? marks : ignored), 1) - 1;
    // Elsewhere a number may be that of a chapter.
    if (!is_beside_parts) marks.number = number;
  }
  if (marks.genders.empty()) marks.genders = given_.genders;
  if (!marks.numbers) marks.numbers = given_.numbers;
  if (!marks.passive) marks.passive = given_.passive;
  if (!marks.part) marks.part = given_.part;
  if (marks.number == 0) marks.number = given_.number;
  marks.is_place = marks.is_place || given_.is_place;
  if (marks.governs.empty() && !marks.takes_accusative) {
    marks.governs = given_.governs;
    marks.takes_accusative = given_.takes_accusative;
  }
  return marks;
}

Marks Candidate::marks_before(size_t end) const {
  return marks(static_cast<size_t>(std::ranges::lower_bound(parts_, end) - parts_.begin()));
}

const Token* Candidate::stray_word(size_t used) const {
  const size_t end = end_of_entry(used);
  if (end == tokens_.size()) return nullptr;
  const Token& word = tokens_[end];
  if (!may_have_meaning_) return &word;
  if (word.piece != tokens_[parts_[used - 1]].piece) return nullptr;
  const bool follows_mark = is_mark_[end - 1];
  const bool is_before_gender = end + 1 < tokens_.size() && tokens_[end + 1].piece == word.piece &&
                                !tokens_[end + 1].is_bracketed() && is_one_of(tokens_[end + 1].text, "m f n");
  const bool is_part_of_phrase = used == 1 && !follows_mark && !word.follows_comma && !word.is_bracketed();
  const bool is_complete = follows_mark || (used >= 3 && ends_in(tokens_[parts_[used - 1]].text, "um us e"));
  const bool is_like_head = word.follows_comma && !is_complete && word.text.starts_with(first_letters(head().text, 3));
  return has_macron(word.text) || (word.has_hyphen && !follows_mark) || is_before_gender || is_part_of_phrase ||
                 is_like_head
             ? &word
             : nullptr;
}

std::optional<Candidate> Candidate::second_entry(size_t used) const {
  size_t start = end_of_entry(used);
  const bool has_and = start + 1 < tokens_.size() && is_one_of(tokens_[start].text, "and und et en");
  if (has_and) ++start;
  if (start == tokens_.size() || tokens_[start].has_hyphen || tokens_[start].piece != tokens_[parts_[used - 1]].piece) {
    return std::nullopt;
  }
  const bool stands_apart =
      is_mark_[start - 1] || (used > 1 && start + 1 < tokens_.size() && tokens_[start + 1].has_hyphen);
  if (!has_and && !tokens_[start].follows_slash && !(stands_apart && tokens_[start].follows_comma)) return std::nullopt;
  return Candidate(text_, {tokens_.begin() + static_cast<std::ptrdiff_t>(start), tokens_.end()}, {}, may_have_meaning_);
}

bool Candidate::has_macrons(size_t used) const {
  return std::ranges::any_of(std::span(parts_).first(used),
                             [this](size_t place) { return has_macron(tokens_[place].text); });
}

std::string Candidate::text_between(size_t first, size_t end) const {
  size_t start = tokens_[first].offset;
  const bool opens_bracket = start > 0 && text_[start - 1] == U'(';
  if (opens_bracket || (start > 0 && tokens_[first].has_hyphen)) --start;
  std::u32string text(text_.substr(start, end < tokens_.size() ? tokens_[end].offset - start : std::string::npos));
  text.resize(text.find_last_not_of(U" \t,;:=-–—\"([*") + 1);
  if (opens_bracket && text.find(U')') == text.size() - 1) text = text.substr(1, text.size() - 2);
  for (size_t tab = text.find(U'\t'); tab != std::string::npos; tab = text.find(U'\t', tab))
    text.replace(tab, 1, U", ");
  return to_utf8(text);
}

std::string Candidate::meaning(size_t used) const {
  const size_t end = end_of_entry(used);
  return may_have_meaning_ && end < tokens_.size() ? text_between(end, tokens_.size()) : "";
}

}  // namespace ludus::latin
