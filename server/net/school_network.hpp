#pragma once

#include "server/net/proxies.hpp"

namespace ludus::net {

// The addresses of a school that has published its server. Until it has some, nobody is an outsider.
class SchoolNetwork {
 public:
  // Takes ADDRESS or ADDRESS/BITS. Throws std::invalid_argument with the reason.
  void add(std::string_view range);

  bool is_set() const { return !ranges_.empty(); }

  // A sender's own address proves nothing, since a port mapping or an unknown proxy lends its address to all the world.
  // So a client is inside only if a trusted proxy names it, at one of the school's addresses.
  Peer client_behind(const Proxies& proxies, const Peer& sender, std::string_view forwarded_for) const;

 private:
  AddressRanges ranges_;
};

}  // namespace ludus::net
