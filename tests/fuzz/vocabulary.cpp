// A Latin vocabulary: read as a list and as one entry, and then inflected.

#include <algorithm>
#include <optional>

#include "common/latin/entry.hpp"
#include "common/latin/lexicon.hpp"
#include "common/latin/list.hpp"
#include "common/latin/spelling.hpp"
#include "common/latin/topic.hpp"
#include "common/text/decode.hpp"
#include "tests/fuzz/target.hpp"

namespace ludus::fuzz {
namespace {

using namespace latin;

// Inflecting is slow, and more words in one list reach nothing new.
constexpr size_t most_inflected = 3;

std::vector<std::string> entries_of(const EntryList& list) {
  std::vector<std::string> entries;
  entries.reserve(list.words.size());
  for (const Word& word : list.words) entries.push_back(marked_entry_of(word));
  return entries;
}

void check_forms(const Word& word) {
  const std::string entry = marked_entry_of(word);
  const Lexicon lexicon({word});
  require(!lexicon.readings().empty(), "a word has forms", entry);
  for (const Reading& reading : lexicon.readings()) {
    require(!reading.text.empty() && is_valid_utf8(reading.text), "a form is text", entry);
    require(word.shows_lengths || !has_macron(reading.text), "a word without lengths shows none", entry);
  }
  const Reading& last = lexicon.readings().back();
  require(std::ranges::count(lexicon.readings_of(last.text, true), &last) == 1, "a form can be looked up", entry);
  require_message(column_of(word));
  for (const Cell& cell : paradigm_of(word)) require_printable(cell.forms.at(0));
}

void check_word(const Word& word) {
  require_message(word.headword());
  require_message(marked_entry_of(word));
  require_printable(word.meaning);
}

void check_list(const EntryList& list) {
  require(is_valid_utf8(list.text), "the text that is stored is UTF-8");
  require(list.lines.size() == list.words.size() && std::ranges::is_sorted(list.lines), "each word has its line");
  for (const std::string& note : list.notes) require_message(note);
  for (const std::vector<LineReport>* reports : {&list.problems, &list.skipped}) {
    for (const LineReport& report : *reports) {
      require_printable(report.text);
      require_message(report.reason);
    }
  }
  for (const Word& word : list.words) check_word(word);
  for (size_t place = 0; place < std::min(list.words.size(), most_inflected); ++place) check_forms(list.words[place]);
}

void check_entry(std::string_view line) {
  const ReadEntry entry = read_entry(line);
  require(entry.word || entry.is_other_part || !entry.problem.empty(), "an entry is read, or its fault named", line);
  require_printable(entry.problem);
  require_printable(entry.remark);
  if (entry.word) check_word(*entry.word);
}

void check_vocabulary(std::string_view bytes) {
  if (bytes.find('\n') == std::string_view::npos) check_entry(bytes);
  std::optional<EntryList> list;
  if (!accepts([&] { list = read_list(decode_text(bytes)); })) return;
  check_list(*list);
  if (list->text == bytes) return;

  // The server stores the text, and reads that at its next start.
  std::optional<EntryList> stored;
  require(accepts([&] { stored = read_list(list->text); }), "the stored text is taken again", list->text);
  require(entries_of(*stored) == entries_of(*list), "the stored text gives the same words", list->text);
}

}  // namespace
}  // namespace ludus::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  ludus::fuzz::check_vocabulary(ludus::fuzz::bytes_of(data, size));
  return 0;
}
