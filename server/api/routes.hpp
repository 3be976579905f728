#pragma once

#include <optional>

#include "server/api/access.hpp"

namespace ludus::api {

// Few routes need any of these.
struct RouteExtras {
  bool (*takes)(std::string_view parameter) = nullptr;  // whether a path with that parameter is the route's
  void (*check_head)(const net::RequestHeaders& headers) = nullptr;  // may throw a Refusal before the body is read
  bool is_logged = false;                                            // the admin's changes are logged without this
};

struct Route {
  using Handler = std::function<void(Context& context, Call& call)>;

  // An aggregate would let a route leave its Access out.
  Route(std::string_view its_method, std::string_view its_path, Access its_access, Handler handler,
        RouteExtras its_extras = {})
      : method(its_method), path(its_path), access(its_access), handle(std::move(handler)), extras(its_extras) {}

  // If the path is this route's, its parameters.
  std::optional<std::vector<std::string>> match(std::string_view requested) const;

  std::string_view method;
  std::string path;  // as in openapi.json
  Access access;
  Handler handle;
  RouteExtras extras;
};

// Each file NAME_routes.cpp ends with `Routes NAME_routes()`, which is named here and in routes.cpp.
using Routes = std::vector<Route>;

using Feature = Routes();
Feature answer_routes, assignment_routes, card_routes, catalogue_routes, class_routes, cookie_routes, device_routes,
    dictionary_routes, form_routes, game_routes, gradebook_routes, invitation_routes, leaderboard_routes, lesson_routes,
    list_routes, operation_routes, paper_routes, proposal_routes, pupil_routes, report_csv_routes, report_routes,
    roster_routes, syllabus_routes, target_routes, teacher_routes, top_ten_page_routes, web_routes, word_routes;

const Routes& routes();
const Route* find_route(std::string_view method, std::string_view path);

// A person at a browser gets the page, with status 404, for a request that has no route.
std::optional<net::HttpResponse> page_for_mistyped_link(const Context& context, const net::HttpRequest& request);

}  // namespace ludus::api
