#include "server/api/lists/built_in_list.hpp"

#include "common/latin/built_in.hpp"
#include "protocol/list_report.hpp"
#include "server/api/fixed_json.hpp"

namespace ludus::api {
namespace {

latin::VocabularyReading reading_of_built_in_list() {
  latin::VocabularyReading reading;
  for (const auto& [chapter, places] : latin::built_in_chapters()) {
    reading.chapters.push_back(chapter);
    for (const size_t place : places) {
      const latin::Word& word = latin::built_in_words()[place];
      reading.words.push_back({.part = word.part,
                               .entry = latin::marked_entry_of(word),
                               .meaning = word.meaning,
                               .chapter = chapter,
                               .inflected = word});
    }
  }
  return reading;
}

std::string text_of_built_in_list() {
  Json shown = summary_of_built_in_list();
  for (const latin::ListedWord& word : reading_of_built_in_list().words) {
    shown["words"].push_back({{"entry", word.entry},
                              {"part", latin::name_of(word.part)},
                              {"meaning", word.meaning},
                              {"chapter", word.chapter}});
  }
  return to_text(shown);
}

}  // namespace

const Json& summary_of_built_in_list() {
  static const Json summary = summary_of_reading(reading_of_built_in_list());
  return summary;
}

void get_built_in_list(Context& /*context*/, Call& call) {
  static const FixedJson list(text_of_built_in_list());
  call.responder.send(list.answer(call.headers));
}

}  // namespace ludus::api
