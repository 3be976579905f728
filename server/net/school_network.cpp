#include "server/net/school_network.hpp"

#include <stdexcept>

namespace ludus::net {
namespace {

// The widest private range is fc00::/7.
constexpr int bits_of_widest_range = 7;

}  // namespace

void SchoolNetwork::add(std::string_view range) {
  AddressRanges alone;
  alone.add(range, bits_of_widest_range);
  // An IPv6 range such as ::/64 holds every IPv4 address.
  if (alone.includes(peer_at("0.0.0.0"))) throw std::invalid_argument("it must be a range of the school's own");
  ranges_.add(range);
}

Peer SchoolNetwork::client_behind(const Proxies& proxies, const Peer& sender, std::string_view forwarded_for) const {
  Peer client = proxies.client_behind(sender, forwarded_for);
  client.is_outsider = is_set() && (!proxies.includes(sender) || proxies.includes(client) || !ranges_.includes(client));
  return client;
}

}  // namespace ludus::net
