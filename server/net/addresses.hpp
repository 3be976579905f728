#pragma once

#include <string>
#include <vector>

namespace ludus::net {

// This machine's addresses that others may reach: IPv4 before IPv6, and those of container and VPN interfaces last.
std::vector<std::string> lan_addresses(bool with_ipv6);

}  // namespace ludus::net
