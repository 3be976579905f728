#include "client-cli/net/address.hpp"

#include <fmt/format.h>

#include <boost/url/parse.hpp>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"

namespace ludus::client {
namespace {

uint16_t usual_port(bool uses_tls) { return uses_tls ? 443 : 80; }

[[noreturn]] void reject_address(std::string_view typed, std::string_view reason) {
  throw std::invalid_argument(fmt::format("Cannot use \"{}\" as the server's address: {}.", excerpt(typed), reason));
}

bool is_host_name(std::string_view host) {
  return !host.empty() &&
         ascii_lower(host).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
}

// Takes "%INTERFACE" out of the text, because a URL has no place for it.
std::string take_interface(std::string& text) {
  const size_t mark = std::min(text.find('%'), text.size());
  std::string interface = text.substr(mark, text.find_first_of("]/", mark) - mark);
  text.erase(mark, interface.size());
  return interface;
}

}  // namespace

std::string Address::authority() const { return ludus::authority(host, port); }

std::string Address::text() const { return uses_tls ? url() : authority(); }

std::string Address::url() const {
  std::string whole = (uses_tls ? "https://" : "http://") + authority();
  if (port == usual_port(uses_tls)) whole.erase(whole.rfind(':'));
  return whole;
}

Address Address::without_interface() const { return {host.substr(0, host.find('%')), port, uses_tls}; }

bool Address::is_loopback() const { return host == "localhost" || host == "::1" || host == "127.0.0.1"; }

Address parse_address(std::string_view typed) {
  std::string text = trim(typed);
  const std::string interface = take_interface(text);
  text = ascii_lower(text);
  if (boost::urls::parse_ipv6_address(text)) text = "[" + text + "]";
  if (text.find("://") == std::string::npos) text.insert(0, "//");
  const auto url = boost::urls::parse_uri_reference(text);
  const bool is_ipv6 = url && url->host_type() == boost::urls::host_type::ipv6;
  const bool has_host = is_ipv6 ? interface.empty() || is_host_name(interface.substr(1))
                                : url && interface.empty() && is_host_name(std::string(url->encoded_host()));
  if (!has_host || url->has_userinfo() || url->has_query() || url->has_fragment()) {
    reject_address(typed, "write it as HOST or HOST:PORT");
  }

  const std::string scheme = url->scheme();
  if (url->has_scheme() && !is_listed(scheme, "http https ws wss")) {
    reject_address(typed, "a URL must start with http://, https://, ws:// or wss://");
  }
  if (!url->path().empty() && !is_listed(url->path(), "/ /ws /ws/"))
    reject_address(typed, "it can have no path but /ws");

  Address address{.host = url->host_address() + interface, .uses_tls = scheme == "https" || scheme == "wss"};
  address.port = url->has_scheme() ? usual_port(address.uses_tls) : default_port;
  if (url->has_port()) address.port = url->port_number();
  if (address.port == 0) reject_address(typed, "the port must be a number from 1 to 65535");
  return address;
}

}  // namespace ludus::client
