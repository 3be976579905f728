#include "server/api/site.hpp"

#include <algorithm>
#include <array>

#include "server/net/peer.hpp"

namespace ludus::api {
namespace {

// No name in these can be registered in the public DNS.
constexpr auto private_domains =
    std::to_array<std::string_view>({"local", "lan", "home", "home.arpa", "corp", "internal", "localdomain", "test"});

std::optional<Origin> origin_of_host(std::string_view host_header, bool is_https) {
  return origin_in(std::string(is_https ? "https://" : "http://").append(host_header));
}

}  // namespace

std::vector<Origin> Site::own_origins() const {
  std::vector<Origin> origins;
  for (const std::string& host : is_any_address(bound_address) ? lan_addresses() : std::vector{bound_address}) {
    origins.push_back({.host = host, .port = port});
  }
  if (origins.empty()) origins.push_back({.host = "127.0.0.1", .port = port});
  return origins;
}

Origin Site::origin_for_others(std::string_view host_header, bool is_https) const {
  if (settings.public_url) return *settings.public_url;
  const auto asked = origin_of_host(host_header, is_https);
  return asked && !is_local_host(asked->host) ? *asked : own_origins().front();
}

bool Site::is_known_as(std::string host) const {
  if (host.ends_with('.')) host.pop_back();
  // A single word, like an IPv6 address, has no dot.
  if (host.find('.') == std::string::npos || !net::peer_at(host).address.empty() || is_local_host(host)) return true;
  const auto has_host = [&host](const Origin& origin) { return origin.host == host; };
  if (settings.public_url && has_host(*settings.public_url)) return true;
  if (settings.allows_any_origin || std::ranges::any_of(settings.allowed_origins, has_host)) return true;

  // Until the admin gives the server a name, any on the school's own network may be meant.
  const net::MachineName machine = machine_name();
  if (settings.public_url && !host.starts_with(machine.label + '.')) return false;
  const auto holds_host = [&host](std::string_view domain) { return host.ends_with(std::string(".").append(domain)); };
  return std::ranges::any_of(private_domains, holds_host) || std::ranges::any_of(machine.domains, holds_host);
}

bool Site::admits(std::string_view origin_header, std::string_view host_header) const {
  if (settings.allows_any_origin) return true;
  const auto origin = origin_in(origin_header);
  if (!origin) return false;
  if (origin == settings.public_url || std::ranges::count(settings.allowed_origins, *origin) > 0) return true;
  // Host does not tell the scheme, and a proxy in front may speak https.
  return origin == origin_of_host(host_header, origin->is_https) && is_known_as(origin->host);
}

}  // namespace ludus::api
