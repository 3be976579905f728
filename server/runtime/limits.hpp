#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

#include "protocol/protocol.hpp"

namespace ludus {

// The limits on clients that an admin can set.
struct Limits {
  size_t max_connections = 20'000;
  int requests_per_second = 200;  // on one connection
  int wrong_codes_per_minute = 600;
  int wrong_tokens_per_minute = 600;  // each from one network

  size_t message_bytes = max_request_bytes;
  size_t upload_bytes = max_upload_bytes;
  size_t send_queue_bytes = size_t{2} * 1024 * 1024;
  int nesting = max_json_depth;

  int silence_seconds = 60;
  std::optional<int> handshake_seconds;

  // How long a WebSocket may be silent. It is pinged after a third of that.
  std::chrono::seconds silence_time() const { return std::chrono::seconds(silence_seconds); }

  // For a request's body, a step of a response, and the wait for the next request.
  std::chrono::seconds http_time() const { return silence_time() / 2; }

  // From the start of a connection to the end of its first request's headers.
  std::chrono::seconds handshake_time() const {
    return handshake_seconds ? std::chrono::seconds(*handshake_seconds) : http_time();
  }
};

}  // namespace ludus
