#include "server/net/peer.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/ip_address.hpp"
#include "common/text/unicode.hpp"

namespace ludus::net {
namespace {

// IPv4 is held as ::ffff:a.b.c.d.
using AddressBytes = std::array<uint8_t, 16>;
constexpr AddressBytes ipv4_block = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr size_t ipv4_block_bits = 96;
constexpr size_t all_bits = 128;

std::optional<AddressBytes> bytes_of(std::string_view address) {
  const std::string_view without_zone = address.substr(0, address.find('%'));
  if (const auto ipv6 = ipv6_in(without_zone)) return std::bit_cast<AddressBytes>(*ipv6);
  const auto ipv4 = ipv4_in(without_zone);
  if (!ipv4) return std::nullopt;
  AddressBytes bytes = ipv4_block;
  std::memcpy(&bytes[ipv4_block_bits / 8], &*ipv4, sizeof *ipv4);
  return bytes;
}

AddressBytes first_bits(AddressBytes bytes, size_t bits) {
  for (size_t bit = bits; bit < all_bits; ++bit) bytes[bit / 8] &= static_cast<uint8_t>(~(0x80U >> bit % 8));
  return bytes;
}

std::string address_text(int family, const uint8_t* bytes) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return ::inet_ntop(family, bytes, text.data(), text.size());
}

// Some proxies add the client's port.
std::string_view without_port(std::string_view hop) {
  if (hop.starts_with('[')) return hop.substr(1, hop.find(']') - 1);
  return std::ranges::count(hop, ':') == 1 ? hop.substr(0, hop.find(':')) : hop;
}

}  // namespace

Peer peer_at(std::string_view address) {
  const auto bytes = bytes_of(address);
  if (!bytes) return {};
  if (first_bits(*bytes, ipv4_block_bits) == ipv4_block) {
    const std::string text = address_text(AF_INET, &(*bytes)[ipv4_block_bits / 8]);
    return {text, text};
  }
  return {address_text(AF_INET6, bytes->data()), address_text(AF_INET6, first_bits(*bytes, 64).data()) + "/64"};
}

void Proxies::add(std::string_view range) {
  const size_t slash = range.find('/');
  const std::string_view address = range.substr(0, slash);
  const auto bytes = bytes_of(address);
  if (!bytes) throw std::invalid_argument("it must be an IP address, or a range such as 172.16.0.0/12");
  const size_t implied = address.find(':') == std::string_view::npos ? ipv4_block_bits : 0;
  const auto most = static_cast<int64_t>(all_bits - implied);
  const int64_t given = slash == std::string_view::npos ? most : parse_integer(range.substr(slash + 1)).value_or(-1);
  if (given < 0 || given > most) throw std::invalid_argument(fmt::format("the bits must be from 0 to {}", most));
  const size_t bits = implied + static_cast<size_t>(given);
  ranges_.push_back({first_bits(*bytes, bits), bits});
}

bool Proxies::includes(const Peer& peer) const {
  if (ranges_.empty()) return false;
  const auto bytes = bytes_of(peer.address);
  return bytes && std::ranges::any_of(
                      ranges_, [&](const Range& range) { return first_bits(*bytes, range.bits) == range.start; });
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
