#include "common/latin/entries/completion.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/entries/lengths.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

// The parts as a candidate would have them, with "sum" as one of its own.
std::vector<std::string> typed_parts_of(const Word& word) {
  if (word.parts.front().empty()) return {word.headword(), drop_letters(word.headword(), 1) + "isse"};
  std::vector<std::string> parts;
  for (const std::string& part : word.parts) {
    for (const std::string_view piece : split(part, ' ')) parts.emplace_back(piece);
  }
  return parts;
}

bool is_typed_as(const Token* typed, const std::string& part, bool is_supine, bool may_be_meaning) {
  if (!typed || typed->is_gap() || part.empty()) return typed && typed->is_gap() && part.empty();
  // An English word such as "a" or "us" is the end of many parts.
  if (may_be_meaning && !typed->has_hyphen && letter_count(typed->text) < letter_count(part)) return false;
  return is_end_of(typed, part) ||
         (is_supine && is_end_of(typed, drop_letters(part, 1) + (part.ends_with('m') ? "s" : "m")));
}

// How closely typed macrons must follow a known word's. Each is tried only if the one before finds no word.
enum class Lengths : uint8_t { same, some_left_out, audible };

bool has_fitting_lengths(const Token& typed, const std::string& part, Lengths lengths) {
  // Whichever way the supine ends, and with or without the macron of a final ī.
  const std::string start = drop_letters(typed.text, 1);
  const std::string known = drop_letters(part, 1);
  if (typed.text.ends_with("ā") && !part.ends_with("ā")) return false;
  if (known.ends_with(start) || (typed.has_hyphen && !has_macron(start))) return true;
  if (lengths == Lengths::same) return false;
  const std::string mine = lengths == Lengths::audible ? audible_lengths(typed.text) : long_vowels_marked(typed.text);
  const std::string theirs = long_vowels_marked(part);
  return mine.size() <= theirs.size() && std::equal(mine.rbegin(), mine.rend(), theirs.rbegin(),
                                                    [](char one, char other) { return one != '_' || other == '_'; });
}

// How many parts of the candidate are those of the known word.
size_t parts_in_common(const Candidate& candidate, const Word& known, size_t used_by_rule, Lengths lengths) {
  const std::vector<std::string> parts = typed_parts_of(known);
  const bool compares_lengths = candidate.has_macrons(std::max<size_t>(used_by_rule, 1));
  size_t count = 0;
  for (; count < parts.size(); ++count) {
    const Token* typed = candidate.part(count);
    if (!is_typed_as(typed, parts[count], known.part == Part::verb && count >= 2, candidate.may_have_meaning())) break;
    if (compares_lengths && !typed->is_gap() && !has_fitting_lengths(*typed, parts[count], lengths)) break;
  }
  return count;
}

// Whether the word read by rule is the known one, perhaps with fewer parts or macrons.
bool is_part_of(const Word& read, const Word& known, bool compares_lengths) {
  const auto agrees = [&](const std::string& mine, const std::string& theirs) {
    return mine.empty() || (compares_lengths ? mine == theirs : skeleton(mine) == skeleton(theirs));
  };
  return read.part == known.part && std::ranges::equal(read.parts, known.parts, agrees);
}

bool fits_marks(const Word& known, const Marks& marks) {
  if (!marks.genders.empty()) {
    return std::ranges::find_first_of(marks.genders, known.genders) != marks.genders.end();
  }
  // Books count alius among the pronouns, and ūnus among the numerals.
  const bool may_be_adjective = marks.part == Part::pronoun || marks.part == Part::numeral;
  return !marks.part || marks.is_of(known.part) || (may_be_adjective && known.part == Part::adjective);
}

bool fits_number(const Word& known, int number) {
  if (number == 0 || known.part != Part::verb || known.conjugation > Conjugation::fourth) return true;
  constexpr auto numbers = std::to_array({1, 2, 3, 3, 4});
  return numbers.at(static_cast<size_t>(known.conjugation)) == number;
}

// What no entry shows is taken from the known word, unless a mark says otherwise.
void inherit_usage(Word& word, const Word& known, const Marks& marks) {
  const bool is_marked = marks.passive || marks.takes_accusative || !marks.governs.empty();
  if (!is_marked) word.passive = known.passive;
  if (word.governs.empty()) word.governs = known.governs;
  if (word.numbers == Numbers::both && known.numbers != Numbers::both) word.numbers = Numbers::rare_plural;
  word.is_place = word.is_place || known.is_place;
  word.meaning = known.meaning;
}

Word completed(const Word& known, const Parse& by_rule, const Marks& marks) {
  Word word = known;
  if (by_rule.word && by_rule.word->part == known.part) {
    word.numbers = by_rule.word->numbers;
    word.passive = by_rule.word->passive;
    word.governs = by_rule.word->governs;
    if (!by_rule.word->other_perfect.empty() && word.other_perfect.empty())
      word.other_perfect = by_rule.word->other_perfect;
    inherit_usage(word, known, marks);
  }
  if (marks.passive && word.part == Part::verb) word.passive = *marks.passive;
  if (!marks.genders.empty() && word.part == Part::noun) word.genders = marks.genders;
  if (marks.is_place && word.part == Part::noun) word.is_place = true;
  return word;
}

struct KnownMatch {
  const Word* word;
  size_t used;
};

std::vector<KnownMatch> matches_of(const Candidate& candidate, const Parse& by_rule,
                                   std::span<const Word* const> namesakes, Lengths lengths) {
  std::vector<KnownMatch> matches;
  for (const Word* known : namesakes) {
    size_t used = parts_in_common(candidate, *known, by_rule.used, lengths);
    if (by_rule.word && is_part_of(*by_rule.word, *known, candidate.has_macrons(by_rule.used)))
      used = std::max(used, by_rule.used);
    if (used == 0 || used < by_rule.used) continue;
    Marks marks = candidate.marks(used);
    // The entry's own parts outweigh a label, and beside a verb "M" is the mixed conjugation.
    if (used > 1 && by_rule.word && by_rule.word->part == known->part) marks.part.reset();
    if (used > 1 && known->part == Part::verb) marks.genders.clear();
    if (fits_marks(*known, marks) && fits_number(*known, used == 1 ? marks.number : 0))
      matches.push_back({known, used});
  }
  const auto longest = std::ranges::max_element(matches, {}, &KnownMatch::used);
  if (longest != matches.end())
    std::erase_if(matches, [most = longest->used](const KnownMatch& one) { return one.used < most; });
  return matches;
}

// Whether a verb's perfect or supine is not the known one, as after a slip in typing.
bool has_other_stems(const Word& verb, const Word& known) {
  const auto stem_of = [](const std::string& part) {
    return skeleton(drop_letters(part.substr(0, part.find(' ')), ends_in(part, "urus") ? 4 : 2));
  };
  const auto differs = [&](const std::string& mine, const std::string& theirs) {
    return !mine.empty() && !theirs.empty() && stem_of(mine) != stem_of(theirs);
  };
  const bool is_other_perfect = !known.other_perfect.empty() && !differs(verb.parts[perfect], known.other_perfect);
  return (differs(verb.parts[perfect], known.parts[perfect]) && !is_other_perfect) ||
         differs(verb.parts[supine], known.parts[supine]);
}

// The entry differs from every known word, so it is read as it was typed.
void compare_with_namesakes(const Candidate& candidate, Parse& parse, std::span<const Word* const> namesakes,
                            std::string& remark) {
  Word& word = *parse.word;
  for (const Word* known : namesakes) {
    if (known->part != word.part || (candidate.has_macrons(parse.used) && known->headword() != word.headword()))
      continue;
    const bool is_same_word = skeleton(known->parts[1]) == skeleton(word.parts[1]);
    if (is_same_word) inherit_usage(word, *known, candidate.marks(parse.used));
    const bool has_other_gender = word.part == Part::noun && !fits_marks(*known, candidate.marks(parse.used));
    const bool differs =
        has_other_gender || (word.part == Part::verb ? is_same_word && has_other_stems(word, *known) : !is_same_word);
    if (differs && namesakes.size() == 1) remark = fmt::format("The built-in vocabulary has \"{}\".", entry_of(*known));
  }
}

}  // namespace

Parse with_known_words(const Candidate& candidate, Parse by_rule, const KnownWords& known, std::string& remark) {
  const std::vector<const Word*> namesakes =
      known.called(by_rule.word ? by_rule.word->headword() : candidate.head().text);
  std::vector<KnownMatch> matches = matches_of(candidate, by_rule, namesakes, Lengths::same);
  if (matches.empty()) {
    // Books differ on hidden lengths, so a whole entry keeps its own.
    const bool is_whole = by_rule.word && by_rule.problem.empty();
    matches = matches_of(candidate, by_rule, namesakes, is_whole ? Lengths::some_left_out : Lengths::audible);
  }
  // These two nouns are adjectives as well, and the entry does not say which is meant.
  if (matches.size() == 1 && is_one_of(candidate.head().text, "princeps senex") && by_rule.word &&
      by_rule.word->part == Part::adjective && candidate.marks(by_rule.used).has_genitive_label) {
    return {.used = by_rule.used,
            .problem = R"(Add the gender if it is the noun, or "adj." if it is the adjective.)",
            .guess = *matches.front().word};
  }
  if (matches.size() == 1) {
    const auto& [word, used] = matches.front();
    return {used, completed(*word, by_rule, candidate.marks(used))};
  }
  if (matches.size() > 1 && (!by_rule.word || !by_rule.problem.empty())) {
    std::vector<const Word*> words;
    std::ranges::transform(matches, std::back_inserter(words), &KnownMatch::word);
    return {.used = matches.front().used, .problem = question_among(words)};
  }
  if (by_rule.word && matches.empty()) compare_with_namesakes(candidate, by_rule, namesakes, remark);
  return by_rule;
}

std::string question_among(std::span<const Word* const> words) {
  std::vector<std::string> entries;
  for (const Word* word : words) entries.push_back(fmt::format("\"{}\"", entry_of(*word)));
  return fmt::format("This could be {}. Write the whole entry.", list_of(entries, "or"));
}

}  // namespace ludus::latin
