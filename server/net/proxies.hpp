#pragma once

#include "server/net/address_ranges.hpp"

namespace ludus::net {

// The proxies whose word about a client is believed.
class Proxies : public AddressRanges {
 public:
  // The last hop in X-Forwarded-For that is no proxy of ours. All before it is the client's own claim.
  Peer client_behind(Peer sender, std::string_view forwarded_for) const;
};

}  // namespace ludus::net
