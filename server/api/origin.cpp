#include "server/api/origin.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <stdexcept>

#include "common/text/ascii.hpp"
#include "server/net/http_syntax.hpp"
#include "server/net/peer.hpp"

namespace ludus::api {
namespace {

constexpr size_t longest_host_name = 253;

uint16_t usual_port(bool is_https) { return is_https ? 443 : 80; }

std::string checked_host(std::string_view text) {
  if (text.starts_with('[') && text.ends_with(']')) {
    // Browsers send the shortest form.
    std::string shortest = net::peer_at(text.substr(1, text.size() - 2)).address;
    if (shortest.empty()) throw std::invalid_argument("only an IPv6 address can stand in brackets");
    return shortest;
  }
  if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string_view::npos) {
    throw std::invalid_argument("the host must be a name, an IPv4 address, or an IPv6 address in brackets");
  }
  if (text.size() > longest_host_name) {
    throw std::invalid_argument(fmt::format("the host can have at most {} characters", longest_host_name));
  }
  return std::string(text);
}

}  // namespace

std::string Origin::url() const { return is_https ? short_text() : "http://" + short_text(); }

std::string Origin::short_text() const {
  std::string text = authority(host, port);
  if (port == usual_port(is_https)) text.erase(text.rfind(':'));
  return is_https ? "https://" + text : text;
}

Origin parse_origin(std::string_view text) {
  const net::HttpUrl url = net::read_url(ascii_lower(text));
  if (!url.rest.empty() && url.rest != "/") throw std::invalid_argument("it can have no path");
  const int64_t port = url.port ? parse_integer(*url.port).value_or(0) : usual_port(url.is_https);
  if (port < 1 || port > UINT16_MAX) throw std::invalid_argument("the port must be a number from 1 to 65535");
  return {.is_https = url.is_https, .host = checked_host(url.host), .port = static_cast<uint16_t>(port)};
}

std::optional<Origin> origin_in(std::string_view text) {
  try {
    return parse_origin(text);
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

bool is_any_address(const std::string& host) { return host == "0.0.0.0" || host == "::"; }

bool is_local_host(const std::string& host) {
  const std::string usual = net::peer_at(host).address;
  if (is_any_address(host) || usual == "::1") return true;
  // A browser also takes short forms, such as 127.1.
  if (in_addr address{}; ::inet_aton((usual.empty() ? host : usual).c_str(), &address)) {
    return ntohl(address.s_addr) >> 24 == IN_LOOPBACKNET;
  }
  const std::string dotted = "." + host;
  return dotted.ends_with(".localhost") || dotted.ends_with(".localhost.");
}

}  // namespace ludus::api
