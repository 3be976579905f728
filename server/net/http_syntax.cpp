#include "server/net/http_syntax.hpp"

#include <fmt/chrono.h>

#include <stdexcept>

#include "common/text/ascii.hpp"

namespace ludus::net {
namespace {

void require_host(std::string_view host) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-._~%!$&'()*+,;=:[]";
  if (ascii_lower(host).find_first_not_of(allowed) != std::string::npos) {
    throw std::invalid_argument("it must name one host, as NAME or NAME:PORT");
  }
}

}  // namespace

Target read_target(std::string_view target, const std::optional<std::string>& host_header, bool needs_host_header) {
  if (!host_header && needs_host_header) throw std::invalid_argument("it has no Host header");
  if (host_header) require_host(*host_header);
  const std::string start = ascii_lower(target.substr(0, std::size("https://")));
  if (!start.starts_with("http://") && !start.starts_with("https://")) {
    return {host_header.value_or(""), std::string(target)};
  }
  target.remove_prefix(target.find("//") + 2);
  const std::string_view host = target.substr(0, target.find_first_of("/?"));
  if (host.empty()) throw std::invalid_argument("its URL has no host");
  require_host(host);
  const std::string_view path = target.substr(host.size());
  return {std::string(host), std::string(path.starts_with('/') ? "" : "/").append(path)};
}

std::string http_date(WallTime time) {
  return fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace ludus::net
