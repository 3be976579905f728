#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/net/event_loop.hpp"
#include "server/net/school_network.hpp"
#include "server/net/service.hpp"
#include "server/runtime/limits.hpp"

namespace ludus::net {

// Serves HTTP, and WebSocket at /ws, on one port.
class Listener {
 public:
  static bool understands(const std::string& address);

  // Binds the port. With no address, it takes all of IPv4 and, where the machine has it, IPv6. Throws
  // std::runtime_error with one line that says why it cannot.
  Listener(EventLoop& loop, const std::string& address, uint16_t port);
  ~Listener();

  // It is 0.0.0.0 if none was given.
  std::string address() const;
  // It is :: if the listener takes all of IPv4 and IPv6.
  std::string bound_address() const;
  uint16_t port() const;
  bool takes_ipv6() const;

  void serve(Service& service, const Limits& limits, Proxies proxies, SchoolNetwork school);

  Traffic traffic() const;

  // This tells since when there has been no connection, and is empty while there is one.
  std::optional<Instant> idle_since() const;

  // Stops accepting, and tells every WebSocket client that the server is going away.
  void close();

 private:
  class Acceptor;
  std::unique_ptr<Acceptor> acceptor_;
  std::string address_;
};

}  // namespace ludus::net
