#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>

namespace ludus::net {
namespace {

bool is_virtual_interface(std::string_view name) {
  constexpr auto prefixes = std::to_array<std::string_view>({"docker", "br-", "veth", "virbr", "tun", "tap", "wg"});
  return std::ranges::any_of(prefixes, [name](std::string_view prefix) { return name.starts_with(prefix); });
}

}  // namespace

std::vector<std::string> lan_addresses() {
  ifaddrs* interfaces = nullptr;
  if (::getifaddrs(&interfaces) != 0) return {};
  std::vector<std::string> physical;
  std::vector<std::string> others;
  for (const ifaddrs* entry = interfaces; entry; entry = entry->ifa_next) {
    const bool is_usable = (entry->ifa_flags & IFF_RUNNING) && !(entry->ifa_flags & IFF_LOOPBACK);
    if (!is_usable || !entry->ifa_addr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(), text.size());
    (is_virtual_interface(entry->ifa_name) ? others : physical).emplace_back(text.data());
  }
  ::freeifaddrs(interfaces);
  physical.insert(physical.end(), others.begin(), others.end());
  return physical;
}

}  // namespace ludus::net
