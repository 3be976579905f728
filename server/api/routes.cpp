#include "server/api/routes.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus::api {

Routes catalogue_routes();
Routes class_routes();
Routes cookie_routes();
Routes device_routes();
Routes dictionary_routes();
Routes document_routes();
Routes form_routes();
Routes game_routes();
Routes invitation_routes();
Routes leaderboard_routes();
Routes lesson_routes();
Routes list_routes();
Routes operation_routes();
Routes proposal_routes();
Routes pupil_routes();
Routes report_csv_routes();
Routes report_routes();
Routes roster_routes();
Routes target_routes();
Routes teacher_routes();
Routes top_ten_page_routes();
Routes web_routes();
Routes word_routes();

const Routes& routes() {
  static const Routes all = [] {
    Routes joined;
    for (const auto feature :
         {catalogue_routes,    class_routes,  cookie_routes,    device_routes,     dictionary_routes,
          document_routes,     form_routes,   game_routes,      invitation_routes, leaderboard_routes,
          lesson_routes,       list_routes,   operation_routes, proposal_routes,   pupil_routes,
          report_csv_routes,   report_routes, roster_routes,    target_routes,     teacher_routes,
          top_ten_page_routes, web_routes,    word_routes}) {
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
