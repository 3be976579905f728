#include "common/latin/list.hpp"

#include "common/latin/lists/vocabulary.hpp"

namespace ludus::latin {

EntryList read_list(std::string_view text) {
  const VocabularyReading reading = read_vocabulary({.text = std::string(text)});
  EntryList list{.text = std::string(text), .notes = reading.notes};
  for (const ListedWord& word : reading.words) {
    if (!word.inflected) continue;
    list.words.push_back(*word.inflected);
    list.lines.push_back(word.line);
  }
  for (const LineNote& note : reading.problems) list.problems.push_back({note.line, note.text, note.reason});
  for (const LineNote& note : reading.skipped) list.skipped.push_back({note.line, note.text, note.reason});
  return list;
}

}  // namespace ludus::latin
