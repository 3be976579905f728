#include "common/latin/entries/two_word_reader.hpp"

#include <algorithm>

#include "common/latin/entries/lengths.hpp"
#include "common/latin/entries/readers.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

// The nominative and the genitive of one of the two words.
struct Member {
  std::string nominative;
  std::string genitive;
};

struct KnownPair {
  std::array<std::string_view, 4> words;  // both nominatives, and both genitives
  Gender gender;
  Numbers numbers = Numbers::both;
};

// These are also written as one word, and books often give them without their genitive.
constexpr auto known_pairs = std::to_array<KnownPair>({
    {{"rēs", "pūblica", "reī", "pūblicae"}, Gender::feminine},
    {{"iūs", "iūrandum", "iūris", "iūrandī"}, Gender::neuter, Numbers::rare_plural},
    {{"pater", "familiās", "patris", "familiās"}, Gender::masculine},
    {{"māter", "familiās", "mātris", "familiās"}, Gender::feminine},
    {{"senātūs", "cōnsultum", "senātūs", "cōnsultī"}, Gender::neuter},
});

bool looks_like_genitive(std::string_view word) { return ends_in(word, "ae i is us um familias"); }

// A word that repeats itself is a genitive, unless its nominative is the same, as in "nāvis longa", "rēs mīlitāris"
// and, without macrons, "exercitus Romanus".
bool stays_as_it_is(const Member& member, bool is_first, Gender gender) {
  const std::string& word = member.nominative;
  if (word != member.genitive || !looks_like_genitive(word)) return false;
  if (is_first && word.ends_with("us")) return gender == Gender::neuter;
  if (!ends_in(word, "is")) return true;
  return is_first ? is_one_of(word, "iuris legis plebis")
                  : !ends_in(word, "alis aris ilis ensis estris brevis communis fortis gravis levis") ||
                        is_one_of(word, "maris salis");
}

std::optional<Word> word_for(const Member& member, bool is_first, Gender gender) {
  if (std::max(letter_count(member.nominative), letter_count(member.genitive)) > longest_word) return std::nullopt;
  if (stays_as_it_is(member, is_first, gender)) return Word{.part = Part::other, .parts = {member.nominative}};
  std::optional<Word> word = noun_with(member.nominative, {.text = member.genitive}, gender);
  if (!word || is_first || word->parts[0] != word->parts[1]) return word;
  return Word{
      .part = Part::adjective, .parts = {word->parts[0], word->stem + "e"}, .stem = word->stem, .declension = 3};
}

std::optional<Word> pair_of(const Member& first, const Member& second, Gender gender) {
  const std::optional<Word> one = word_for(first, true, gender);
  const std::optional<Word> other = word_for(second, false, gender);
  if (!one || !other || (one->part != Part::noun && other->part != Part::noun)) return std::nullopt;
  if (one->part == other->part && one->numbers != other->numbers) return std::nullopt;
  const auto genitive_of = [](const Word& word) { return word.parts[word.part == Part::noun ? 1 : 0]; };
  return Word{.parts = {one->headword() + " " + other->headword(), genitive_of(*one) + " " + genitive_of(*other)},
              .stem = one->stem,
              .declension = one->part == Part::noun && other->part == Part::adjective
                                ? one->declension
                                : std::max(one->declension, other->declension),
              .genders = {gender},
              .numbers = std::max(one->numbers, other->numbers),
              .members = {*one, *other}};
}

// How many parts, from this one on, give the genitive: whole, as one word, or by the end of either word.
size_t parts_of_genitive(const Candidate& candidate, size_t place, const KnownPair& pair) {
  const std::string first(pair.words[2]);
  const std::string second(pair.words[3]);
  const Token* typed = candidate.part(place);
  if (is_end_of(typed, first) && is_end_of(candidate.part(place + 1), second)) return 2;
  return is_end_of(typed, first) || is_end_of(typed, first + second) ? 1 : 0;
}

Parse read_known_pair(const Candidate& candidate, const KnownPair& pair) {
  const std::string head = skeleton(candidate.head().text);
  if (!head.starts_with(skeleton(pair.words[0]))) return {};
  const auto [first, second, first_genitive, second_genitive] = pair.words;
  const Token* next = candidate.part(1);
  const bool is_joined = head == skeleton(first) + skeleton(second);
  if (!is_joined && (head != skeleton(first) || !next || skeleton(next->text) != skeleton(second))) return {};
  std::optional<Word> noun = pair_of({std::string(first), std::string(first_genitive)},
                                     {std::string(second), std::string(second_genitive)}, pair.gender);
  if (!noun) return {};
  noun->numbers = pair.numbers;
  noun->may_be_joined = true;
  for (std::string& part : noun->parts) {
    if (is_joined) std::erase(part, ' ');
  }
  const size_t used = is_joined ? 1 : 2;
  return {used + parts_of_genitive(candidate, used, pair), std::move(noun)};
}

// An entry with one genitive ending changes the word that the ending fits: "tribūnus plēbis, -ī".
std::optional<Word> pair_with_one_genitive(const Candidate& candidate, Gender gender) {
  const std::string& first = candidate.head().text;
  const std::string& second = candidate.part(1)->text;
  for (const bool changes_first : {true, false}) {
    const Member fixed{changes_first ? second : first, changes_first ? second : first};
    const auto noun = noun_with(changes_first ? first : second, *candidate.part(2), gender);
    if (!noun || !stays_as_it_is(fixed, !changes_first, gender)) continue;
    // The other word may as well agree, as in "populus Rōmānus, -ī" and "rēs gestae, rērum".
    const bool is_like_adjective = fixed.nominative.ends_with("us") ||
                                   (fixed.nominative.ends_with("um") && !ends_in(fixed.nominative, "arum orum"));
    if (is_like_adjective || noun->numbers == Numbers::plural_only) continue;
    const Member changing{noun->parts[0], noun->parts[1]};
    return changes_first ? pair_of(changing, fixed, gender) : pair_of(fixed, changing, gender);
  }
  return std::nullopt;
}

std::optional<Word> pair_with_two_genitives(const Candidate& candidate, Gender gender) {
  const auto member_at = [&](size_t place) -> Member {
    const std::string& nominative = candidate.part(place)->text;
    const Token& typed = *candidate.part(place + 2);
    const std::optional<Word> noun = typed.has_hyphen ? noun_with(nominative, typed, gender) : std::nullopt;
    return {nominative, noun ? noun->parts[1] : typed.text};
  };
  return pair_of(member_at(0), member_at(1), gender);
}

Parse read_pair_by_rule(const Candidate& candidate) {
  const Token* second = candidate.part(1);
  if (!second || !candidate.part(2) || !candidate.part(2)->follows_comma || !is_latin_word(second->text)) return {};
  if (second->follows_comma || second->follows_slash || second->has_hyphen || second->is_bracketed() ||
      second->piece != candidate.head().piece || candidate.is_mark(1) || letter_count(second->text) < 3)
    return {};
  for (const size_t used : {4, 3}) {
    if (!candidate.part(used - 1)) continue;
    const Marks marks = candidate.marks(used);
    if (marks.genders.empty()) continue;
    const Gender gender = marks.genders.front();
    std::optional<Word> noun =
        used == 4 ? pair_with_two_genitives(candidate, gender) : pair_with_one_genitive(candidate, gender);
    if (!noun) continue;
    if (noun->numbers == Numbers::both && marks.numbers != Numbers::plural_only)
      noun->numbers = marks.numbers.value_or(Numbers::both);
    noun->is_name = candidate.head().has_capital;
    noun->members.front().is_name = noun->is_name && second->has_capital;
    noun->members.back().is_name = second->has_capital;
    noun->shows_lengths = candidate.has_macrons(used) || std::ranges::none_of(noun->parts, has_macron);
    return {used, std::move(noun)};
  }
  return {};
}

Parse read_pair(const Candidate& candidate) {
  for (const KnownPair& pair : known_pairs) {
    if (Parse parse = read_known_pair(candidate, pair); parse.word) return parse;
  }
  return read_pair_by_rule(candidate);
}

}  // namespace

std::optional<ReadEntry> read_two_word_noun(const Candidate& candidate, const KnownWords& known) {
  Parse parse = read_pair(candidate);
  if (!parse.word || candidate.stray_word(parse.used)) return std::nullopt;
  Word& noun = *parse.word;
  const bool has_macrons = candidate.has_macrons(parse.used);
  const auto has_other_lengths = [&known](const Word& member) { return contradicting_word(member, known) != nullptr; };
  if (!has_macrons && !noun.may_be_joined && std::ranges::any_of(noun.members, has_other_lengths))
    noun.shows_lengths = false;
  for (const Word* namesake : known.called(noun.headword())) {
    if (!noun.shows_lengths) noun = *namesake;
    noun.meaning = namesake->meaning;
  }
  const std::string meaning = as_meaning(candidate.meaning(parse.used));
  if (!meaning.empty()) noun.meaning = meaning;
  const Macrons without_any = noun.shows_lengths ? Macrons::not_needed : Macrons::missing;
  return ReadEntry{.word = std::move(parse.word),
                   .part = Part::noun,
                   .meaning = meaning,
                   .macrons = has_macrons ? Macrons::given : without_any,
                   .has_capital = candidate.head().has_capital,
                   .parts_read = parse.used};
}

}  // namespace ludus::latin
