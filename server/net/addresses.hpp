#pragma once

#include <string>
#include <vector>

namespace ludus::net {

// This machine's IPv4 addresses that others may reach, those of container and VPN interfaces last.
std::vector<std::string> lan_addresses();

}  // namespace ludus::net
