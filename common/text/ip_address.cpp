#include "common/text/ip_address.hpp"

#include <arpa/inet.h>

#include <string>

namespace ludus {
namespace {

template <class Address>
std::optional<Address> address_of_family(int family, std::string_view text) {
  // inet_pton would stop at a NUL, and pass whatever follows it.
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  Address address{};
  return ::inet_pton(family, std::string(text).c_str(), &address) == 1 ? std::optional(address) : std::nullopt;
}

}  // namespace

std::optional<in_addr> ipv4_in(std::string_view text) { return address_of_family<in_addr>(AF_INET, text); }

std::optional<in6_addr> ipv6_in(std::string_view text) { return address_of_family<in6_addr>(AF_INET6, text); }

}  // namespace ludus
