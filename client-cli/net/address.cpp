#include "client-cli/net/address.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"

namespace ludus::client {
namespace {

constexpr uint16_t http_port = 80;

[[noreturn]] void reject_address(std::string_view typed, std::string_view reason) {
  throw std::invalid_argument(fmt::format("Cannot use \"{}\" as the server's address: {}.", excerpt(typed), reason));
}

bool is_ipv6(std::string_view host) {
  in6_addr ignored{};
  return ::inet_pton(AF_INET6, std::string(host.substr(0, host.find('%'))).c_str(), &ignored) == 1;
}

bool is_host_name(std::string_view host) {
  return !host.empty() && host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string_view::npos;
}

// Binding fails just when something listens there, so this asks the system and sends nothing.
bool is_listened_on(sockaddr_in local, uint16_t port) {
  local.sin_port = htons(port);
  const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const int yes = 1;
  ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  const bool taken =
      ::bind(socket, reinterpret_cast<const sockaddr*>(&local), sizeof local) != 0 && errno == EADDRINUSE;
  ::close(socket);
  return taken;
}

}  // namespace

std::string Address::text() const { return authority(host, port); }

bool Address::is_loopback() const { return host == "localhost" || host == "::1" || host == "127.0.0.1"; }

Address parse_address(std::string_view typed) {
  const std::string lowered = ascii_lower(trim(typed));
  std::string_view rest = lowered;
  uint16_t usual_port = default_port;
  if (const size_t end = rest.find("://"); end != std::string_view::npos) {
    const std::string_view scheme = rest.substr(0, end);
    if (scheme == "https" || scheme == "wss") reject_address(typed, "https and wss are not supported; use http or ws");
    if (scheme != "http" && scheme != "ws") reject_address(typed, "a URL must start with http:// or ws://");
    rest.remove_prefix(end + 3);
    usual_port = http_port;
  }
  if (rest.ends_with('/')) rest.remove_suffix(1);
  if (rest.ends_with("/ws")) rest.remove_suffix(3);
  if (rest.find('/') != std::string_view::npos) reject_address(typed, "it can have no path but /ws");
  if (is_ipv6(rest)) return {.host = std::string(rest), .port = usual_port};

  const size_t colon = rest.ends_with(']') ? std::string_view::npos : rest.rfind(':');
  std::string_view host = rest.substr(0, colon);
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (bracketed) host = host.substr(1, host.size() - 2);
  if (!(bracketed ? is_ipv6(host) : is_host_name(host))) reject_address(typed, "write it as HOST or HOST:PORT");

  const int64_t port = colon == std::string_view::npos ? usual_port : parse_integer(rest.substr(colon + 1)).value_or(0);
  if (port < 1 || port > UINT16_MAX) reject_address(typed, "the port must be a number from 1 to 65535");
  return {.host = std::string(host), .port = static_cast<uint16_t>(port)};
}

Address address_for_others(const Address& address) {
  ifaddrs* first = nullptr;
  if (!address.is_loopback() || ::getifaddrs(&first) != 0) return address;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool reaches_others = (entry->ifa_flags & IFF_RUNNING) && !(entry->ifa_flags & IFF_LOOPBACK);
    if (!reaches_others || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    const auto& local = *reinterpret_cast<const sockaddr_in*>(entry->ifa_addr);
    if (!is_listened_on(local, address.port)) continue;
    std::array<char, INET_ADDRSTRLEN> host{};
    return {.host = ::inet_ntop(AF_INET, &local.sin_addr, host.data(), host.size()), .port = address.port};
  }
  return address;
}

}  // namespace ludus::client
