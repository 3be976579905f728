#include "server/net/peer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/ip/address.hpp>
#include <optional>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/net/proxies.hpp"

namespace ludus::net {
namespace {

namespace ip = boost::asio::ip;

std::optional<ip::address_v6> as_ipv6(std::string_view text) {
  boost::system::error_code error;
  const ip::address address = ip::make_address(std::string(text.substr(0, text.find('%'))), error);
  if (error) return std::nullopt;
  return address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6();
}

// Some proxies add the client's port.
std::string_view without_port(std::string_view hop) {
  if (hop.starts_with('[')) return hop.substr(1, hop.find(']') - 1);
  return std::ranges::count(hop, ':') == 1 ? hop.substr(0, hop.find(':')) : hop;
}

}  // namespace

Peer peer_at(std::string_view address) {
  const auto ipv6 = as_ipv6(address);
  if (!ipv6) return {};
  if (!ipv6->is_v4_mapped()) return {ipv6->to_string(), ip::network_v6(*ipv6, 64).canonical().to_string()};
  const std::string text = ip::make_address_v4(ip::v4_mapped, *ipv6).to_string();
  return {text, text};
}

void AddressRanges::add(std::string_view range, int least_bits) {
  const size_t slash = range.find('/');
  const auto start = as_ipv6(range.substr(0, slash));
  if (!start) throw std::invalid_argument("it must be an IP address, or a range such as 172.16.0.0/12");
  const int64_t most = range.find(':') == std::string_view::npos ? 32 : 128;
  const int64_t bits = slash == std::string_view::npos ? most : parse_integer(range.substr(slash + 1)).value_or(-1);
  if (bits < least_bits || bits > most) {
    throw std::invalid_argument(fmt::format("the bits must be from {} to {}", least_bits, most));
  }
  ranges_.emplace_back(*start, static_cast<unsigned short>(128 - most + bits));
}

bool AddressRanges::includes(const Peer& peer) const {
  const auto address = ranges_.empty() ? std::nullopt : as_ipv6(peer.address);
  return address && std::ranges::any_of(ranges_, [&address](const ip::network_v6& range) {
           return ip::network_v6(*address, range.prefix_length()).network() == range.network();
         });
}

Peer Proxies::client_behind(Peer sender, std::string_view forwarded_for) const {
  for (auto hops = split(forwarded_for, ','); !hops.empty() && includes(sender); hops.pop_back()) {
    Peer earlier = peer_at(without_port(trim(hops.back())));
    if (earlier.address.empty()) break;
    sender = std::move(earlier);
  }
  return sender;
}

}  // namespace ludus::net
