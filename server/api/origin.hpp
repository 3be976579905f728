#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ludus::api {

// Where a page comes from: a scheme, a host and a port.
struct Origin {
  bool is_https = false;
  std::string host;  // in lower case; an IPv6 address has no brackets
  uint16_t port = 0;

  bool operator==(const Origin&) const = default;

  // "http://host:port", without a port that is the scheme's own.
  std::string url() const;

  // This leaves "http://" out, so a person has the least to type.
  std::string short_text() const;
};

// Reads http(s)://host[:port], with or without a final slash. Throws std::invalid_argument with the reason.
Origin parse_origin(std::string_view text);

// The same, but gives nothing for text that is no origin.
std::optional<Origin> origin_in(std::string_view text);

// The addresses 0.0.0.0 and :: stand for any.
bool is_any_address(const std::string& host);

// Whether the host means "this machine" wherever it is typed.
bool is_local_host(const std::string& host);

}  // namespace ludus::api
