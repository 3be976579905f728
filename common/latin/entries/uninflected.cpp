#include "common/latin/entries/uninflected.hpp"

#include <algorithm>

#include "common/latin/entries/minor_words.hpp"
#include "common/latin/entries/small_words.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// The meaning starts with another piece. Failing that, it starts at a comma, with a word that is no small Latin one.
size_t end_of_latin(const Candidate& candidate) {
  const std::span<const Token> tokens = candidate.tokens();
  const auto first_where = [&](const auto& test) {
    size_t place = 1;
    while (place < tokens.size() && (candidate.is_mark(place) || !test(tokens[place]))) ++place;
    return place;
  };
  if (!candidate.may_have_meaning()) return tokens.size();
  const size_t piece = first_where([&candidate](const Token& token) { return token.piece != candidate.head().piece; });
  if (piece < tokens.size() || tokens.size() < 2 || !(candidate.is_mark(1) || tokens[1].follows_comma)) return piece;
  const TabledWord* tabled = tabled_word_headed(candidate.head().text);
  const std::string& head = candidate.head().text;
  return first_where([&](const Token& token) {
    if (token.is_bracketed() || token.has_hyphen || has_macron(token.text)) return false;
    // After a label, "in", "at" and "me" are English.
    const bool follows_label =
        token.follows_comma && candidate.is_mark(static_cast<size_t>(&token - tokens.data()) - 1);
    if (tabled && is_form_of(token, *tabled)) return follows_label && token.text == without_macrons(head);
    return follows_label || (!class_of_small_word(token.text) && !token.text.starts_with(first_letters(head, 2)));
  });
}

bool is_all_latin(const Candidate& candidate) {
  for (size_t place = end_of_latin(candidate); place-- > 0;) {
    const Token& token = candidate.tokens()[place];
    if (candidate.is_mark(place) || token.is_bracketed() || token.is_gap()) continue;
    if (!looks_latin(token.text.substr(0, token.text.find_last_not_of('?') + 1))) return false;
  }
  return true;
}

// A part of speech or a number, with no other mark beside it.
bool is_lone_label(const Candidate& candidate, size_t place) {
  const std::span<const Token> tokens = candidate.tokens();
  const bool is_alone = tokens[place - 1].bracket != tokens[place].bracket ||
                        (!tokens[place].is_bracketed() && !candidate.is_mark(place - 1));
  Marks marks;
  return is_alone && read_mark(tokens.subspan(place, 1), marks) > 0 && (marks.part || marks.number != 0);
}

// Words that follow each other without a comma, and are not forms of one word; or a pattern such as "et ... et".
bool is_phrase(const Candidate& candidate) {
  const Uninflected whole = as_uninflected(candidate);
  const auto has = [&whole](std::string_view sign) { return whole.text.find(sign) != std::string::npos; };
  if (has("...") || has("…") || has(". . .") || whole.text.ends_with('!')) return true;
  const Token* second = candidate.stray_word(1);
  if (!second || second->follows_slash || second->has_hyphen || second->is_bracketed()) return false;
  if (candidate.may_have_meaning() && whole.meaning.empty() && !has_macron(second->text)) return false;
  const std::string& head = candidate.head().text;
  const bool is_ending = is_one_of(second->text, "ae i is us a um e o") && second->text != "ā" && second->text != "ē";
  const bool starts_small = class_of_small_word(head).has_value();
  if (second->follows_comma)
    return !is_ending && !starts_small && class_of_small_word(second->text) == Part::conjunction;
  return starts_small || !(is_ending || skeleton(second->text).starts_with(skeleton(first_letters(head, 3))));
}

// Pronouns and a few other words inflect, but not as the readers would have it.
Part class_of_declining(const Candidate& candidate, const TabledWord* tabled, std::optional<Part> labelled) {
  if (labelled && labelled != Part::other) return *labelled;
  const Token* next = candidate.part(1);
  const Part small = tabled ? tabled->word.part : Part::pronoun;
  const bool lists_forms =
      next && ((tabled && is_form_of(*next, *tabled)) || class_of_small_word(next->text) == small ||
               next->text[0] == candidate.head().text[0]);
  return is_phrase(candidate) && !lists_forms ? Part::other : small;
}

// The word has no label, and no reader takes it.
std::optional<Part> class_by_look(const Candidate& candidate, const Marks& marks) {
  const Token& head = candidate.head();
  // Without a separator, "at a distance" would be the Latin for "but".
  const Token* stray = candidate.stray_word(1);
  if (candidate.may_have_meaning() && stray && !stray->follows_comma && !stray->follows_slash) return std::nullopt;
  if (const auto small = class_of_small_word(head.text)) return small;
  const Token* second = candidate.part(1);
  if (head.has_hyphen && !second) return Part::other;
  if (marks.part) return std::nullopt;
  if ((!marks.governs.empty() || marks.takes_accusative) && ends_in(head.text, "a ter am em")) return Part::preposition;
  const bool stands_alone = !second || second->piece != head.piece || second->is_bracketed() || second->follows_slash ||
                            ends_in(second->text, "ius");
  return stands_alone ? class_by_ending(head.text) : std::nullopt;
}

// The label may also follow further spellings, as in "atque, ac (conj.)".
std::optional<Part> label_of(const Candidate& candidate, const Marks& after_head) {
  const Marks marks = after_head.part ? after_head : candidate.marks_before(end_of_latin(candidate));
  return marks.is_other_part() ? marks.part : std::nullopt;
}

std::optional<Part> uninflected_class(const Candidate& candidate, const Parse& by_rule) {
  const std::string& head = candidate.head().text;
  const std::optional<Part> small = class_of_small_word(head);
  const Marks marks = candidate.marks(1);
  const std::optional<Part> labelled = label_of(candidate, marks);
  const TabledWord* tabled = tabled_word_headed(head);
  if (tabled || small == Part::pronoun) return class_of_declining(candidate, tabled, labelled);
  const Token* second = candidate.part(1);
  if (small && second && second->follows_slash) return small;
  // "-pleō, -plēre" is found only in compounds.
  if (candidate.head().has_hyphen && second && second->has_hyphen && second->text.starts_with(first_letters(head, 1)))
    return Part::other;
  if (by_rule.used > 1 && by_rule.word) return std::nullopt;
  // A small word's forms look like the third declension, as in "inquam, inquis". "alius ... alius" looks like the
  // fourth.
  const bool is_noun = by_rule.guess && !labelled && (!small || by_rule.guess->declension != 3);
  if (!by_rule.word && is_phrase(candidate) && (!is_noun || second->text == head))
    return labelled.value_or(Part::other);
  if (is_noun || (by_rule.used > 1 && !small && !labelled)) return std::nullopt;
  if (labelled) return labelled == Part::other && small ? small : labelled;
  return by_rule.word || !marks.genders.empty() ? std::nullopt : class_by_look(candidate, marks);
}

}  // namespace

Uninflected as_uninflected(const Candidate& candidate) {
  const size_t count = candidate.tokens().size();
  size_t end = end_of_latin(candidate);
  std::string meaning = end < count ? candidate.text_between(end, count) : "";
  const size_t after_latin = end;
  while (end > 1 && is_lone_label(candidate, end - 1)) --end;
  return {.text = candidate.text_between(0, end), .meaning = std::move(meaning), .end = after_latin};
}

std::optional<Uninflected> read_uninflected(const Candidate& candidate, const Parse& by_rule) {
  const std::optional<Part> part = uninflected_class(candidate, by_rule);
  if (!part || !is_all_latin(candidate)) return std::nullopt;
  Uninflected word = as_uninflected(candidate);
  word.part = *part;
  return word;
}

}  // namespace ludus::latin
