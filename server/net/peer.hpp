#pragma once

#include <string>
#include <string_view>

namespace ludus::net {

// Where a client is. It is kept in memory only.
struct Peer {
  std::string address;

  // What limits count by: an IPv4 address, or the /64 of an IPv6 one, in which a machine can take any address.
  std::string network;

  bool is_outsider = false;  // to a school that has published its server
};

// An IPv4 address that is written as IPv6 counts as IPv4. Text that is no address gives an empty Peer.
Peer peer_at(std::string_view address);

}  // namespace ludus::net
