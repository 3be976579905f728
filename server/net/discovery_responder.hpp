#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "server/net/event_loop.hpp"

namespace ludus::net {

struct DiscoverySettings {
  bool is_off = false;
  std::string name;  // the host name, if empty
};

// Answers the clients that look for a server, on the networks where HTTP listens. On loopback it opens no socket.
class DiscoveryResponder {
 public:
  // `address` and `port` are the listener's. A fault is logged and not thrown, since play does not depend on this.
  DiscoveryResponder(EventLoop& loop, const DiscoverySettings& settings, const std::string& address, uint16_t port,
                     const std::string& public_url);
  ~DiscoveryResponder();

 private:
  class FamilySocket;
  std::vector<std::unique_ptr<FamilySocket>> sockets_;
};

}  // namespace ludus::net
