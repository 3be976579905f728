#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ludus::client {

struct Address {
  std::string host;  // a name is in lower case; an IPv6 address has no brackets, and may end in %INTERFACE
  uint16_t port = 0;
  bool uses_tls = false;

  // "host:port", or "[v6]:port".
  std::string authority() const;

  // What to type after --server: that, or the URL if it uses TLS.
  std::string text() const;
  std::string url() const;

  // An interface's name means nothing to another machine.
  Address without_interface() const;
  bool is_loopback() const;
};

// Reads `host`, `host:port`, `[v6]:port`, or a URL of http, https, ws or wss, each with or without a final / or /ws.
// Throws std::invalid_argument with a sentence for the user.
Address parse_address(std::string_view typed);

}  // namespace ludus::client
