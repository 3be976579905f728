#pragma once

#include <netinet/in.h>

#include <optional>
#include <string_view>

namespace ludus {

// The address, if the whole text is one.
std::optional<in_addr> ipv4_in(std::string_view text);
std::optional<in6_addr> ipv6_in(std::string_view text);

}  // namespace ludus
