#include "common/latin/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "common/files/embedded.hpp"
#include "common/latin/entries/rows.hpp"
#include "common/latin/entry.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::embedded {
EmbeddedFiles latin_data();
}  // namespace ludus::embedded

namespace ludus::latin {
namespace {

constexpr size_t longest_quoted_line = 100;

// Or a rule between sections, or the fence around text that was copied from a chat.
bool is_comment(const Row& row) {
  const std::string& start = row.columns.front();
  return (start.starts_with('#') && !start.starts_with("#NAME")) || start.starts_with("```") ||
         row.text.find_first_not_of("-=_*|: ") == std::string::npos;
}

// Below the first row only the start counts, since "word" or "list" may be a meaning.
bool has_heading_word(const Row& row, bool is_first) {
  const std::string& start = row.columns.front();
  std::string text =
      standard_spelling(is_first ? row.text : start.substr(0, std::min(start.find(':'), start.find(" - "))));
  std::ranges::replace_if(text, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  return std::ranges::any_of(split(text, ' '), [](std::string_view word) {
    return is_one_of(
        word,
        "adiectives adverbs capitulum caput chapter coniugation coniunctions declension definition english "
        "entry latein latin lektion lesson list meaning nouns others prepositions pronouns sep stage term "
        "translation unit verbs vocab vocabulary week word words");
  });
}

class ListReader {
 public:
  ListReader(std::string text, std::span<const Word> known) : known_(known), list_{.text = std::move(text)} {}

  EntryList read() && {
    const std::vector<Row> rows = rows_of(list_.text);
    if (rows.size() > max_list_rows) {
      throw std::invalid_argument(
          fmt::format("A vocabulary can have at most {} lines that are not empty.", max_list_rows));
    }
    for (const Row& row : rows) {
      if (!is_comment(row)) add(row, read_entry(row.columns, known_), &row == rows.data());
    }
    settle_capitals();
    settle_macrons();
    return std::move(list_);
  }

 private:
  static LineReport report_on(const Row& row, std::string reason) {
    const std::u32string text = to_code_points(row.text);
    const std::string shown =
        to_utf8(text.substr(0, longest_quoted_line)) + (text.size() > longest_quoted_line ? "..." : "");
    return {row.line, printable(shown), std::move(reason)};
  }

  void add(const Row& row, ReadEntry entry, bool is_first) {
    const bool is_title = is_first && row.columns.size() == 1 && is_capital(to_code_points(row.columns[0]).front());
    if (!entry.word && !entry.looks_like_entry && (has_heading_word(row, is_first) || is_title)) {
      return list_.skipped.push_back(report_on(row, "A title or heading."));
    }
    if (entry.is_other_part) return list_.skipped.push_back(report_on(row, "Not a noun, adjective or verb."));
    if (!entry.problem.empty()) list_.problems.push_back(report_on(row, entry.problem));
    if (!entry.word) return;

    const auto [earlier, is_new] = line_of_entry_.emplace(entry_of(*entry.word), row.line);
    if (!is_new) return list_.skipped.push_back(report_on(row, fmt::format("A repeat of line {}.", earlier->second)));
    if (!entry.remark.empty())
      list_.notes.push_back(fmt::format("Line {} is played as typed. {}", row.line, entry.remark));
    if (entry.has_macrons) ++with_macrons_;
    if (!entry.has_macrons && (!entry.word->shows_lengths || has_macron(entry.word->parts[1] + entry.word->parts[0]))) {
      ++without_macrons_;
    }
    if (is_capital(to_code_points(row.columns.front()).front())) ++with_capitals_;
    list_.words.push_back(std::move(*entry.word));
    list_.lines.push_back(row.line);
  }

  // A word processor starts every line with a capital, which then makes no word a name.
  void settle_capitals() {
    if (list_.words.size() < 3 || with_capitals_ * 2 <= list_.words.size()) return;
    for (Word& word : list_.words) word.is_name = false;
  }

  // Tiles with some of their macrons would teach wrong lengths, so a list has all of them or none.
  void settle_macrons() {
    const auto unmarked = std::ranges::find(list_.words, false, &Word::shows_lengths);
    if (with_macrons_ > 0 && with_macrons_ >= without_macrons_) {
      if (unmarked == list_.words.end()) return;
      list_.notes.push_back(fmt::format("Line {} has no macrons, so the whole list is played without them.",
                                        list_.lines[static_cast<size_t>(unmarked - list_.words.begin())]));
    } else if (!list_.words.empty()) {
      list_.notes.emplace_back(with_macrons_ == 0 ? "The list has no macrons, so it is played without them."
                                                  : "Most of the list has no macrons, so it is played without them.");
    }
    for (Word& word : list_.words) word.shows_lengths = false;
  }

  std::span<const Word> known_;
  EntryList list_;
  std::map<std::string, size_t> line_of_entry_;
  size_t with_macrons_ = 0;
  size_t without_macrons_ = 0;  // although they need some
  size_t with_capitals_ = 0;
};

}  // namespace

EntryList read_list(std::string_view text) {
  if (text.size() > max_list_bytes) throw std::invalid_argument("A vocabulary can have at most 1 MiB of text.");
  return ListReader(std::string(text), built_in_words()).read();
}

const std::vector<Word>& built_in_words() {
  static const std::vector<Word> words = [] {
    EntryList list = ListReader(std::string(embedded::latin_data().front().content), {}).read();
    for (const std::vector<LineReport>* reports : {&list.problems, &list.skipped}) {
      if (reports->empty()) continue;
      throw std::logic_error(
          fmt::format("line {} of the built-in vocabulary: {}", reports->front().line, reports->front().reason));
    }
    return std::move(list.words);
  }();
  return words;
}

}  // namespace ludus::latin
