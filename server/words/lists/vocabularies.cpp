#include <map>

#include "common/latin/phrase.hpp"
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

// Each word or phrase is there once, in however many chapters it stands.
std::shared_ptr<const games::Vocabulary> vocabulary_of(const List& list) {
  std::vector<latin::Word> words;
  std::map<std::pair<latin::Part, std::string>, size_t> places;
  std::vector<size_t> places_of_listed;
  for (const latin::ListedWord& listed : list.reading.words) {
    latin::Word word = listed.inflected ? *listed.inflected : latin::phrase(listed.entry);
    const auto [known, is_new] = places.emplace(std::pair(word.part, latin::marked_entry_of(word)), words.size());
    if (is_new) words.push_back(std::move(word));
    places_of_listed.push_back(known->second);
    add_meaning(words[known->second].meaning, listed.meaning);
  }
  games::Chapters chapters(list.reading.chapters, words.size());
  for (size_t listed = 0; listed < places_of_listed.size(); ++listed) {
    chapters.add(list.reading.words[listed].chapter, places_of_listed[listed]);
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
