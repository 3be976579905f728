#pragma once

#include "protocol/json.hpp"
#include "server/net/service.hpp"
#include "server/rooms/vocabularies.hpp"

namespace ludus::api {

// For lines of a list that gave no word, each with its `line`, `text` and `reason`.
template <class Lines>
Json shown_lines(const Lines& lines) {
  Json shown = Json::array();
  for (const auto& one : lines) shown.push_back({{"line", one.line}, {"text", one.text}, {"reason", one.reason}});
  return shown;
}

// How each line was read, and what the list lacks. Slow.
Json lines_of_vocabulary(const rooms::VocabularyPtr& vocabulary);

// It passes on the report's `problems` and `skipped`.
net::HttpResponse refusal_of_empty_list(const Json& report, std::string_view example);

}  // namespace ludus::api
