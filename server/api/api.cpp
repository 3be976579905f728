#include "server/api/api.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/random/token.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/api/negotiation.hpp"
#include "server/api/outsiders.hpp"
#include "server/api/session.hpp"

namespace ludus::api {
namespace {

bool is_logged(const Route& route) {
  return route.extras.is_logged || (route.access == Access::admin && route.method != "GET");
}

// `route` is one that has the request's path, if any has.
net::HttpResponse with_access_headers(net::HttpResponse response, const Route* route) {
  // The browser client's files bring their own.
  if (std::ranges::any_of(response.headers, [](const auto& header) { return header.first == "Cache-Control"; })) {
    return response;
  }
  if (!route || route->access == Access::anybody) response.headers.emplace_back("Access-Control-Allow-Origin", "*");
  response.headers.emplace_back("Cache-Control", "no-store");
  return response;
}

const Route* route_for_any_method(std::string_view path) {
  const auto found = std::ranges::find_if(routes(), [path](const Route& one) { return one.match(path).has_value(); });
  return found == routes().end() ? nullptr : &*found;
}

net::HttpResponse answer_to_other_method(std::string_view method, std::string_view path) {
  std::vector<std::string_view> allowed;
  for (const Route& route : routes()) {
    if (route.match(path)) allowed.push_back(route.method);
  }
  const std::string methods = fmt::format("{}", fmt::join(allowed, ", "));
  if (method == "OPTIONS") {
    return {.status = 204,
            .headers = {
                {"Allow", methods}, {"Access-Control-Allow-Methods", methods}, {"Access-Control-Allow-Headers", "*"}}};
  }
  net::HttpResponse response =
      error_response({"method_not_allowed", "This route takes {methods}.", {{"methods", allowed}}});
  response.headers.emplace_back("Allow", methods);
  return response;
}

bool is_card_holder(const Context& context, const std::function<rooms::PlayerPtr()>& found) {
  try {
    const rooms::PlayerPtr player = found();
    return player && context.school.cards().of_player(player->id);
  } catch (const Refusal&) {
    return false;
  }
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
  Caller caller{.has_authorization = !request.authorization.empty(),
                .network = request.client.network,
                .is_outsider = request.client.is_outsider,
                .is_on_this_machine = is_local_host(request.client.address)};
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

net::HttpResponse Api::finished(net::HttpResponse response, const net::HttpRequest& request, const Route* route) {
  const bool is_wrong_token = response.refusal == "bad_token" || response.refusal == "no_card";
  if (is_wrong_token && !request.authorization.empty() && !context_.token_guesses.count_wrong(request.client)) {
    response = error_response(context_.token_guesses.refuse(request.client));
  }
  if (response.refusal == "no_card" && names_type(request.headers.accept, "text/html")) {
    response.body = "This page opens only in the school. To sign in with your card, go to " +
                    context_.site.origin_for_others().url() + "\n";
    response.content_type = "text/plain; charset=utf-8";
  }
  if (!response.refusal.empty()) context_.metrics.count_refusal(response.refusal);
  return with_access_headers(std::move(response), route);
}

std::optional<net::HttpResponse> Api::screen(const net::HttpRequest& head) {
  const std::string_view path = path_of(head.target);
  const Route* route = find_route(head.method, path);
  const Route* at_path = route ? route : route_for_any_method(path);
  try {
    if (route) {
      const Caller caller = caller_of(head);
      // Finding a card may take a read of the database, which is left to `handle`.
      if (rests_on_card(*route, caller)) return std::nullopt;
      check_outsider(*route, caller, false);
      check_access(context_, route->access, caller, *route->match(path));
      if (route->extras.check_head) route->extras.check_head(head.headers);
      return std::nullopt;
    }
    if (at_path) check_key(at_path->access, caller_of(head));
    if (auto page = page_for_mistyped_link(context_, head)) return page;
    if (at_path) return finished(answer_to_other_method(head.method, path), head, at_path);
    throw Refusal("not_found", "There is no route {path}. See /api/v1/openapi.json.", {{"path", excerpt(path)}});
  } catch (const std::exception&) {
    return finished(error_response(current_refusal()), head, at_path);
  }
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
                              respond(finished(std::move(response), request, &route));
                            });
  responder.run_or_refuse([&] {
    Call call{*route.match(path),         caller_of(request), "",        query_of(request.target),
              std::move(request.headers), std::move(body),    responder, context_.limits.nesting};
    if (!rests_on_card(route, call.caller)) return serve(route, std::move(call), false);
    context_.rooms.players().find(call.caller.token, Pool::queries, [this, &route, call](const auto& found) {
      call.responder.run_or_refuse([&] { serve(route, call, is_card_holder(context_, found)); });
    });
  });
}

// The head has passed these checks, but a key may have been revoked while the body was on its way.
void Api::serve(const Route& route, Call call, bool has_card) {
  check_outsider(route, call.caller, has_card);
  call.class_id = check_access(context_, route.access, call.caller, call.parameters);
  route.handle(context_, call);
}

// A browser lets any page open a WebSocket to any server, and only says whose page it is. Other clients say nothing.
std::optional<net::HttpResponse> Api::screen_upgrade(const net::HttpRequest& head) {
  const auto& origin = head.headers.origin;
  if (!origin || context_.site.admits(*origin, head.headers.host)) return std::nullopt;
  const Refusal refusal("forbidden_origin",
                        "A page from \"{origin}\" may not play here, unless the server is started with --public-url or "
                        "--allow-origin for it.",
                        {{"origin", excerpt(*origin)}});
  // A browser shows nobody why a WebSocket was refused.
  if (origin_warnings_.allow(context_.runtime.now())) spdlog::warn("{}", refusal.what());
  return http_error(403, refusal);
}

std::shared_ptr<net::SocketHandler> Api::open(net::Socket& socket, const net::Peer& client) {
  return std::make_shared<Session>(context_, socket, client);
}

net::HttpResponse Api::http_error(int status, const Refusal& refusal) const {
  net::HttpResponse response = error_response(refusal);
  response.status = status;
  context_.metrics.count_refusal(response.refusal);
  return response;
}

std::string Api::socket_error(const Refusal& refusal) const {
  context_.metrics.count_refusal(refusal.code());
  return error_reply("null", refusal);
}

}  // namespace ludus::api
