#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "protocol/refusal.hpp"
#include "server/net/peer.hpp"

namespace ludus::net {

// A header that came on several lines is joined with commas.
struct RequestHeaders {
  std::string host;
  std::optional<std::string> origin;
  std::string accept;
  std::string accept_encoding;
  std::string if_none_match;
  std::string cookie;
  std::string content_type;
  std::optional<uint64_t> body_bytes = 0;  // unknown if the body comes in chunks
  bool is_https = false;                   // by the word of a trusted proxy
};

struct HttpRequest {
  std::string method;  // HEAD arrives as GET
  std::string target;  // the path and query, even if the client sent a whole URL
  std::string authorization;
  std::string body;
  RequestHeaders headers;
  Peer client;
};

struct HttpResponse {
  int status = 200;
  std::string body;
  std::string content_type = "application/json";  // empty for none
  std::vector<std::pair<std::string, std::string>> headers;
  std::string refusal;  // the code, if this is an error

  // This takes the place of a `body` that is too large to hold in memory.
  std::shared_ptr<std::istream> file;
};

// Why the server closed a connection of its own accord.
enum class Drop { silent, not_reading, hoarded };

struct Traffic {
  size_t connections = 0;
  size_t connection_limit = 0;
  size_t web_sockets = 0;
  size_t queued_bytes = 0;
};

// An open WebSocket. No call comes back into its handler before it returns.
class Socket {
 public:
  virtual ~Socket() = default;
  virtual void send(std::string_view text) = 0;

  // Nothing is read after a message until this is called, so a client has one request in flight.
  virtual void read_next() = 0;

  // Closes after all that has been sent.
  virtual void close(uint16_t code, std::string_view reason) = 0;
};

class SocketHandler {
 public:
  virtual ~SocketHandler() = default;
  virtual void on_message(std::string_view text) = 0;

  // Whether closing it would take a player out of a room.
  virtual bool is_in_use() const = 0;

  // The last call. The socket must not be used after it.
  virtual void on_close() = 0;
};

// What the network layer serves. All calls are on the main thread.
class Service {
 public:
  using Respond = std::function<void(HttpResponse)>;
  virtual ~Service() = default;

  // Sees a request before its body is read, and may answer it there and then.
  virtual std::optional<HttpResponse> screen(const HttpRequest& head) = 0;
  virtual void handle(HttpRequest request, Respond respond) = 0;

  // Sees a request for a WebSocket, and may refuse it.
  virtual std::optional<HttpResponse> screen_upgrade(const HttpRequest& head) = 0;
  virtual std::shared_ptr<SocketHandler> open(Socket& socket, const Peer& client) = 0;
  virtual void note_drop(Drop why) = 0;

  // These make the answers to faults that the network layer finds itself.
  virtual HttpResponse http_error(int status, const Refusal& refusal) const = 0;
  virtual std::string socket_error(const Refusal& refusal) const = 0;
};

}  // namespace ludus::net
