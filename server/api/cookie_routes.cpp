// The page keeps a copy of its players in a cookie. Safari erases what scripts store after a week without a visit, but
// not the cookies that a server sets. The server itself keeps nothing.

#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "server/api/routes.hpp"

namespace ludus::api {
namespace {

constexpr std::string_view cookie_path = "/api/v1/keepsake";
constexpr std::string_view cookie_prefix = "ludus=";

// Browsers take 4,096 bytes for a whole cookie.
constexpr size_t most_cookie_bytes = 3800;

// No browser keeps a cookie longer.
constexpr std::chrono::seconds cookie_life = std::chrono::days(400);

bool fits_cookie(std::string_view text) {
  constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
  return text.size() <= most_cookie_bytes && text.find_first_not_of(base64) == std::string_view::npos;
}

Refusal bad_cookie() {
  return {"bad_request",
          "A keepsake is at most {most} bytes of base64, sent with a Content-Length.",
          {{"most", most_cookie_bytes}}};
}

std::string_view cookie_in(std::string_view cookies) {
  for (std::string_view cookie : split(cookies, ';')) {
    if (cookie.starts_with(' ')) cookie.remove_prefix(1);
    if (!cookie.starts_with(cookie_prefix)) continue;
    cookie.remove_prefix(cookie_prefix.size());
    if (fits_cookie(cookie)) return cookie;
  }
  return "";
}

// Anybody may send one, so its size is checked before the body is read.
void check_cookie_size(const net::RequestHeaders& headers) {
  if (!headers.body_bytes || *headers.body_bytes > most_cookie_bytes) throw bad_cookie();
}

void get_cookie(Context&, Call& call) {
  call.responder.send(text_response(std::string(cookie_in(call.headers.cookie))));
}

void put_cookie(Context&, Call& call) {
  if (!fits_cookie(call.body)) throw bad_cookie();
  net::HttpResponse response = json_response({{"done", true}});
  response.headers.emplace_back(
      "Set-Cookie",
      fmt::format("{}{}; Path={}; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_prefix, call.body, cookie_path,
                  call.body.empty() ? 0 : cookie_life.count(), call.headers.is_https ? "; Secure" : ""));
  call.responder.send(std::move(response));
}

}  // namespace

Routes cookie_routes() {
  return {
      {"GET", cookie_path, Access::anybody_but_other_sites, get_cookie},
      {"PUT", cookie_path, Access::anybody_but_other_sites, put_cookie, {.check_head = check_cookie_size}},
  };
}

}  // namespace ludus::api
