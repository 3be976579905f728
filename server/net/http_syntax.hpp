#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/runtime/runtime.hpp"

// The parts of HTTP that Beast leaves to its user.
namespace ludus::net {

struct HttpUrl {
  bool is_https = false;
  std::string host;                 // an IPv6 address has its brackets
  std::optional<std::string> port;  // digits, if there is a colon
  std::string rest;                 // the path and all that follows it
};

// Throws std::invalid_argument with the reason.
HttpUrl read_url(std::string_view text);

// What a request asks for.
struct Target {
  std::string host;  // with its port; empty if an HTTP/1.0 request names none
  std::string path;  // with its query
};

// Takes a path or a whole URL, whose host then stands for the header's (RFC 9112, 3.2). Several Host headers come
// joined with ", ". Throws std::invalid_argument with the reason.
Target read_target(std::string_view target, const std::optional<std::string>& host_header, bool needs_host_header);

// The Date header has this form: "Sun, 06 Nov 1994 08:49:37 GMT".
std::string http_date(WallTime time);

}  // namespace ludus::net
