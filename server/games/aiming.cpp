#include "server/games/aiming.hpp"

#include <set>

#include "common/text/unicode.hpp"

namespace ludus::games {

latin::Topic topic_of(const latin::Reading& reading) {
  return {latin::row_of(reading.slot), latin::column_of(reading.slot, latin::column_of(*reading.word))};
}

bool has_syllabus(const Json& options) { return Fields::of_options(options).object("syllabus") != nullptr; }

Json continuing(Json options, std::span<const Json> played, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (!played.empty() && !options.contains(name) && played.front().contains(name))
      options[name] = played.front().at(name);
  }
  return options;
}

Json with_words_played(const Json& given, std::span<const Json> played) {
  if (has_syllabus(given)) return continuing(given, played, {"macrons"});
  Json options = continuing(given, played, {"vocabulary", "macrons"});
  if (options.contains("chapters")) return options;
  const auto list_in = [](const Json& one) {
    return fold(trim(Fields::of_options(one).text("vocabulary").value_or("")));
  };
  std::set<Json> met;
  for (const Json& earlier : played) {
    if (list_in(earlier) != list_in(options)) continue;
    if (!earlier.contains("chapters")) return options;
    met.insert(earlier.at("chapters").begin(), earlier.at("chapters").end());
  }
  if (!met.empty()) options["chapters"] = met;
  return options;
}

}  // namespace ludus::games
