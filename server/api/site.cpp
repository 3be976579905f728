#include "server/api/site.hpp"

#include <algorithm>

namespace ludus::api {
namespace {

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

bool Site::admits(std::string_view origin_header, std::string_view host_header) const {
  if (settings.allows_any_origin) return true;
  const auto origin = origin_in(origin_header);
  if (!origin) return false;
  // Host does not tell the scheme, and a proxy in front may speak https.
  return origin == origin_of_host(host_header, origin->is_https) || origin == settings.public_url ||
         std::ranges::count(settings.allowed_origins, *origin) > 0;
}

}  // namespace ludus::api
