#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ludus::client {

struct Address {
  std::string host;  // in lower case; an IPv6 address has no brackets
  uint16_t port = 0;

  // "host:port", or "[v6]:port".
  std::string text() const;
  bool is_loopback() const;
};

// Reads `host`, `host:port`, `[v6]:port`, or an http:// or ws:// URL, each with or without a final / or /ws.
// Throws std::invalid_argument with a sentence for the user.
Address parse_address(std::string_view typed);

}  // namespace ludus::client
