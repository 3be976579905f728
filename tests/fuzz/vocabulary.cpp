// A Latin vocabulary: read as a list and as one entry, and then inflected.

#include <algorithm>
#include <optional>

#include "common/latin/entry.hpp"
#include "common/latin/lexicon.hpp"
#include "common/latin/lists/vocabulary.hpp"
#include "common/latin/spelling.hpp"
#include "common/latin/topic.hpp"
#include "common/text/decode.hpp"
#include "tests/fuzz/target.hpp"

namespace ludus::fuzz {
namespace {

using namespace latin;

// Inflecting is slow, and more words in one list reach nothing new.
constexpr size_t most_inflected = 3;

void check_forms(const Word& word) {
  const std::string entry = marked_entry_of(word);
  const Lexicon lexicon({word});
  const std::vector<Form> forms = inflect(word);
  require(!forms.empty(), "a word has forms", entry);
  for (const Form& form : forms) {
    require(!form.text.empty() && is_valid_utf8(form.text), "a form is text", entry);
    require(word.shows_lengths || !has_macron(form.text), "a word without lengths shows none", entry);
  }
  require(
      std::ranges::count(lexicon.readings_of(forms.back().text, Match::exact), forms.back().slot, &Reading::slot) > 0,
      "a form can be looked up", entry);
  require_message(column_of(word));
  for (const Cell& cell : paradigm_of(word)) require_printable(cell.forms.at(0));
}

void check_word(const Word& word) {
  require_message(word.headword());
  require_message(marked_entry_of(word));
  require_printable(word.meaning);
}

void check_list(const VocabularyReading& list) {
  require(std::ranges::is_sorted(list.words, {}, &ListedWord::line), "the words are in the order of their lines");
  for (const std::string& note : list.notes) require_message(note);
  for (const std::string& chapter : list.chapters) require_message(chapter);
  for (const std::vector<LineNote>* notes : {&list.problems, &list.skipped}) {
    for (const LineNote& note : *notes) {
      require_printable(note.text);
      require_message(note.reason);
    }
  }
  size_t inflected = 0;
  for (const ListedWord& word : list.words) {
    require_message(word.entry);
    require_printable(word.meaning);
    require(word.inflected ? word.inflected->part == word.part : !is_inflected(word.part),
            "only a phrase has no forms, and a word's are of its part of speech", word.entry);
    require(word.chapter.empty() || std::ranges::count(list.chapters, word.chapter) == 1, "a chapter is listed",
            word.chapter);
    if (word.inflected) check_word(*word.inflected);
    if (word.inflected && ++inflected <= most_inflected) check_forms(*word.inflected);
  }
}

void check_entry(std::string_view line) {
  const ReadEntry entry = read_entry(line);
  require(entry.word || entry.is_other_part || !entry.problem.empty(), "an entry is read, or its fault named", line);
  require_printable(entry.problem);
  require_printable(entry.remark);
  if (entry.word) check_word(*entry.word);
}

void check_vocabulary(std::string_view bytes) {
  VocabularySource source;
  if (!accepts([&] { source.text = decode_text(bytes); })) return;
  if (source.text.find('\n') == std::string::npos) check_entry(source.text);
  std::optional<VocabularyReading> list;
  if (!accepts([&] { list = read_vocabulary(source); })) return;
  check_list(*list);
  const VocabularySource confirmed = with_suggestions(source, *list);
  if (!confirmed.corrections.empty()) check_list(read_vocabulary(confirmed));
}

}  // namespace
}  // namespace ludus::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  ludus::fuzz::check_vocabulary(ludus::fuzz::bytes_of(data, size));
  return 0;
}
