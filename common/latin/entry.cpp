#include "common/latin/entry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/entries/known_words.hpp"
#include "common/latin/entries/readers.hpp"
#include "common/latin/entries/rows.hpp"
#include "common/latin/list.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

constexpr size_t most_starts = 6;

constexpr const char* ask_for_entry =
    "Give a dictionary entry: a noun with its genitive and gender, an adjective with its endings, or a verb with its "
    "principal parts.";

struct Candidate {
  size_t used = 0;
  ReadEntry entry;

  // The reading that explains the most words is best, so a meaning that happens to be Latin does not win.
  auto merit() const { return std::tuple(used, entry.word.has_value(), entry.looks_like_entry); }
};

// What a spreadsheet does to a list, which no reading can undo.
std::optional<std::string> damage_to(const Draft& draft) {
  for (size_t place = 0; place < 4 && draft.part(place); ++place) {
    const std::string& text = draft.part(place)->text;
    if (text == "name?") return "The spreadsheet took an ending for a formula. Type it without its hyphen.";
    const bool is_in_entry = draft.part(place)->piece == draft.head().piece;
    if (text.find("\uFFFD") != std::string::npos || text.find('?') < text.size() - (is_in_entry ? 0 : 1)) {
      return "A letter was lost when the file was saved. Save it as UTF-8 (in Excel: CSV UTF-8).";
    }
  }
  return std::nullopt;
}

std::string problem_with(const Token& word) {
  return fmt::format(
      "\"{}{}\" does not fit the entry. Mend it, or put a colon before the meaning. Phrases, and words that decline "
      "twice, cannot be played.",
      word.has_hyphen ? "-" : "", excerpt(word.text));
}

Attempt read_by_rule(const Draft& draft) {
  for (const auto reader : {read_verb, read_adjective, read_noun}) {
    if (Attempt attempt = reader(draft); attempt.used > 0) return attempt;
  }
  return {};
}

bool is_question_word(const std::string& word) {
  const std::string letters = word.substr(0, word.size() - 1);
  return word.ends_with('?') && (is_pronoun(letters) || is_unchanging(letters));
}

bool is_other_part(const Draft& draft, const Attempt& attempt) {
  const std::string& head = draft.head().text;
  if (attempt.used > 1 && attempt.word) return false;
  const Marks marks = draft.marks(1);
  if (marks.is_other_part) return true;
  const bool is_preposition = (!marks.governs.empty() || marks.takes_accusative) && !ends_in(head, "o or sum");
  const bool is_adverb =
      head.ends_with("ē") || (ends_in(head, "iter anter enter") && !is_one_of(head, "accipiter venter"));
  return attempt.used == 0 && (is_unchanging(head) || is_preposition || is_adverb);
}

// What only the line itself can tell of a word that is not known.
void note_spelling(Word& word, const Draft& draft, size_t used) {
  word.shows_lengths = draft.has_macrons(used) || std::ranges::none_of(word.parts, has_macron);
  const Token* second = used > 1 ? draft.part(1) : nullptr;
  const bool is_written_small =
      second && !second->has_capital && skeleton(second->text).starts_with(skeleton(word.stem));
  word.is_name = word.part != Part::verb && draft.head().has_capital && !is_written_small;
}

Candidate read_draft(const Draft& draft, std::span<const Word> known) {
  const std::string& head = draft.head().text;
  if (is_pronoun(head) || is_question_word(head)) return {1, {.is_other_part = true}};
  if (auto damage = damage_to(draft)) return {1, {.problem = std::move(*damage), .looks_like_entry = true}};
  if (!is_latin_word(head)) return {0, {.problem = ask_for_entry}};
  Attempt attempt = read_by_rule(draft);
  if (attempt.word) note_spelling(*attempt.word, draft, attempt.used);
  ReadEntry entry;
  attempt = with_known_words(draft, std::move(attempt), known, entry.remark);
  if (is_other_part(draft, attempt)) return {1, {.is_other_part = true}};

  const size_t used = std::max<size_t>(attempt.used, 1);
  const Token* stray = draft.stray_word(used);
  entry.has_macrons = draft.has_macrons(used);
  entry.looks_like_entry =
      attempt.used > 1 || entry.has_macrons || !draft.marks(used).genders.empty() ||
      (stray && (stray->has_hyphen || (stray->follows_comma && stray->text[0] == head[0]) || has_macron(stray->text)));
  entry.problem = attempt.used == 0 ? ask_for_entry : attempt.problem;
  if (stray && (attempt.used > 0 || entry.looks_like_entry)) {
    entry.problem = problem_with(*stray);
  } else if (attempt.word && std::ranges::any_of(attempt.word->parts, [](const std::string& part) {
               return letter_count(part) > longest_word;
             })) {
    entry.problem = fmt::format("A word can have at most {} letters.", longest_word);
  } else if (attempt.word) {
    if (std::string meaning = draft.meaning(used); !meaning.empty()) attempt.word->meaning = std::move(meaning);
    entry.word = std::move(attempt.word);
  }
  return {attempt.used, std::move(entry)};
}

// The first word of each piece, after any numbering.
std::vector<size_t> starts_in(std::span<const Token> tokens) {
  std::vector<size_t> starts;
  for (size_t place = 0; place < tokens.size() && starts.size() < most_starts; ++place) {
    const Token& token = tokens[place];
    const bool is_word = !token.text.empty() && !token.is_gap() && token.text != "+" && !token.is_number();
    if (is_word && (starts.empty() || tokens[starts.back()].piece != token.piece)) starts.push_back(place);
  }
  return starts;
}

}  // namespace

ReadEntry read_entry(std::span<const std::string> columns, std::span<const Word> known) {
  std::vector<std::u32string> texts;
  size_t length = 0;
  for (const std::string& column : columns) length += texts.emplace_back(to_code_points(normalise(column))).size();
  if (length > longest_line) {
    return {.problem = fmt::format("A line can have at most {} characters.", longest_line), .looks_like_entry = true};
  }
  const std::vector<Token> tokens = tokens_of(texts);
  std::optional<Candidate> best;
  for (const size_t start : starts_in(tokens)) {
    Candidate next = read_draft(Draft(texts, tokens, start), known);
    // A lone word in a later column is more likely English than Latin.
    const bool is_credible = next.used > 1 || next.entry.has_macrons;
    if (!best || (is_credible && next.merit() > best->merit())) best = std::move(next);
    if (best->used > 1 && best->entry.word) break;
  }
  return best ? std::move(best->entry) : ReadEntry{.problem = ask_for_entry};
}

ReadEntry read_entry(std::string_view line) {
  const std::vector<Row> rows = rows_of(line);
  if (rows.size() != 1) return {.problem = rows.empty() ? ask_for_entry : "Give one entry at a time."};
  return read_entry(rows.front().columns, built_in_words());
}

}  // namespace ludus::latin
