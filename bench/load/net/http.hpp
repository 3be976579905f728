#pragma once

#include <cstdint>
#include <string>

#include "bench/load/net/loop.hpp"

namespace ludus::load {

struct HttpRequest {
  std::string method;
  std::string target;
  std::string token;
  std::string body;
};

struct HttpAnswer {
  unsigned status = 0;  // 0 if the connection failed
  std::string body;
};

// One request, on a new connection to a loopback port.
Task<HttpAnswer> fetch(uint16_t port, const HttpRequest& request);

}  // namespace ludus::load
