#include "server/api/list_reports.hpp"

#include <fmt/format.h>

#include "server/api/http.hpp"
#include "server/games/tiles/shortfalls.hpp"

namespace ludus::api {

Json lines_of_vocabulary(const rooms::VocabularyPtr& vocabulary) {
  const latin::EntryList& list = vocabulary->list;
  Json words = Json::array();
  for (const latin::Word& word : vocabulary->lexicon.words()) {
    words.push_back({{"line", list.lines.at(words.size())},
                     {"entry", latin::marked_entry_of(word)},
                     {"part", latin::name_of(word.part)},
                     {"meaning", word.meaning}});
  }
  return {{"words", std::move(words)},
          {"problems", shown_lines(list.problems)},
          {"skipped", shown_lines(list.skipped)},
          {"notes", list.notes},
          {"lacks", games::tiles::shortfalls_of(vocabulary)}};
}

net::HttpResponse refusal_of_empty_list(const Json& report, std::string_view example) {
  net::HttpResponse response = json_response(
      {{"code", "bad_request"},
       {"message",
        fmt::format("The list has no entry that can be read, so nothing was stored. Give one a line, such as \"{}\"",
                    example)},
       {"problems", report.at("problems")},
       {"skipped", report.at("skipped")}});
  response.status = 400;
  response.refusal = "bad_request";
  return response;
}

}  // namespace ludus::api
