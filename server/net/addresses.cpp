#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>

namespace ludus::net {
namespace {

bool is_virtual_interface(std::string_view name) {
  constexpr auto prefixes = std::to_array<std::string_view>({"docker", "br-", "veth", "virbr", "tun", "tap", "wg"});
  return std::ranges::any_of(prefixes, [name](std::string_view prefix) { return name.starts_with(prefix); });
}

// A link-local IPv6 address is left out, since a browser cannot open it.
std::optional<std::string> text_for_links(const sockaddr& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (address.sa_family == AF_INET) {
    return ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in&>(address).sin_addr, text.data(), text.size());
  }
  if (address.sa_family != AF_INET6) return std::nullopt;
  const in6_addr& ipv6 = reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
  if (IN6_IS_ADDR_LINKLOCAL(&ipv6)) return std::nullopt;
  return ::inet_ntop(AF_INET6, &ipv6, text.data(), text.size());
}

}  // namespace

std::vector<std::string> lan_addresses(bool with_ipv6) {
  ifaddrs* interfaces = nullptr;
  if (::getifaddrs(&interfaces) != 0) return {};
  std::multimap<std::pair<bool, bool>, std::string> ranked;
  for (const ifaddrs* entry = interfaces; entry; entry = entry->ifa_next) {
    if (!(entry->ifa_flags & IFF_RUNNING) || (entry->ifa_flags & IFF_LOOPBACK) || !entry->ifa_addr) continue;
    const bool is_ipv6 = entry->ifa_addr->sa_family == AF_INET6;
    const auto text = text_for_links(*entry->ifa_addr);
    if (text && (with_ipv6 || !is_ipv6))
      ranked.emplace(std::pair(is_virtual_interface(entry->ifa_name), is_ipv6), *text);
  }
  ::freeifaddrs(interfaces);
  std::vector<std::string> addresses;
  addresses.reserve(ranked.size());
  for (const auto& [rank, address] : ranked) addresses.push_back(address);
  return addresses;
}

}  // namespace ludus::net
