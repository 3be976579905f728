#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include "server/net/event_loop.hpp"
#include "server/net/service.hpp"

namespace ludus::net {

struct Limits {
  size_t max_connections = 20'000;
  int requests_per_second = 200;  // on one connection

  // How long a WebSocket may be silent. It is pinged after a third of that, and HTTP gets half for a request.
  std::chrono::seconds silence{60};
};

// Serves HTTP, and WebSocket at /ws, on one port.
class Listener {
 public:
  // Binds the port. Throws std::runtime_error with one line that says why it cannot.
  Listener(EventLoop& loop, const std::string& address, uint16_t port);
  ~Listener();

  std::string address() const;
  uint16_t port() const;

  void serve(Service& service, const Limits& limits);

  // Since when there has been no connection; nothing while there is one.
  std::optional<Instant> idle_since() const;

  // Stops accepting, and tells every WebSocket client that the server is going away.
  void close();

 private:
  class Acceptor;
  std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace ludus::net
