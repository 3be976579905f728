#include "common/latin/lists/vocabulary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "common/latin/lists/column_roles.hpp"
#include "common/latin/lists/lines.hpp"
#include "common/latin/spelling.hpp"
#include "common/tables/chapters.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

constexpr size_t longest_quoted_line = 100;

// It stops at a bracket, since a remark may be in another language.
std::string without_accents(std::string_view text) {
  const size_t end = std::min(text.find_first_of("(["), text.size());
  std::u32string letters = to_code_points(decompose(text.substr(0, end)));
  std::erase_if(letters, is_accent);
  return to_utf8(letters).append(text.substr(end));
}

// What the words of a list show about it as a whole.
struct Habits {
  size_t with_macrons = 0;
  size_t without_macrons = 0;  // although they need some, or with only some
  size_t line_without = 0;     // the first that nothing can give its macrons
  size_t words = 0;
  size_t capitals = 0;

  // Corrections follow the list's habits, so they count only where nothing else does.
  explicit Habits(std::span<const ListLine> lines) {
    for (const bool is_corrected : {false, true}) {
      if (with_macrons + without_macrons > 0) break;
      for (const ListLine& line : lines) {
        if (line.is_corrected == is_corrected && line.skipped.empty()) count(line);
      }
    }
  }

  void count(const ListLine& line) {
    for (const ReadEntry& entry : line.reading.entries) {
      if (entry.macrons == Macrons::given) ++with_macrons;
      if (entry.macrons == Macrons::missing || entry.macrons == Macrons::partial) ++without_macrons;
      if (!entry.has_main_word()) continue;
      if (!entry.word->shows_lengths && line_without == 0) line_without = line.row->line;
      ++words;
      if (entry.has_capital) ++capitals;
    }
  }

  bool has_macrons() const { return with_macrons > 0 && with_macrons >= without_macrons; }

  // A word processor starts every line with a capital, which then makes no word a name.
  bool has_names() const { return words < 3 || 2 * capitals <= words; }
};

// Tiles with some of their macrons would teach wrong lengths, so a list has all of them or none.
std::string note_on_no_macrons(const Habits& habits) {
  if (habits.has_macrons()) {
    return fmt::format("Line {} has no macrons, so the whole list is played without them.", habits.line_without);
  }
  const bool has_some = habits.with_macrons > 0;
  return has_some ? "Most of the list lacks some macrons, so it is played without them."
                  : "The list has no macrons, so it is played without them.";
}

class ListBuilder {
 public:
  ListBuilder(const Habits& habits, bool asks_about_macrons)
      : habits_(habits),
        asks_about_macrons_(asks_about_macrons),
        shows_lengths_(habits.words == 0 ||
                       (habits.has_macrons() && (asks_about_macrons || habits.line_without == 0))) {}

  void add(const ListLine& line) {
    if (!line.skipped.empty()) return reading_.skipped.push_back(note_on(line, line.skipped));
    std::string problem = line.reading.doubt;
    for (const ReadEntry& entry : line.reading.entries) {
      const std::string on_macrons = question_on_macrons(line, entry);
      if (line.reading.doubt.empty() && on_macrons.empty() && (entry.word || entry.is_other_part))
        add_word(line, entry);
      if (problem.empty()) problem = on_macrons.empty() ? entry.problem : on_macrons;
    }
    if (problem.empty()) return;
    reading_.problems.push_back(note_on(line, problem));
    reading_.problems.back().suggestion = suggestion_for(line);
  }

  VocabularyReading finish() && {
    if (!shows_lengths_) reading_.notes.push_back(note_on_no_macrons(habits_));
    return std::move(reading_);
  }

 private:
  static LineNote note_on(const ListLine& line, std::string reason) {
    const std::u32string text = to_code_points(line.row->text);
    const std::string shown =
        to_utf8(text.substr(0, longest_quoted_line)) + (text.size() > longest_quoted_line ? "..." : "");
    return {.line = line.row->line, .source = line.row->text, .text = printable(shown), .reason = std::move(reason)};
  }

  // The teacher has the last word on lengths, since the built-in word may be another that is spelt alike.
  const Word* better_lengths(const ListLine& line, const ReadEntry& entry) const {
    return shows_lengths_ && asks_about_macrons_ && !line.is_corrected ? entry.other_lengths : nullptr;
  }

  std::string question_on_macrons(const ListLine& line, const ReadEntry& entry) const {
    if (const Word* known = better_lengths(line, entry)) {
      return fmt::format("The built-in vocabulary has other macrons: \"{}\".", entry_of(*known));
    }
    const bool lacks_them = shows_lengths_ && entry.word && !entry.word->shows_lengths;
    return lacks_them ? "This word has no macrons, as the others have. Add them, in the stem too." : "";
  }

  Word as_played(Word word) const {
    word.shows_lengths = shows_lengths_;
    word.is_name = word.is_name && habits_.has_names();
    return word;
  }

  void add_word(const ListLine& line, const ReadEntry& entry) {
    ListedWord word{line.row->line, line.row->text, entry.part, entry.text, entry.meaning, line.chapter};
    if (entry.word) {
      word.inflected = as_played(*entry.word);
      if (!entry.meaning.empty()) word.inflected->meaning = entry.meaning;
      word.meaning = word.inflected->meaning;
    }
    if (entry.has_main_word()) {
      word.entry = marked_entry_of(*word.inflected);
    } else if (!shows_lengths_ && !line.is_corrected) {
      word.entry = without_accents(word.entry);
    }
    // "cum" is two words, which only their meanings tell apart.
    const std::string identity = entry.has_main_word() ? entry_of(*word.inflected) : word.entry + "\n" + word.meaning;
    const auto [earlier, is_new] = places_.emplace(std::pair(identity, word.chapter), reading_.words.size());
    if (!is_new) {
      return reading_.skipped.push_back(
          note_on(line, fmt::format("A repeat of line {}.", reading_.words[earlier->second].line)));
    }
    std::string remark = entry.remark;
    if (shows_lengths_ && entry.other_lengths)
      remark = fmt::format("The built-in vocabulary has \"{}\".", entry_of(*entry.other_lengths));
    if (!remark.empty() && !line.is_corrected) {
      reading_.notes.push_back(fmt::format("Line {} is played as typed. {}", word.line, remark));
    }
    reading_.words.push_back(std::move(word));
  }

  // The likeliest entry of one word in full, if the reader takes that.
  std::optional<ReadEntry> likeliest(const ReadEntry& entry) const {
    if (entry.suggestion.empty()) return entry.word || entry.is_other_part ? std::optional(entry) : std::nullopt;
    const std::optional<Part> part = entry.suggests_other_part ? std::optional(entry.part) : std::nullopt;
    ReadEntry read = entries_of({.entry = entry.suggestion, .part = part}, habits_.has_macrons()).front();
    if (read.has_main_word() && entry.has_main_word()) {
      read.word->passive = entry.word->passive == Passive::unknown ? read.word->passive : entry.word->passive;
      read.word->governs = entry.word->governs;
    }
    return read.has_main_word() || entry.suggests_other_part ? std::optional(read) : std::nullopt;
  }

  std::optional<Correction> suggestion_for(const ListLine& line) const {
    std::vector<std::string> entries;
    bool changes = !line.reading.doubt.empty();
    Correction correction{.source = line.row->text, .meaning = line.reading.entries.front().meaning};
    for (const ReadEntry& entry : line.reading.entries) {
      std::optional<ReadEntry> read = likeliest(entry);
      if (!read) return std::nullopt;
      if (const Word* known = better_lengths(line, entry)) read->word = *known;
      entries.push_back(read->has_main_word() ? marked_entry_of(as_played(*read->word)) : read->text);
      changes = changes || !entry.has_main_word() || (shows_lengths_ && !entry.word->shows_lengths) ||
                (read->word && read->word->parts != entry.word->parts);
      if (line.reading.entries.size() == 1) correction.part = read->part;
    }
    correction.entry = fmt::format("{}", fmt::join(entries, " and "));
    if (line.has_own_chapter) correction.chapter = line.chapter;
    return changes ? std::optional(correction) : std::nullopt;
  }

  const Habits& habits_;
  bool asks_about_macrons_;
  bool shows_lengths_;
  VocabularyReading reading_;
  std::map<std::pair<std::string, std::string>, size_t> places_;  // of the words, by what they are and their chapter
};

}  // namespace

std::span<const tables::Role> vocabulary_roles() { return vocabulary_table().roles; }

VocabularyReading read_vocabulary(const VocabularySource& source) {
  if (source.corrections.size() > max_corrections) {
    throw std::invalid_argument(fmt::format("A vocabulary can have at most {} corrections.", max_corrections));
  }
  const ListTable list(source.text, source.columns);
  // Whether a vowel without a macron is short is known only after a reading, but a glance mostly saves a second one.
  const std::vector<tables::Row>& rows = list.table().body;
  const bool seems_to_have_lengths = 2 * std::ranges::count_if(rows, has_macron, &tables::Row::text) > std::ssize(rows);
  std::vector<ListLine> lines = lines_of(list, source.corrections, seems_to_have_lengths);
  const Habits habits(lines);
  if (habits.has_macrons() != seems_to_have_lengths) lines = lines_of(list, source.corrections, habits.has_macrons());

  ListBuilder builder(habits, !source.may_drop_macrons);
  for (const ListLine& line : lines) builder.add(line);
  VocabularyReading reading = std::move(builder).finish();
  reading.columns = list.table().columns;
  std::vector<std::string> chapters;
  chapters.reserve(reading.words.size());
  for (const ListedWord& word : reading.words) chapters.push_back(word.chapter);
  reading.chapters = tables::in_course_order(chapters);
  if (const auto loose = std::ranges::count(chapters, ""); loose > 0 && !reading.chapters.empty()) {
    reading.notes.push_back(
        fmt::format("No chapter is given for {}, from line {} on. Such a word is played only with the whole list.",
                    count_of(loose, "word"), std::ranges::find(reading.words, "", &ListedWord::chapter)->line));
  }
  return reading;
}

VocabularySource with_suggestions(VocabularySource source, const VocabularyReading& reading) {
  std::map<std::string_view, size_t> uses;
  for (const Correction& correction : source.corrections) ++uses[correction.source];
  std::map<std::string, Correction> suggested;
  for (const LineNote& problem : reading.problems) {
    // It would take the place of all the line's corrections, and speaks for one.
    if (problem.suggestion && uses[problem.source] < 2) suggested.emplace(problem.source, *problem.suggestion);
  }
  std::erase_if(source.corrections, [&suggested](const Correction& one) { return suggested.contains(one.source); });
  for (auto& [text, correction] : suggested) source.corrections.push_back(std::move(correction));
  return source;
}

}  // namespace ludus::latin
