#include "client-cli/net/address.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/ip_address.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"

namespace ludus::client {
namespace {

constexpr uint16_t http_port = 80;
constexpr uint16_t https_port = 443;

[[noreturn]] void reject_address(std::string_view typed, std::string_view reason) {
  throw std::invalid_argument(fmt::format("Cannot use \"{}\" as the server's address: {}.", excerpt(typed), reason));
}

bool is_host_name(std::string_view host) {
  return !host.empty() &&
         ascii_lower(host).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
}

bool is_ipv6(std::string_view host) {
  const size_t mark = host.find('%');
  return ipv6_in(host.substr(0, mark)) && (mark == std::string_view::npos || is_host_name(host.substr(mark + 1)));
}

// An interface's name keeps its case.
std::string lower_but_for_interface(std::string_view address) {
  const size_t mark = std::min(address.find('%'), address.size());
  return ascii_lower(address.substr(0, mark)).append(address.substr(mark));
}

}  // namespace

std::string Address::authority() const { return ludus::authority(host, port); }

std::string Address::text() const { return uses_tls ? url() : authority(); }

std::string Address::url() const {
  std::string whole = (uses_tls ? "https://" : "http://") + authority();
  if (port == (uses_tls ? https_port : http_port)) whole.erase(whole.rfind(':'));
  return whole;
}

Address Address::without_interface() const { return {host.substr(0, host.find('%')), port, uses_tls}; }

bool Address::is_loopback() const { return host == "localhost" || host == "::1" || host == "127.0.0.1"; }

Address parse_address(std::string_view typed) {
  const std::string lowered = lower_but_for_interface(trim(typed));
  std::string_view rest = lowered;
  uint16_t usual_port = default_port;
  bool uses_tls = false;
  if (const size_t end = rest.find("://"); end != std::string_view::npos) {
    const std::string_view scheme = rest.substr(0, end);
    uses_tls = scheme == "https" || scheme == "wss";
    if (!uses_tls && scheme != "http" && scheme != "ws") {
      reject_address(typed, "a URL must start with http://, https://, ws:// or wss://");
    }
    rest.remove_prefix(end + 3);
    usual_port = uses_tls ? https_port : http_port;
  }
  if (rest.ends_with('/')) rest.remove_suffix(1);
  if (rest.ends_with("/ws")) rest.remove_suffix(3);
  if (rest.find('/') != std::string_view::npos) reject_address(typed, "it can have no path but /ws");
  if (is_ipv6(rest)) return {.host = std::string(rest), .port = usual_port, .uses_tls = uses_tls};

  const size_t colon = rest.ends_with(']') ? std::string_view::npos : rest.rfind(':');
  std::string_view host = rest.substr(0, colon);
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (bracketed) host = host.substr(1, host.size() - 2);
  if (!(bracketed ? is_ipv6(host) : is_host_name(host))) reject_address(typed, "write it as HOST or HOST:PORT");

  const int64_t port = colon == std::string_view::npos ? usual_port : parse_integer(rest.substr(colon + 1)).value_or(0);
  if (port < 1 || port > UINT16_MAX) reject_address(typed, "the port must be a number from 1 to 65535");
  return {.host = std::string(host), .port = static_cast<uint16_t>(port), .uses_tls = uses_tls};
}

}  // namespace ludus::client
