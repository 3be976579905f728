#pragma once

#include <boost/asio/ip/network_v6.hpp>
#include <vector>

#include "server/net/peer.hpp"

namespace ludus::net {

// The proxies whose word about a client is believed.
class Proxies {
 public:
  // Takes ADDRESS or ADDRESS/BITS. Throws std::invalid_argument with the reason.
  void add(std::string_view range);

  bool includes(const Peer& peer) const;

  // The last hop in X-Forwarded-For that is no proxy of ours. All before it is the client's own claim.
  Peer client_behind(Peer sender, std::string_view forwarded_for) const;

 private:
  std::vector<boost::asio::ip::network_v6> ranges_;  // IPv4 is held as ::ffff:a.b.c.d
};

}  // namespace ludus::net
