#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "client-cli/net/address.hpp"

namespace ludus::client {

struct HttpRequest {
  using Sink = std::function<void(std::string_view piece)>;

  std::string method = "GET";
  std::string target;
  std::string bearer_token;
  std::string body;
  std::string content_type = "text/plain";
  std::chrono::milliseconds patience = std::chrono::seconds(60);
  // If set, it gets the body of a successful answer, which may be of any size. The patience is then for each piece.
  Sink sink;
};

struct HttpResponse {
  unsigned status = 0;
  std::string body;
};

// No connection was made, so the request had no effect and can be sent again.
class Unreachable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// For a piece of a path or a query.
std::string percent_encode(std::string_view text);

// Blocks until the answer has come. Throws Unreachable or std::runtime_error, naming the address and the cause.
HttpResponse send_http(const Address& address, const HttpRequest& request);

}  // namespace ludus::client
