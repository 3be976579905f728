#include <map>

#include "protocol/list_report.hpp"
#include "server/games/tiles/shortfalls.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::words {
namespace {

// A word that comes again may bring a further meaning. A tile's hint has room for only a few.
void add_meaning(std::string& meanings, const std::string& more) {
  constexpr size_t enough_bytes = 100;
  if (meanings.size() >= enough_bytes || meanings.find(more) != std::string::npos) return;
  meanings += meanings.empty() ? more : "; " + more;
}

// Phrases are not played. Each word is there once, in however many chapters it stands.
std::shared_ptr<const games::Vocabulary> vocabulary_of(const List& list) {
  std::vector<latin::Word> words;
  std::map<std::pair<latin::Part, std::string>, size_t> places;
  const auto key_for = [](const latin::Word& word) { return std::pair(word.part, latin::marked_entry_of(word)); };
  for (const latin::ListedWord& listed : list.reading.words) {
    if (!listed.inflected) continue;
    const auto [known, is_new] = places.emplace(key_for(*listed.inflected), words.size());
    if (is_new) words.push_back(*listed.inflected);
    add_meaning(words[known->second].meaning, listed.meaning);
  }
  games::Chapters chapters(list.reading.chapters, words.size());
  for (const latin::ListedWord& listed : list.reading.words) {
    if (listed.inflected) chapters.add(listed.chapter, places.at(key_for(*listed.inflected)));
  }
  return std::make_shared<games::Vocabulary>(list.name, std::move(words), std::move(chapters));
}

Json report_on_vocabulary(const List& list) {
  Json report = report_on_reading(list.source, list.reading);
  report["lacks"] = games::tiles::shortfalls_of(vocabulary_of(list));
  return report;
}

ListKind::Addition vocabulary_to_play(const List& list) {
  return [ready = vocabulary_of(list)](const games::Library& library) { return library.with_vocabulary(ready); };
}

}  // namespace

const ListKind vocabularies{.id = "vocabulary",
                            .noun = "vocabulary",
                            .example = "puella, puellae, f.",
                            .reader_version = latin::reader_version,
                            .read = latin::read_vocabulary,
                            .summary_of = summary_of_reading,
                            .report_on = report_on_vocabulary,
                            .ready_to_play = vocabulary_to_play};

}  // namespace ludus::words
