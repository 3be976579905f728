#include "server/api/api.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/random/token.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/api/keepsake.hpp"
#include "server/api/routes.hpp"
#include "server/api/session.hpp"

namespace ludus::api {
namespace {

bool is_admin_path(std::string_view path) { return path.starts_with("/api/v1/admin/"); }

bool is_teacher_path(std::string_view path) {
  return path.starts_with("/api/v1/teacher") || path.starts_with("/api/v1/classes") ||
         path.starts_with("/api/v1/lessons");
}

bool is_logged(const Route& route) {
  return is_admin_path(route.path) && (route.method != "GET" || route.handle == get_backup);
}

// Any page may read the public routes. No other site's may read those with a token, or learn this machine's address.
bool allows_any_page(std::string_view path) {
  return !is_admin_path(path) && !is_teacher_path(path) && !path.starts_with("/api/v1/projector") &&
         !path.starts_with("/api/v1/invitation") && !path.starts_with(keepsake_path) && !path.starts_with("/metrics");
}

// A class's tables are for its pupils too, so that route looks at the token itself.
std::optional<std::string> why_not_allowed(const net::HttpRequest& request, const Caller& caller) {
  const std::string_view path = path_of(request.target);
  if (is_admin_path(path) && !caller.is_admin) {
    return request.authorization.empty() ? "This route needs the admin token, as \"Authorization: Bearer TOKEN\"."
                                         : "That is not this server's admin token.";
  }
  if (!is_teacher_path(path) || !caller.teacher.empty()) return std::nullopt;
  if (const Route* route = find_route(request.method, path); route && route->handle == get_class_leaderboard)
    return std::nullopt;
  return request.authorization.empty() ? "This route needs a teacher's key, as \"Authorization: Bearer KEY\"."
                                       : "That is no teacher's key on this server. It may have been revoked.";
}

net::HttpResponse with_access_headers(net::HttpResponse response, std::string_view path) {
  // The browser client's files bring their own.
  if (std::ranges::any_of(response.headers, [](const auto& header) { return header.first == "Cache-Control"; })) {
    return response;
  }
  if (allows_any_page(path)) response.headers.emplace_back("Access-Control-Allow-Origin", "*");
  response.headers.emplace_back("Cache-Control", "no-store");
  return response;
}

std::string methods_for(std::string_view path) {
  std::vector<std::string_view> methods;
  for (const Route& route : routes()) {
    if (route.match(path)) methods.push_back(route.method);
  }
  return fmt::format("{}", fmt::join(methods, ", "));
}

net::HttpResponse answer_without_route(std::string_view method, std::string_view path) {
  const std::string methods = methods_for(path);
  if (methods.empty()) {
    return error_response({"not_found", fmt::format("There is no route {}. See /api/v1/openapi.json.", excerpt(path))});
  }
  if (method == "OPTIONS") {
    return {.status = 204,
            .headers = {
                {"Allow", methods}, {"Access-Control-Allow-Methods", methods}, {"Access-Control-Allow-Headers", "*"}}};
  }
  net::HttpResponse response = error_response({"method_not_allowed", fmt::format("This route takes {}.", methods)});
  response.headers.emplace_back("Allow", methods);
  return response;
}

}  // namespace

Refusal current_refusal() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const store::StorageError& error) {
    spdlog::error("Cannot read the database: {}.", error.what());
    return {"storage_failed", "The server could not read its database. Try again in a moment."};
  } catch (const std::exception& error) {
    spdlog::error("A request failed: {}", printable(error.what()));
    return {"internal_error", "Something went wrong in the server. Try again, and tell your teacher if it goes on."};
  }
}

Api::Api(Context context, std::string_view admin_token)
    : context_(std::move(context)),
      admin_token_hash_(hash_token(admin_token)),
      is_admin_token_short_(admin_token.size() < safe_token_length) {}

// Comparing hashes keeps the time that it takes from telling anything about the token. A right one passes whatever
// others on its network have tried, unless it is so short that guessing must be stopped.
Caller Api::caller_of(const net::HttpRequest& request) const {
  constexpr std::string_view scheme = "bearer ";
  Caller caller{.network = request.client.network};
  if (!ascii_lower(request.authorization).starts_with(scheme)) return caller;
  caller.token = trim(request.authorization.substr(scheme.size()));
  caller.is_admin = hash_token(caller.token) == admin_token_hash_ &&
                    !(is_admin_token_short_ && context_.token_guesses.are_spent(request.client));
  if (caller.is_admin) {
    caller.teacher = school::own_teacher;
  } else if (const school::TeacherPtr teacher = context_.school.teachers().with_key(caller.token)) {
    caller.teacher = teacher->id;
  }
  return caller;
}

net::HttpResponse Api::finished(net::HttpResponse response, const net::HttpRequest& request) {
  if (response.refusal == "bad_token" && !request.authorization.empty() &&
      !context_.token_guesses.count_wrong(request.client)) {
    response = error_response(context_.token_guesses.refuse(request.client));
  }
  if (!response.refusal.empty()) context_.metrics.count_refusal(response.refusal);
  return with_access_headers(std::move(response), path_of(request.target));
}

std::optional<net::HttpResponse> Api::screen(const net::HttpRequest& head) {
  const std::string_view path = path_of(head.target);
  if (const auto why = why_not_allowed(head, caller_of(head)))
    return finished(error_response({"bad_token", *why}), head);
  if (const auto refusal = path.starts_with(keepsake_path) ? screen_keepsake(head.headers) : std::nullopt)
    return finished(error_response(*refusal), head);
  if (find_route(head.method, path)) return std::nullopt;
  if (auto page = page_for_mistyped_link(context_, head)) return page;
  return finished(answer_without_route(head.method, path), head);
}

void Api::handle(net::HttpRequest request, Respond respond) {
  std::string body = std::exchange(request.body, {});
  const std::string_view path = path_of(request.target);
  const Route& route = *find_route(request.method, path);
  const Responder responder(context_.store,
                            [this, &route, request, respond = std::move(respond)](net::HttpResponse response) {
                              // The route's own path is logged, since the request's can hold a name or a word.
                              if (is_logged(route) && response.status == 200)
                                spdlog::info("The admin called {} {}.", route.method, route.path);
                              respond(finished(std::move(response), request));
                            });
  responder.attempt([&] {
    // A key may have been revoked while the body was on its way.
    Caller caller = caller_of(request);
    if (const auto why = why_not_allowed(request, caller)) throw Refusal("bad_token", *why);
    Call call{*route.match(path), std::move(caller), query_of(request.target), std::move(request.headers),
              std::move(body),    responder,         context_.limits.nesting};
    route.handle(context_, call);
  });
}

// A browser lets any page open a WebSocket to any server, and only says whose page it is. Other clients say nothing.
std::optional<net::HttpResponse> Api::screen_upgrade(const net::HttpRequest& head) {
  const auto& origin = head.headers.origin;
  if (!origin || context_.site.admits(*origin, head.headers.host)) return std::nullopt;
  const std::string message = fmt::format(
      "A page from \"{}\" may not play here, unless the server is started with --public-url or --allow-origin for it.",
      excerpt(*origin));
  // A browser shows nobody why a WebSocket was refused.
  if (origin_warnings_.allow(context_.runtime.now())) spdlog::warn("{}", message);
  return http_error(403, "forbidden_origin", message);
}

std::shared_ptr<net::SocketHandler> Api::open(net::Socket& socket, const net::Peer& client) {
  return std::make_shared<Session>(context_, socket, client);
}

net::HttpResponse Api::http_error(int status, std::string_view code, std::string_view message) const {
  net::HttpResponse response = error_response({std::string(code), std::string(message)});
  response.status = status;
  context_.metrics.count_refusal(response.refusal);
  return response;
}

std::string Api::socket_error(std::string_view message) const {
  context_.metrics.count_refusal("bad_request");
  return error_reply("null", {"bad_request", std::string(message)});
}

}  // namespace ludus::api
