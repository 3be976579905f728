#pragma once

#include <boost/asio/ip/network_v6.hpp>
#include <vector>

#include "server/net/peer.hpp"

namespace ludus::net {

class AddressRanges {
 public:
  // Takes ADDRESS or ADDRESS/BITS. Throws std::invalid_argument with the reason.
  void add(std::string_view range, int least_bits = 0);

  bool empty() const { return ranges_.empty(); }
  bool includes(const Peer& peer) const;

 private:
  std::vector<boost::asio::ip::network_v6> ranges_;  // IPv4 is held as ::ffff:a.b.c.d
};

}  // namespace ludus::net
