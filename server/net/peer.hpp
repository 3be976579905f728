#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ludus::net {

// Where a client is. It is kept in memory only.
struct Peer {
  std::string address;

  // What limits count by: an IPv4 address, or the /64 of an IPv6 one, in which a machine can take any address.
  std::string network;
};

// An IPv4 address that is written as IPv6 counts as IPv4. Text that is no address gives an empty Peer.
Peer peer_at(std::string_view address);

// The proxies whose word about a client is believed.
class Proxies {
 public:
  // Takes ADDRESS or ADDRESS/BITS. Throws std::invalid_argument with the reason.
  void add(std::string_view range);

  bool includes(const Peer& peer) const;

  // The last hop in X-Forwarded-For that is no proxy of ours. All before it is the client's own claim.
  Peer client_behind(Peer sender, std::string_view forwarded_for) const;

 private:
  struct Range {
    std::array<uint8_t, 16> start;
    size_t bits;
  };

  std::vector<Range> ranges_;
};

}  // namespace ludus::net
