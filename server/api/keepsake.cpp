#include "server/api/keepsake.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"

namespace ludus::api {
namespace {

constexpr std::string_view keepsake_prefix = "ludus=";

// No browser keeps a cookie longer.
constexpr std::chrono::seconds keepsake_life = std::chrono::days(400);

bool fits_keepsake(std::string_view text) {
  constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
  return text.size() <= most_keepsake_bytes && text.find_first_not_of(base64) == std::string_view::npos;
}

Refusal bad_keepsake() {
  return {"bad_request",
          fmt::format("A keepsake is at most {} bytes of base64, sent with a Content-Length.", most_keepsake_bytes)};
}

std::string_view keepsake_in(std::string_view cookies) {
  for (std::string_view cookie : split(cookies, ';')) {
    if (cookie.starts_with(' ')) cookie.remove_prefix(1);
    if (!cookie.starts_with(keepsake_prefix)) continue;
    cookie.remove_prefix(keepsake_prefix.size());
    if (fits_keepsake(cookie)) return cookie;
  }
  return "";
}

}  // namespace

std::optional<Refusal> screen_keepsake(const net::RequestHeaders& headers) {
  if (headers.body_bytes && *headers.body_bytes <= most_keepsake_bytes) return std::nullopt;
  return bad_keepsake();
}

void get_keepsake(Context&, Call& call) {
  call.responder.send(text_response(std::string(keepsake_in(call.headers.cookie))));
}

void put_keepsake(Context&, Call& call) {
  if (!fits_keepsake(call.body)) throw bad_keepsake();
  net::HttpResponse response = json_response({{"done", true}});
  response.headers.emplace_back(
      "Set-Cookie",
      fmt::format("{}{}; Path={}; Max-Age={}; HttpOnly; SameSite=Strict{}", keepsake_prefix, call.body, keepsake_path,
                  call.body.empty() ? 0 : keepsake_life.count(), call.headers.is_https ? "; Secure" : ""));
  call.responder.send(std::move(response));
}

}  // namespace ludus::api
