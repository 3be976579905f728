#include "common/latin/entries/orders.hpp"

#include <algorithm>

#include "common/latin/entries/conjugations.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

constexpr size_t most_verb_parts = 6;

Token word_token(std::string text) { return {.text = std::move(text), .is_supplied = true}; }

// The parts from one place on, as long as they can be a verb's.
std::vector<Token> parts_from(const Candidate& candidate, size_t first) {
  std::vector<Token> parts;
  for (size_t place = first; place < most_verb_parts && candidate.part(place); ++place)
    parts.push_back(*candidate.part(place));
  return parts;
}

// "ferōx, ferōx, ferōcis" gives the one nominative for each gender.
std::optional<Candidate> without_repeats(const Candidate& candidate) {
  const Token& head = candidate.head();
  size_t end = 1;
  while (end < 3 && candidate.part(end) && candidate.part(end)->text == head.text) ++end;
  const bool has_genitive = candidate.part(end) && ends_in(candidate.part(end)->text, "is");
  if (end == 1 || (end == 2 && !has_genitive) || ends_in(head.text, "is") ||
      !candidate.marks(has_genitive ? end + 1 : end).genders.empty())
    return std::nullopt;
  return candidate.with_parts(end, {head}, Part::adjective);
}

// "āmittō 3 āmīs- āmiss-" gives the stems of the later parts, and "secūtussum" has lost its space.
std::optional<Candidate> with_whole_stems(const Candidate& candidate) {
  std::vector<Token> parts = parts_from(candidate, 0);
  const auto is_run_together = [](const Token& part) { return ends_in(part.text, "tussum sussum xussum uussum"); };
  const auto is_odd = [&](const Token& part) { return part.is_stem || is_run_together(part); };
  if (!ends_in(candidate.head().text, "o or sum") || std::ranges::none_of(parts, is_odd)) return std::nullopt;
  const bool is_passive = ends_in(candidate.head().text, "or fio audeo soleo fido");
  bool has_perfect = is_passive;
  for (Token& part : std::span(parts).subspan(1)) {
    if (is_run_together(part)) part.text = drop_letters(part.text, 3);
    if (part.is_stem && has_perfect) part.text += is_passive ? "us" : "um";
    if (part.is_stem && !has_perfect) part.text += "ī";
    has_perfect = has_perfect || part.is_gap() || ends_in(part.text, "i");
  }
  const size_t count = parts.size();
  return candidate.with_parts(count, std::move(parts));
}

bool is_second_person(const Token& token) {
  return (ends_in(token.text, "s") && !ends_in(token.text, "us")) || token.text == "non";
}

// French books put the second person before the infinitive, and Italian ones the infinitive last as well.
std::optional<Candidate> with_infinitive_second(const Candidate& candidate) {
  const Token& head = candidate.head();
  if (!ends_in(head.text, "o or sum") || !candidate.part(1)) return std::nullopt;
  std::vector<Token> later = parts_from(candidate, 1);
  const auto found = std::ranges::find_if(
      later, [&head](const Token& token) { return verb_with_infinitive(head.text, token).has_value(); });
  std::vector<Token> parts = {head};
  if (found == later.end()) {
    // The second person alone shows the first two conjugations.
    const bool is_first = is_one_of(later.front().text, "as");
    if (!is_first && !(is_one_of(later.front().text, "es") && ends_in(head.text, "eo"))) return std::nullopt;
    if (!candidate.marks(2).genders.empty() || verb_with_infinitive(head.text, later.front())) return std::nullopt;
    return candidate.with_parts(2, {head, word_token(is_first ? "are" : "ere")});
  }
  if (found == later.begin()) return std::nullopt;
  parts.push_back(*found);
  const auto first_kept = std::find_if_not(later.begin(), found, is_second_person);
  parts.insert(parts.end(), first_kept, found);
  return candidate.with_parts(static_cast<size_t>(found - later.begin()) + 2, std::move(parts));
}

// What a typed first person is in full, if it is one of this infinitive.
std::optional<std::string> typed_first_person(const Token& infinitive, const Token* typed) {
  if (!typed || !ends_in(typed->text, "o or sum t")) return std::nullopt;
  const std::optional<Word> verb = typed->has_hyphen ? std::nullopt : verb_with_infinitive(typed->text, infinitive);
  if (verb && skeleton(verb->parts[latin::infinitive]) == skeleton(infinitive.text)) return typed->text;
  std::vector<FirstPerson> fitting = first_persons_of(infinitive.text, false);
  std::erase_if(fitting, [typed](const FirstPerson& first) { return !is_end_of(typed, first.text); });
  // "-ō" ends "-eō" and "-iō" too, but a book would show those.
  const auto shortest =
      std::ranges::min_element(fitting, {}, [](const FirstPerson& first) { return first.text.size(); });
  if (shortest == fitting.end()) return std::nullopt;
  return drop_letters(shortest->text, letter_count(typed->text)) + typed->text;
}

bool is_later_part(const Token* typed, const std::string& infinitive) {
  if (!typed || !is_latin_word(typed->text)) return false;
  if (ends_in(typed->text, "isse")) return true;
  const bool is_participle = ends_in(typed->text, "tum sum xum tus sus xus tuum tuus");
  const bool is_alike = typed->has_hyphen || typed->text[0] == infinitive[0] || has_macron(typed->text);
  return is_alike && (is_participle || (ends_in(typed->text, "i") && ends_in(infinitive, "e")));
}

// "amāre, amō, amāvī, amātum", or with the perfect's infinitive and no first person: "mordēre, momordisse, -sum".
std::optional<Candidate> with_infinitive_moved(const Candidate& candidate, const KnownWords& known, bool has_lengths) {
  Token infinitive = candidate.head();
  if (!ends_in(infinitive.text, "re i sse lle") || ends_in(infinitive.text, "isse")) return std::nullopt;
  std::optional<std::string> first = typed_first_person(infinitive, candidate.part(1));
  const size_t given = first ? 2 : 1;
  if (!first) {
    const Marks marks = candidate.marks(1);
    const bool is_numbered = marks.number != 0 && !candidate.part(1) && ends_in(infinitive.text, "re ri");
    const bool is_perfect_only = candidate.part(1) &&
                                 is_end_of(candidate.part(1), drop_letters(infinitive.text, 1) + "isse") &&
                                 ends_in(infinitive.text, "i");
    if (is_perfect_only || (!is_numbered && !is_later_part(candidate.part(1), infinitive.text))) return std::nullopt;
    if (!candidate.marks(is_numbered ? 1 : 2).genders.empty()) return std::nullopt;
    first = first_person_for(infinitive.text, marks.number, known, has_lengths || has_macron(infinitive.text));
    if (!first) return std::nullopt;
  }
  const bool is_typed_whole = given == 2 && candidate.part(1)->text == *first;
  std::vector<Token> parts = {is_typed_whole ? *candidate.part(1) : word_token(*first), std::move(infinitive)};
  for (Token& part : parts_from(candidate, given)) {
    // An impersonal verb's perfect is given in the third person.
    part.is_supplied = ends_in(part.text, "isse");
    if (part.is_supplied) part.text = drop_letters(part.text, 3) + (first->ends_with('t') ? "t" : "");
    parts.push_back(std::move(part));
  }
  const size_t replaced = parts.size() - 2 + given;
  return candidate.with_parts(replaced, std::move(parts));
}

// "sedet (sēdī, sessum)", from a book that has not yet taught the infinitive.
std::optional<Candidate> with_infinitive_added(const Candidate& candidate, const KnownWords& known) {
  const Token& head = candidate.head();
  if (!ends_in(head.text, "at et it") || !is_later_part(candidate.part(1), head.text + "e")) return std::nullopt;
  std::string infinitive = drop_letters(head.text, 1) + "re";
  if (ends_in(head.text, "it")) {
    const std::vector<const Word*> verbs = known.with_third_person(head.text);
    if (verbs.size() != 1) return std::nullopt;
    infinitive = without_macrons(verbs.front()->parts[latin::infinitive]);
  }
  const std::optional<Word> verb = verb_with_infinitive(head.text, word_token(infinitive));
  if (!verb) return std::nullopt;
  const std::string first = drop_letters(verb->headword(), 1) + (verb->is_impersonal() ? "t" : "o");
  return candidate.with_parts(1, {word_token(first), word_token(infinitive)});
}

}  // namespace

std::optional<std::string> first_person_for(const std::string& infinitive, int number, const KnownWords& known,
                                            bool has_lengths) {
  std::vector<FirstPerson> firsts = first_persons_of(infinitive, has_lengths);
  std::erase_if(firsts, [number](const FirstPerson& first) {
    return !first.is_likely || (number != 0 && first.number != 0 && first.number != number);
  });
  if (firsts.size() > 1) {
    std::erase_if(firsts, [&known](const FirstPerson& first) { return !known.has_verb_like(first.text); });
  }
  return firsts.size() == 1 ? std::optional(firsts.front().text) : std::nullopt;
}

Candidate in_usual_order(Candidate candidate, const KnownWords& known, bool has_lengths) {
  if (auto other = with_whole_stems(candidate)) candidate = std::move(*other);
  if (auto other = without_repeats(candidate)) return std::move(*other);
  if (auto other = with_infinitive_second(candidate)) return std::move(*other);
  if (auto other = with_infinitive_moved(candidate, known, has_lengths)) return std::move(*other);
  if (auto other = with_infinitive_added(candidate, known)) return std::move(*other);
  return candidate;
}

}  // namespace ludus::latin
