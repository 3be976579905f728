#include "common/latin/entry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/entries/completion.hpp"
#include "common/latin/entries/lengths.hpp"
#include "common/latin/entries/minor_words.hpp"
#include "common/latin/entries/orders.hpp"
#include "common/latin/entries/readers.hpp"
#include "common/latin/entries/small_words.hpp"
#include "common/latin/entries/suggestions.hpp"
#include "common/latin/entries/two_word_reader.hpp"
#include "common/latin/entries/uninflected.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

// Reading costs the square of the tokens, and what follows so many can only be a meaning or a remark.
constexpr size_t most_tokens = 40;

constexpr const char* ask_for_entry =
    "Give a dictionary entry: a noun with its genitive and gender, an adjective with its endings, or a verb with its "
    "principal parts.";

// What a spreadsheet does to a list, which no reading can undo.
std::optional<std::string> damage_to(const Candidate& candidate) {
  for (size_t place = 0; place < 4 && candidate.part(place); ++place) {
    const Token& token = *candidate.part(place);
    if (token.text == "name?") return "The spreadsheet took an ending for a formula. Type it without its hyphen.";
    // A phrase, or a meaning in a later piece, may be a question.
    const bool may_ask = token.piece != candidate.head().piece || class_of_small_word(candidate.head().text);
    const size_t end = token.text.size() - (may_ask ? 1 : 0);
    if (token.text.find("\uFFFD") != std::string::npos || token.text.find('?') < end) {
      return "A letter was lost when the file was saved. Save it as UTF-8 (in Excel: CSV UTF-8).";
    }
  }
  return std::nullopt;
}

Parse read_by_rule(const Candidate& candidate) {
  for (const auto reader : {read_verb, read_adjective, read_noun}) {
    if (Parse parse = reader(candidate); parse.used > 0) return parse;
  }
  return {};
}

class EntryReader {
 public:
  EntryReader(const EntryText& entry, const KnownWords& known)
      : known_(known), meaning_(entry.meaning), has_lengths_(entry.has_lengths) {}

  std::vector<ReadEntry> read(const Candidate& typed, size_t most_words) const {
    if (auto damage = damage_to(typed)) return {{.problem = std::move(*damage)}};
    if (!is_latin_word(typed.head().text)) return {{.problem = ask_for_entry}};
    // Without the macrons that the rest of its list has, a noun of two words is kept as a phrase.
    if (auto pair = read_two_word_noun(typed, known_); pair && (pair->macrons != Macrons::missing || !has_lengths_))
      return {std::move(*pair)};
    return read_single(typed, most_words);
  }

  // The teacher has said that it is of this part of speech.
  std::optional<Word> read_as(Part part, const Candidate& candidate) const {
    const MinorEntry entry{.part = part, .is_part_given = true, .end = candidate.tokens().size()};
    std::optional<Word> word = minor_word_of(candidate, entry, known_);
    if (word) word->part = part;
    return word;
  }

 private:
  std::vector<ReadEntry> read_single(const Candidate& typed, size_t most_words) const {
    const Candidate ordered = in_usual_order(typed, known_, has_lengths_);
    const std::optional<Candidate> known_verb = with_known_infinitive(ordered);
    const Candidate& candidate = known_verb ? *known_verb : ordered;
    Parse parse = read_by_rule(candidate);
    const std::optional<Uninflected> other = known_verb ? std::nullopt : read_uninflected(candidate, parse);
    if (other && (parse.word || other->part == Part::pronoun)) return {entry_for(candidate, *other)};
    if (parse.word) note_spelling(*parse.word, candidate, parse.used);
    ReadEntry entry;
    parse = with_known_words(candidate, std::move(parse), known_, entry.remark);
    if (auto instead = as_other_part(candidate, other, parse)) return {std::move(*instead)};
    if (may_be_another_verb(candidate, parse)) {
      const std::string question =
          fmt::format("This could be a verb or \"{}\". Write the whole entry.", entry_of(*parse.word));
      parse = {.used = 1, .problem = question};
    }

    const size_t used = std::max<size_t>(parse.used, 1);
    entry.parts_read = known_verb ? 1 : parse.used;
    entry.has_capital = typed.head().has_capital;
    entry.problem = parse.used == 0 ? ask_for_entry : parse.problem;
    entry.meaning = as_meaning(candidate.meaning(used));
    const bool may_go_on = parse.word && parse.problem.empty() && most_words > 1;
    std::vector<ReadEntry> further =
        may_go_on ? words_after(candidate, used, most_words - 1) : std::vector<ReadEntry>();
    if (!further.empty()) entry.meaning = further.front().meaning;
    finish(entry, candidate, std::move(parse), further.empty() ? candidate.stray_word(used) : nullptr);
    if (entry.word) note_macrons(entry, candidate, used, known_);
    further.insert(further.begin(), std::move(entry));
    return further;
  }

  std::vector<ReadEntry> words_after(const Candidate& candidate, size_t used, size_t most_words) const {
    const std::optional<Candidate> second = candidate.second_entry(used);
    if (!second) return {};
    std::vector<ReadEntry> words = read(*second, most_words);
    const bool is_credible =
        words.front().is_full_entry() || (!candidate.may_have_meaning() && words.front().has_main_word());
    return is_credible ? words : std::vector<ReadEntry>();
  }

  // A bare infinitive names a known verb as a bare headword does.
  std::optional<Candidate> with_known_infinitive(const Candidate& candidate) const {
    const Token& head = candidate.head();
    if (candidate.stray_word(1) || !candidate.marks(1).genders.empty() || class_of_small_word(head.text))
      return std::nullopt;
    std::vector<const Word*> verbs = known_.with_infinitive(head.text);
    std::erase_if(verbs, [&](const Word* verb) {
      const std::string& infinitive = verb->parts[latin::infinitive];
      return (has_macron(head.text) || (has_lengths_ && verbs.size() > 1)) && infinitive != head.text &&
             (verbs.size() > 1 || infinitive.ends_with("ēre") != head.text.ends_with("ēre"));
    });
    if (verbs.size() != 1 || !known_.called(head.text).empty()) return std::nullopt;
    const std::string& first = verbs.front()->headword();
    const bool keeps_macrons = has_macron(head.text);
    return candidate.with_parts(1, {{.text = keeps_macrons ? first : without_macrons(first), .is_supplied = true},
                                    {.text = keeps_macrons ? verbs.front()->parts[infinitive] : head.text}});
  }

  // What only the line itself can tell of a word that is not known.
  static void note_spelling(Word& word, const Candidate& candidate, size_t used) {
    word.shows_lengths = !lacks_macrons(word, candidate, used);
    const Token* second = used > 1 ? candidate.part(1) : nullptr;
    const bool is_written_small =
        second && !second->has_capital && skeleton(second->text).starts_with(skeleton(word.stem));
    word.is_name = word.part != Part::verb && candidate.head().has_capital && !is_written_small;
  }

  // The entry as one of another part of speech, or a question, unless the known words have made more of it.
  std::optional<ReadEntry> as_other_part(const Candidate& candidate, const std::optional<Uninflected>& other,
                                         const Parse& parse) const {
    if (!other) return parse.used == 0 ? as_known_minor_word(candidate) : std::nullopt;
    if (!parse.word || (parse.used < 2 && candidate.stray_word(1))) return entry_for(candidate, *other);
    // Duo and trēs are numerals that decline as adjectives.
    if (parse.used > 1 || candidate.marks(1).part || other->part == Part::numeral) return std::nullopt;
    const std::string_view meaning = other->meaning.empty() ? meaning_ : other->meaning;
    const auto is_meant = [meaning](const Word* word) { return may_mean(*word, meaning); };
    if (is_meant(&*parse.word)) return std::nullopt;
    return std::ranges::any_of(known_.minor_words_spelt(candidate.head().text), is_meant)
               ? entry_for(candidate, *other)
               : question_between(*other, *parse.word);
  }

  // "minor: to threaten" is not the known adjective.
  bool may_be_another_verb(const Candidate& candidate, const Parse& parse) const {
    if (!parse.word || parse.used != 1 || parse.word->part == Part::verb || !ends_in(candidate.head().text, "o or"))
      return false;
    const Marks marks = candidate.marks(1);
    const std::string meaning = meaning_.empty() ? candidate.meaning(1) : std::string(meaning_);
    return !marks.part && marks.genders.empty() && meaning.starts_with("to ") && !may_mean(*parse.word, meaning);
  }

  std::optional<ReadEntry> as_known_minor_word(const Candidate& candidate) const {
    const std::vector<const Word*> namesakes = known_.minor_words_spelt(candidate.head().text);
    if (namesakes.empty() || candidate.marks(1).part || candidate.stray_word(1)) return std::nullopt;
    Uninflected word = as_uninflected(candidate);
    word.part = namesakes.front()->part;
    return entry_for(candidate, word);
  }

  ReadEntry entry_for(const Candidate& candidate, const Uninflected& other) const {
    ReadEntry entry{.is_other_part = true,
                    .part = other.part,
                    .text = as_meaning(other.text),
                    .meaning = as_meaning(other.meaning),
                    .parts_read = 1};
    const Marks marks = candidate.marks_before(other.end);
    const bool takes_case = other.part == Part::preposition && (marks.takes_accusative || !marks.governs.empty());
    const MinorEntry minor{.part = other.part,
                           .is_part_given = takes_case || (marks.is_other_part() && marks.part != Part::other),
                           .end = other.end,
                           .meaning = entry.meaning.empty() ? meaning_ : entry.meaning};
    entry.word = minor_word_of(candidate, minor, known_);
    if (!entry.word) return entry;
    entry.part = entry.word->part;
    if (!entry.meaning.empty()) entry.word->meaning = entry.meaning;
    return entry;
  }

  // "adeō" alone may be the adverb or the verb.
  static ReadEntry question_between(const Uninflected& other, const Word& known) {
    return {.part = other.part,
            .meaning = as_meaning(other.meaning),
            .problem =
                fmt::format("This could be the {} or \"{}\". Write the whole entry, or add the part of speech.",
                            other.part == Part::other ? "form of another word" : name_of(other.part), entry_of(known)),
            .suggestion = other.text,
            .suggests_other_part = true,
            .parts_read = 1};
  }

  void ask_about_lone_word(ReadEntry& entry, const Candidate& candidate) const {
    if (const auto verbs = known_.with_infinitive(candidate.head().text); verbs.size() > 1) {
      entry.problem = question_among(verbs);
      entry.suggestion.clear();
      return;
    }
    entry.problem = "A word that is not built in needs its other forms. Give a dictionary entry.";
    // If nothing can be made of it, it may at least be kept with its meaning.
    entry.suggests_other_part = entry.suggestion.empty();
    if (entry.suggests_other_part) entry.suggestion = as_uninflected(candidate).text;
  }

  void finish(ReadEntry& entry, const Candidate& candidate, Parse parse, const Token* stray) const {
    const auto is_too_long = [](const std::string& part) { return letter_count(part) > longest_word; };
    if (parse.word && std::ranges::any_of(parse.word->parts, is_too_long)) {
      entry.problem = fmt::format("A word can have at most {} letters.", longest_word);
      return;
    }
    const bool looks_like_entry =
        parse.used > 0 || (stray && (stray->has_hyphen || stray->text[0] == candidate.head().text[0]));
    if (stray && looks_like_entry && (parse.word || parse.used < 2)) {
      entry.problem =
          fmt::format("\"{}{}\" does not fit the entry. Mend it{}.", stray->has_hyphen ? "-" : "", excerpt(stray->text),
                      candidate.may_have_meaning() ? ", or put a colon before the meaning" : "");
    }
    // The first word of "res publica" is not what is meant.
    const bool may_be_phrase =
        parse.used < 2 && stray && !stray->follows_comma && !stray->has_hyphen && looks_latin(stray->text);
    if (!entry.problem.empty() && looks_latin(candidate.head().text) && !may_be_phrase) {
      entry.suggestion = likeliest_entry(candidate, parse, known_, has_lengths_);
      if (parse.used == 0 && !stray) ask_about_lone_word(entry, candidate);
    }
    if (!parse.word || stray) return;
    if (!entry.meaning.empty()) parse.word->meaning = entry.meaning;
    entry.part = parse.word->part;
    entry.word = std::move(parse.word);
  }

  const KnownWords& known_;
  std::string_view meaning_;
  bool has_lengths_;
};

Marks marks_given_with(const EntryText& entry) {
  Marks marks = marks_of_part_cell(entry.part);
  const Marks gender = marks_of_gender_cell(entry.gender).value_or(Marks{});
  if (!gender.genders.empty()) marks.genders = gender.genders;
  if (gender.numbers) marks.numbers = gender.numbers;
  if (!marks.part) marks.part = gender.part;
  marks.is_place = marks.is_place || gender.is_place;
  return marks;
}

// The entry starts after any numbering.
std::vector<Token> tokens_of_entry(std::u32string_view text) {
  std::vector<Token> tokens = tokens_of(text);
  tokens.erase(tokens.begin(), std::ranges::find_if(tokens, [](const Token& token) {
                 return !token.is_gap() && token.text != "+" && !token.is_number();
               }));
  tokens.resize(std::min(tokens.size(), most_tokens));
  return tokens;
}

}  // namespace

bool ReadEntry::is_latin() const {
  return (word && has_paradigm(*word)) || parts_read > 1 || (is_other_part && part != Part::other);
}

std::vector<ReadEntry> read_entries(const EntryText& entry, const KnownWords& known) {
  const std::u32string text = to_code_points(normalise(entry.text));
  if (text.size() > longest_line)
    return {{.problem = fmt::format("A line can have at most {} characters.", longest_line)}};
  std::vector<Token> tokens = tokens_of_entry(text);
  if (tokens.empty()) return {{.problem = ask_for_entry}};
  const Candidate candidate(text, std::move(tokens), marks_given_with(entry), entry.may_have_meaning);
  return EntryReader(entry, known).read(candidate, most_words_in_a_line);
}

ReadEntry read_minor_entry(std::string_view typed, Part part, const KnownWords& known) {
  ReadEntry entry{.is_other_part = true, .part = part, .text = as_meaning(typed)};
  const std::u32string text = to_code_points(entry.text);
  if (std::vector<Token> tokens = tokens_of_entry(text); !tokens.empty())
    entry.word = EntryReader({}, known).read_as(part, Candidate(text, std::move(tokens), {}, false));
  return entry;
}

std::string as_meaning(std::string_view text) {
  const std::u32string all = to_code_points(normalise(trim(text)));
  return printable(to_utf8(all.size() > longest_meaning ? all.substr(0, longest_meaning - 1) + U"…" : all));
}

}  // namespace ludus::latin
