#include "server/api/routes.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus::api {

const Routes& routes() {
  static const Routes all = [] {
    Routes joined;
    for (Feature* feature :
         {answer_routes,      assignment_routes,   card_routes,   catalogue_routes, class_routes,     cookie_routes,
          device_routes,      dictionary_routes,   form_routes,   game_routes,      gradebook_routes, invitation_routes,
          leaderboard_routes, lesson_routes,       list_routes,   operation_routes, paper_routes,     proposal_routes,
          pupil_routes,       report_csv_routes,   report_routes, roster_routes,    syllabus_routes,  target_routes,
          teacher_routes,     top_ten_page_routes, web_routes,    word_routes}) {
      std::ranges::move(feature(), std::back_inserter(joined));
    }
    return joined;
  }();
  return all;
}

std::optional<std::vector<std::string>> Route::match(std::string_view requested) const {
  if (requested.size() > 1 && requested.ends_with('/')) requested.remove_suffix(1);
  std::vector<std::string> parameters;
  const bool matches = std::ranges::equal(split(path, '/'), split(requested, '/'), [&](auto wanted, auto given) {
    if (!wanted.starts_with('{')) return wanted == given;
    parameters.emplace_back(given);
    return !extras.takes || extras.takes(given);
  });
  return matches ? std::optional(parameters) : std::nullopt;
}

const Route* find_route(std::string_view method, std::string_view path) {
  for (const Route& route : routes()) {
    if (route.method == method && route.match(path)) return &route;
  }
  return nullptr;
}

}  // namespace ludus::api
