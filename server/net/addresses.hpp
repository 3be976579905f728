#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ludus::net {

// This machine's IPv4 addresses that others may reach, those of container and VPN interfaces last.
std::vector<std::string> lan_addresses();

// "HOST:PORT", with an IPv6 address in brackets.
std::string authority(const std::string& host, uint16_t port);

}  // namespace ludus::net
