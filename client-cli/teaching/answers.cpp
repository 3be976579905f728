#include "client-cli/teaching/answers.hpp"

#include <fmt/format.h>

#include "client-cli/games/options.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/names/matching.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::teaching {
namespace {

std::vector<Json> items_called(const Json& items, std::string_view typed) {
  std::vector<Json> found;
  for (const char* field : {"id", "name", "shown_name"}) {
    for (const Json& item : items) {
      if (item.contains(field) && fold(text_of(item, field)) == fold(trim(typed))) found.push_back(item);
    }
    if (!found.empty()) break;
  }
  return found;
}

std::string choice_among(const Json& items, std::string_view typed) {
  constexpr size_t most_names = 12;
  Texts all;
  Texts alike;
  for (const Json& item : items) {
    all.push_back(text_of(item, "name"));
    if (fold(all.back()).find(fold(trim(typed))) != std::string::npos) alike.push_back(all.back());
  }
  if (all.empty()) return "There is none yet.";
  if (!alike.empty() && alike.size() <= most_names) return fmt::format("Do you mean {}?", list_of(alike, "or"));
  return fmt::format("There {} {}.", all.size() == 1 ? "is" : "are", short_list_of(all, most_names));
}

}  // namespace

std::string text_of(const Json& object, const char* field) { return option_text(object.at(field)); }

Json find_named(const Json& items, std::string_view typed, std::string_view kind) {
  const std::vector<Json> found = items_called(items, typed);
  if (found.size() == 1) return found.front();
  if (found.empty()) {
    throw std::runtime_error(
        fmt::format("There is no {} \"{}\". {}", kind, excerpt(typed), choice_among(items, typed)));
  }
  Texts ids;
  for (const Json& item : found) {
    ids.push_back(text_of(item, "id") + (item.contains("teacher") ? " of " + text_of(item, "teacher") : ""));
  }
  throw std::runtime_error(
      fmt::format("More than one {} is called \"{}\". Give its id: {}.", kind, excerpt(typed), list_of(ids, "or")));
}

Json find_pupil(const Json& pupils, std::string_view typed) {
  Texts names;
  for (const Json& pupil : pupils) names.push_back(text_of(pupil, "name"));
  const std::vector<size_t> fitting = names_that_fit(typed, names);
  if (fitting.size() == 1 && items_called(pupils, typed).empty()) return pupils.at(fitting.front());
  return find_named(pupils, typed, "pupil");
}

Texts section(const std::string& heading, const Texts& lines) {
  if (lines.empty()) return {};
  Texts all{"", heading};
  for (const std::string& line : lines) all.push_back("  " + line);
  return all;
}

Texts titled_table(const Texts& titles, std::vector<Texts> rows, std::string_view alignment) {
  if (rows.empty()) return {};
  rows.insert(rows.begin(), titles);
  return tabulate(rows, alignment);
}

}  // namespace ludus::client::teaching
