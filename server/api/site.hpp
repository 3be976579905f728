#pragma once

#include <functional>
#include <vector>

#include "server/api/origin.hpp"
#include "server/net/machine_name.hpp"

namespace ludus::api {

struct SiteSettings {
  std::optional<Origin> public_url;
  std::vector<Origin> allowed_origins;
  bool allows_any_origin = false;
};

// Where browsers find this server, and whose pages may play on it.
struct Site {
  SiteSettings settings;
  std::string bound_address;
  uint16_t port = 0;

  // These are asked each time, since a laptop changes networks.
  std::function<std::vector<std::string>()> lan_addresses;
  std::function<net::MachineName()> machine_name = net::machine_name;

  // The addresses at which the server listens, the likeliest to reach it first. There is at least one.
  std::vector<Origin> own_origins() const;

  // The address to hand on, for somebody whose request had this Host header and scheme.
  Origin origin_for_others(std::string_view host_header = "", bool is_https = false) const;

  // Whether the host can only mean this server. Anybody can point a public name of their own at its address, and a
  // browser then takes their page for one of the server's (DNS rebinding).
  bool is_known_as(std::string host) const;

  // Whether a page of that origin may open a WebSocket.
  bool admits(std::string_view origin_header, std::string_view host_header) const;
};

// The key is in the fragment, which a browser sends to nobody.
inline std::string teacher_link(const std::string& url, const std::string& key) { return url + "/teach#key=" + key; }

}  // namespace ludus::api
