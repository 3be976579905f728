#include <fmt/format.h>

#include "common/text/unicode.hpp"
#include "server/api/negotiation.hpp"
#include "server/api/routes.hpp"
#include "server/rooms/room_code.hpp"

namespace ludus::api {
namespace {

constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

constexpr const char* plain_welcome =
    "This is a Ludus game server.\nTo play, open this address in a browser, or run: ludus --server THIS-ADDRESS\n"
    "The HTTP API: /api/v1/openapi.json\n";

// The page names the assets of its release, so a browser must ask about it every time.
net::HttpResponse with_page_headers(net::HttpResponse response) {
  response.headers.insert(response.headers.end(), {{"Cache-Control", response.status == 404 ? "no-store" : "no-cache"},
                                                   {"Vary", "Accept, Accept-Encoding"},
                                                   {"Content-Security-Policy", content_security_policy},
                                                   {"Referrer-Policy", "no-referrer"}});
  return response;
}

// Under a name that the server does not know, the page could only wait for its WebSocket for ever. With --public-url,
// Host tells nothing, since a proxy may have changed it.
std::optional<net::HttpResponse> refusal_of_name(const Site& site, const std::string& host_header) {
  const auto asked = origin_in("http://" + host_header);
  if (!asked || site.settings.public_url || site.is_known_as(asked->host)) return std::nullopt;
  net::HttpResponse response =
      text_response(fmt::format("This Ludus server does not know that it is called {}. Open {} instead.\n\n"
                                "To use that name, start the server with --public-url and the address of this page.\n",
                                asked->host, site.origin_for_others().url()));
  response.status = 403;
  response.refusal = "forbidden_origin";
  response.headers.emplace_back("Cache-Control", "no-store");
  return response;
}

void get_page(Context& context, Call& call) {
  if (auto refusal = refusal_of_name(context.site, call.headers.host)) return call.responder.send(std::move(*refusal));
  call.responder.send(with_page_headers(file_unless_cached(context.web_files.at("/"), call.headers)));
}

void get_welcome(Context& context, Call& call) {
  const std::string& accept = call.headers.accept;
  if (!names_type(accept, "text/plain") || names_type(accept, "text/html")) return get_page(context, call);
  net::HttpResponse response = text_response(plain_welcome);
  response.headers.emplace_back("Vary", "Accept");
  call.responder.send(std::move(response));
}

void get_teacher_page(Context& context, Call& call) {
  call.responder.send(with_page_headers(file_unless_cached(context.web_files.at("/teach"), call.headers)));
}

void get_asset(Context& context, Call& call) {
  const auto asset = context.web_files.find("/assets/" + call.parameter());
  if (asset == context.web_files.end()) {
    throw Refusal("not_found", "This release has no file \"{file}\". Reload the page.",
                  {{"file", excerpt(call.parameter())}});
  }
  net::HttpResponse response = file_unless_cached(asset->second, call.headers);
  response.headers.emplace_back("Cache-Control", "public, max-age=31536000, immutable");
  if (asset->second.gzip) response.headers.emplace_back("Vary", "Accept-Encoding");
  call.responder.send(std::move(response));
}

}  // namespace

std::optional<net::HttpResponse> page_for_mistyped_link(const Context& context, const net::HttpRequest& request) {
  const bool is_for_programs = request.target.starts_with("/api/") || request.target.starts_with("/assets/");
  if (request.method != "GET" || is_for_programs || !names_type(request.headers.accept, "text/html"))
    return std::nullopt;
  net::HttpResponse response = whole_file(context.web_files.at("/"), request.headers);
  response.status = 404;
  return with_page_headers(std::move(response));
}

Routes web_routes() {
  return {
      {"GET", "/", Access::anybody, get_welcome},
      {"GET", "/{code}", Access::anybody, get_page, {.takes = rooms::is_shaped_like_code}},
      {"GET", "/assets/{name}", Access::anybody, get_asset},
      {"GET", "/teach", Access::anybody, get_teacher_page},
      {"GET", "/projector", Access::anybody, get_teacher_page},
  };
}

}  // namespace ludus::api
