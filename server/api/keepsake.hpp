#pragma once

#include "server/api/http.hpp"

// A cookie in which the page keeps a copy of its players. Safari erases what scripts store after a week without a
// visit, but not the cookies that a server sets. The server itself keeps nothing.
namespace ludus::api {

inline constexpr std::string_view keepsake_path = "/api/v1/keepsake";

// Browsers take 4,096 bytes for a whole cookie.
inline constexpr size_t most_keepsake_bytes = 3800;

// Anybody may send one, so its size is checked before the body is read.
std::optional<Refusal> screen_keepsake(const net::RequestHeaders& headers);

void get_keepsake(Context& context, Call& call);
void put_keepsake(Context& context, Call& call);

}  // namespace ludus::api
